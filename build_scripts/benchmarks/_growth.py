"""How a simulation's time and memory grow with its rounds, and with the length of its strips."""

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby
from multiprocessing import get_context

from build_scripts.benchmarks._timed_simulation import Timing, timed_simulation
from py_maths.loading.text import game_text

SCALE = 10
_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1_024


def measure_growth(name: str, rounds: int) -> None:
    text = game_text(name)
    usual, usual_megabytes = _in_fresh_process(text, rounds)
    print(f"{name}, {rounds:,} rounds in a fresh process: {usual.seconds:.2f} s, {usual_megabytes:.0f} MB")
    larger_jobs = {"rounds": (text, rounds * SCALE), "stops": (_with_longer_strips(text), rounds)}
    for label, job in larger_jobs.items():
        timing, megabytes = _in_fresh_process(*job)
        print(
            f"  {SCALE} times the {label}: {timing.spins / usual.spins:.1f} times the time, "
            f"{megabytes / usual_megabytes:.2f} times the memory (target {SCALE} for each)"
        )


def _with_longer_strips(text: str) -> str:
    """Their stacks are shuffled, since a strip that only repeats itself would show nothing new."""
    document, shuffler = json.loads(text), random.Random(1)
    for strip in document["reels"]:
        stacks = [list(stack) for _, stack in groupby(strip)] * SCALE
        shuffler.shuffle(stacks)
        strip[:] = [symbol for stack in stacks for symbol in stack]
    return json.dumps(document)


def _in_fresh_process(text: str, rounds: int) -> tuple[Timing, float]:
    """Its time, and the megabytes that the whole process holds at its peak."""
    # A process that this one forked or spawned would start with this one's peak memory as its own.
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(_cost, text, rounds).result()


def _cost(text: str, rounds: int) -> tuple[Timing, float]:
    import resource  # Windows has none, and must still be able to list the benchmarks.

    timing = timed_simulation(text, rounds, game_text("hold-and-win"))
    return timing, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _MAXRSS_BYTES / 1e6

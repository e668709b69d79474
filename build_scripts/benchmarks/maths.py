"""Pricing, simulation and generation, in CPU time on one core, against the yardstick."""

import json
import os
import time
from collections.abc import Callable
from functools import partial
from math import prod
from pathlib import Path
from statistics import median
from typing import Any

from build_scripts.benchmarks._yardstick import spins_per_second
from py_maths import generate, load_game, par_sheet, parse_game, simulate
from py_maths.loading.text import SHELVES, game_text

RUNS = 3
ROUNDS = 200_000
SEEDS = 5
MORE_GAMES = "PY_MATHS_BENCHMARK_GAMES"
"""Names further lines games to measure: their files, separated as in PATH."""


def cpu_seconds(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return time.process_time() - started


def measured(document: dict[str, Any], job: Callable[[], object]) -> tuple[float, float]:
    """A job's seconds, and the yardstick spins that take as long, measured on either side of it."""
    before, seconds, after = spins_per_second(document), cpu_seconds(job), spins_per_second(document)
    return seconds, seconds * (before + after) / 2


def typical(document: dict[str, Any], job: Callable[[], object]) -> tuple[float, float]:
    seconds, spins = zip(*(measured(document, job) for _ in range(RUNS)), strict=True)
    return median(seconds), median(spins)


def measure_lines_game(source: str) -> None:
    """Each run loads the game afresh, so that nothing is cached."""
    text = game_text(source)
    document = json.loads(text)
    print(f"{Path(source).stem}:")
    seconds, spins = typical(document, lambda: par_sheet(parse_game(text)))
    print(f"  par: {seconds:.2f} s; as long as {spins:,.0f} yardstick spins")
    seconds, spins = typical(document, lambda: par_sheet(parse_game(text), brief=True))
    cycle = prod(map(len, document["reels"]))
    print(
        f"  par --brief: {seconds:.2f} s; {cycle / spins:,.0f} times faster than the yardstick's full cycle"
    )
    seconds, spins = typical(document, lambda: simulate(parse_game(text), ROUNDS, seed=1))
    print(f"  simulate: {ROUNDS / seconds:,.0f} rounds a second; {ROUNDS / spins:.1f} times the yardstick")


def measure_generation() -> None:
    document = json.loads(game_text("spin-while-you-win"))
    target_only = json.dumps({key: value for key, value in document.items() if key != "reels"})
    runs = sorted(measured(document, partial(generate, target_only, seed=seed)) for seed in range(SEEDS))
    print(f"generate spin-while-you-win from its target alone, over {SEEDS} seeds:")
    for label, (seconds, spins) in (("median", runs[SEEDS // 2]), ("slowest", runs[-1])):
        print(f"  {label}: {seconds:.2f} s; as long as {spins:,.0f} yardstick spins")


def whole_sheet(name: str) -> object:
    return par_sheet(load_game(name))


def main() -> None:
    for source in ["hold-and-win", *filter(None, os.environ.get(MORE_GAMES, "").split(os.pathsep))]:
        measure_lines_game(source)
    measure_generation()
    yardstick = json.loads(game_text("hold-and-win"))
    for name in (name for name, shelf in SHELVES.items() if shelf == "featured"):
        seconds, spins = typical(yardstick, partial(whole_sheet, name))
        print(f"par {name}: {seconds:.2f} s; as long as {spins:,.0f} yardstick spins of hold-and-win")
    for name in (name for name, shelf in SHELVES.items() if shelf != "featured"):
        whole, brief = (
            cpu_seconds(partial(par_sheet, load_game(name), brief=each)) for each in (False, True)
        )
        print(f"par {name}: {whole:.2f} s; with --brief, {brief:.2f} s")

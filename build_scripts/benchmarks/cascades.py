"""Cascading games against the yardstick, and the long runs that check them against published figures."""

import os
import time
from functools import partial
from pathlib import Path

from build_scripts.benchmarks.maths import measured, named_in, typical, yardstick_game
from py_maths import FullCycle, load_game, par_sheet, simulate

ROUNDS = 300_000
EFFORT = 100
FULL_CYCLES = "PY_MATHS_FULL_CYCLE_GAMES"
LONG_ESTIMATES = "PY_MATHS_ESTIMATED_GAMES"
"""These two name game files, separated as in PATH."""


def simulate_afresh(name: str) -> object:
    return simulate(load_game(name), ROUNDS, seed=1)


def visit(source: str, workers: int) -> None:
    started = time.perf_counter()
    sheet = par_sheet(load_game(source), brief=True, full_cycle=FullCycle(workers))
    seconds, stops = time.perf_counter() - started, sheet["reels"]["cycle"]
    print(f"{Path(source).stem}, {stops:,} stops, {workers} at once: {sheet['rtp']:.6%} in {seconds:.0f} s")


def main() -> None:
    yardstick = yardstick_game()
    for name in ("tumble", "variable-ways"):
        seconds, spins = typical(yardstick, partial(simulate_afresh, name))
        print(
            f"simulate {name}: {ROUNDS / seconds:,.0f} rounds a second; {spins / ROUNDS:.2f} yardstick spins"
        )
    for source in named_in(FULL_CYCLES):
        _, spins = measured(yardstick, partial(visit, source, 1))
        print(f"  as long as {spins:,.0f} yardstick spins")
        visit(source, os.cpu_count() or 1)
    for source in named_in(LONG_ESTIMATES):
        sheet = par_sheet(load_game(source), brief=True, effort=EFFORT)
        low, high = sheet["estimated"]["rtp"]
        print(f"{Path(source).stem}: {sheet['rtp']:.3%}, from {low:.3%} to {high:.3%}")

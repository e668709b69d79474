"""Pricing, in CPU time on one core, against the yardstick."""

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
from py_maths import par_sheet, parse_game
from py_maths.loading.text import SHELVES, game_text

RUNS = 3
BRIEF_RUNS = 7
CYCLE_TARGETS = {"atkins_diet": 12_000, "wolf_run": 10_000}
"""For `par --brief`, in times faster than the yardstick's full cycle, by the name of the game's file."""
PAR_TARGETS = {"atkins_diet": 100_000, "hold-and-win": 30_000}
FEATURED_PAR_TARGET = 150_000
BRIEF_TARGETS = {"mystery-ways": 25_000}
"""These three are in yardstick spins."""
YARDSTICK_GAME = "PY_MATHS_YARDSTICK_GAME"
"""Names the lines game that the yardstick plays, in place of `hold-and-win`."""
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


def typical(document: dict[str, Any], job: Callable[[], object], runs: int = RUNS) -> tuple[float, float]:
    seconds, spins = zip(*(measured(document, job) for _ in range(runs)), strict=True)
    return median(seconds), median(spins)


def named_in(variable: str) -> list[str]:
    return list(filter(None, os.environ.get(variable, "").split(os.pathsep)))


def lines_games() -> list[str]:
    return ["hold-and-win", *named_in(MORE_GAMES)]


def yardstick_game() -> dict[str, Any]:
    document: dict[str, Any] = json.loads(game_text(os.environ.get(YARDSTICK_GAME, "hold-and-win")))
    return document


def cost(seconds: float, spins: float, target: int | None = None) -> str:
    verdict = f" (target {target:,}{', missed' if spins > target else ''})" if target else ""
    return f"{seconds:.2f} s; as long as {spins:,.0f} yardstick spins{verdict}"


def sheet_of(text: str, *, brief: bool = False) -> object:
    """The game is loaded afresh, so that nothing is cached."""
    return par_sheet(parse_game(text), brief=brief)


def measure_lines_game(source: str) -> None:
    """The yardstick plays the same game."""
    name, text = Path(source).stem, game_text(source)
    document = json.loads(text)
    print(f"par {name}: {cost(*typical(document, partial(sheet_of, text)), PAR_TARGETS.get(name))}")
    seconds, spins = typical(document, partial(sheet_of, text, brief=True), BRIEF_RUNS)
    ratio, target = prod(map(len, document["reels"])) / spins, CYCLE_TARGETS.get(name)
    verdict = f" (target {target:,}{', missed' if ratio < target else ''})" if target else ""
    print(f"  --brief: {seconds:.2f} s; {ratio:,.0f} times faster than the yardstick's full cycle{verdict}")


def measure_shipped_game(name: str) -> None:
    text, yardstick = game_text(name), yardstick_game()
    target = FEATURED_PAR_TARGET if SHELVES[name] == "featured" else None
    print(f"par {name}: {cost(*typical(yardstick, partial(sheet_of, text)), target)}")
    if name in BRIEF_TARGETS:
        brief = typical(yardstick, partial(sheet_of, text, brief=True), BRIEF_RUNS)
        print(f"  --brief: {cost(*brief, BRIEF_TARGETS[name])}")
    elif not target:
        print(f"  --brief: {cost(*typical(yardstick, partial(sheet_of, text, brief=True)))}")


def main() -> None:
    for source in lines_games():
        measure_lines_game(source)
    for name in SHELVES:
        if name != "hold-and-win":
            measure_shipped_game(name)

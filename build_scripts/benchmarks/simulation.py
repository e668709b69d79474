"""`simulate`: its speed against the yardstick, how it divides among workers, and how it grows with a job."""

from pathlib import Path
from statistics import median

from build_scripts.benchmarks._growth import measure_growth
from build_scripts.benchmarks._sharing import measure_sharing
from build_scripts.benchmarks._timed_simulation import timed_simulation
from build_scripts.benchmarks.maths import lines_games
from py_maths.loading.text import game_text

RUNS = 3
ROUNDS = 200_000
TARGETS = {"hold-and-win": 6, "atkins_diet": 8}
"""In rounds for each of the yardstick's spins, by the name of the game's file."""


def measure_speed(source: str) -> None:
    name, text = Path(source).stem, game_text(source)
    seconds, spins = zip(*(timed_simulation(text, ROUNDS, text) for _ in range(RUNS)), strict=True)
    rate, ratio = ROUNDS / median(seconds), ROUNDS / median(spins)
    target = TARGETS.get(name)
    verdict = f" (target {target}{', missed' if ratio < target else ''})" if target else ""
    print(f"{name} on one core: {rate:,.0f} rounds a second; {ratio:.2f} times the yardstick{verdict}")


def main() -> None:
    for source in lines_games():
        measure_speed(source)
    measure_sharing("hold-and-win", 1_500_000)
    measure_sharing("tumble", 500_000)
    measure_growth("hold-and-win", 100_000)
    measure_growth("tumble", 50_000)

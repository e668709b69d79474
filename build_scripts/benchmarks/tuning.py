"""`generate`, in CPU time on one core: from a target alone, and from a game that has its strips."""

import json
from functools import partial
from itertools import chain

from build_scripts.benchmarks.maths import cost, cpu_seconds, measured, yardstick_game
from py_maths import generate, generate_family
from py_maths.apps.lab_bridge.templates import GROUPS
from py_maths.loading.text import SHELVES, game_text

SEEDS = 5
TARGETS = {"spin-while-you-win": 250_000, "mystery-ways": 200_000, "walking-wilds": 200_000}
"""From a target alone, in yardstick spins."""
FAMILY = (0.94, 0.92)


def measure_from_target(name: str) -> None:
    target_only = json.dumps(
        {key: part for key, part in json.loads(game_text(name)).items() if key != "reels"}
    )
    runs = [measured(yardstick_game(), partial(generate, target_only, seed=seed)) for seed in range(SEEDS)]
    runs.sort(key=lambda run: run[1])
    print(f"generate {name} from its target alone, over {SEEDS} seeds:")
    print(f"  median: {cost(*runs[SEEDS // 2], TARGETS[name])}")
    print(f"  slowest: {cost(*runs[-1])}")


def tune_family(name: str) -> None:
    for member in generate_family(game_text(name), FAMILY):
        if member.failure:
            print(f"{name} at {member.rtp}: {member.failure}")


def main() -> None:
    for name in TARGETS:
        measure_from_target(name)
    for template in chain.from_iterable(GROUPS.values()):
        if "cascade" not in json.loads(text := template.text):
            seconds = cpu_seconds(partial(generate, text, rtp=FAMILY[0]))
            print(f"the template {template.id} at {FAMILY[0]}: {seconds:.1f} s")
    for name in SHELVES:
        print(f"a family of {name} at {FAMILY}: {cpu_seconds(partial(tune_family, name)):.1f} s")

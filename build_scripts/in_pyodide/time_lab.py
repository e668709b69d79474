"""YARDSTICK GAMES MICROPIP WHEEL…: times the lab's calls on edited games, in spins of the yardstick."""

import importlib
import json
import runpy
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

RUNS = 9
YARDSTICK_SPINS = 4_000
FEATURED = ("link", "special-coins", "cash-collect", "strike")
TARGETS: list[tuple[str, str, dict[str, bool], str, int]] = [
    ("hold-and-win", "price", {}, "RTP and its split", 2_000),
    ("hold-and-win", "sheet", {"brief": True}, "PAR sheet, with charts", 30_000),
    ("hold-and-win", "sheet", {"brief": False}, "same, with the whole round", 30_000),
    *((name, "price", {}, "RTP before the cap", 5_000) for name in FEATURED),
]


def edit_coin_weight(game: dict[str, Any]) -> None:
    if tables := [symbol["values"] for symbol in game["symbols"].values() if "values" in symbol]:
        tables[0][0]["weight"] += 1
    else:
        game["bonuses"]["hold"]["coin_value_weights"][0] += 1


def edit_pay(game: dict[str, Any]) -> None:
    game["pays"][1]["pay"]["3"] += 2


def edit_strip(game: dict[str, Any]) -> None:
    game["reels"][2].append(game["reels"][2].pop(0))


def seconds_for(call: Callable[[str], str], method: str, game: dict[str, Any], **options: bool) -> float:
    request = json.dumps({"method": method, "params": {"game": json.dumps(game), **options}})
    started = time.process_time()
    answer = call(request)
    elapsed = time.process_time() - started
    assert "result" in json.loads(answer), answer
    return elapsed


async def main() -> None:
    yardstick, folder, micropip_wheel, *wheels = sys.argv[1:]
    sys.path.append(micropip_wheel)
    await importlib.import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    call = importlib.import_module("py_maths.apps.lab_bridge").call
    spins_per_second = runpy.run_path(yardstick)["spins_per_second"]
    games = {name: json.loads(Path(folder, f"{name}.json").read_bytes()) for name, *_ in TARGETS}
    plain = games["hold-and-win"]
    # The page has priced the starting game before the first edit.
    seconds_for(call, "sheet", plain)

    for name, method, options, figure, target in TARGETS:
        game = games[name]
        print(f"{name}: the {figure} (target: at most {target:,} spins), median of {RUNS} edits:")
        for edit in (edit_coin_weight, edit_pay, edit_strip):
            runs = []
            for _ in range(RUNS):
                edit(game)
                runs.append(
                    (seconds_for(call, method, game, **options), spins_per_second(plain, YARDSTICK_SPINS))
                )
            spins = statistics.median(seconds * rate for seconds, rate in runs)
            milliseconds = 1000 * statistics.median(seconds for seconds, _ in runs)
            print(f"  {edit.__name__.replace('_', ' ')}: {spins:,.0f} spins, {milliseconds:.0f} ms")

"""Making the long run of a shipped game that cannot be priced exactly, and refusing a stale one."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from functools import partial

from build_scripts.project import BuildError
from py_maths import load_game
from py_maths.core.blocks import blocks_of
from py_maths.presentation.catalogue import CatalogueEntry
from py_maths.pricing.apart.playing import can_sample_apart, sample_apart
from py_maths.pricing.bonus_rounds import bonus_block
from py_maths.pricing.long_runs import FOLDER, LongRun, long_runs
from py_maths.pricing.workers import on_processes

_BLOCK_ROUNDS = 10_000


def long_run_of(name: str, rounds: int, seed: int) -> LongRun:
    game = load_game(name)
    command = f"python3 -m build_scripts long-run {name} --rounds {rounds} --seed {seed}"
    run = partial(on_processes, workers=os.cpu_count() or 1)
    if can_sample_apart(game):
        return LongRun(game.hash, str(seed), command, sample_apart(game, game.machine(), rounds, seed, run))
    if len(game.bonuses) != 1:
        raise BuildError(f"A long run is of a game with one bonus, and {name} has {len(game.bonuses)}.")
    blocks = blocks_of(rounds, _BLOCK_ROUNDS)
    wins = Counter[int]()
    for block in run(partial(bonus_block, game, game.bonuses[0].name, seed), blocks):
        wins.update(block)
    return LongRun(game.hash, str(seed), command, wins)


def write_long_run(name: str, rounds: int, seed: int) -> None:
    text = json.dumps(long_run_of(name, rounds, seed).as_json(), separators=(",", ":"))
    (FOLDER / f"{name}.json").write_text(f"{text}\n", "utf-8")


def check_long_runs(shipped: Iterable[CatalogueEntry]) -> None:
    hashes = {entry["id"]: entry["view"]["game_hash"] for entry in shipped}
    for name, run in long_runs().items():
        if run.game_hash != hashes.get(name):
            raise BuildError(f"The long run of {name} is of another version of the game. Run: {run.command}")

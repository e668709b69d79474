"""Checking a stored round, which an earlier release may have written with fewer fields."""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files

import fastjsonschema

from py_maths import Game, InputError, play_round, replay_round
from py_maths.apps.rgs.messages import Verdict
from py_maths.core.json_data import Json
from py_maths.presentation.records import stake_of, wager_of
from py_maths.round.corrections import uncorrected


def verdict_on(game: Game, record: Json, booked: tuple[int, int]) -> Verdict:
    """`booked` is the stake and the win that the player's account shows for it."""
    if booked != (stake_of(record), record["win"]):
        return Verdict(verified=False)
    if is_genuine(game, record):
        return Verdict(verified=True)
    earlier = uncorrected(game)
    if earlier is None or not is_genuine(earlier.game, record):
        return Verdict(verified=False)
    return Verdict(verified=True, predates=earlier.notice if _plays_otherwise_now(game, record) else None)


def _plays_otherwise_now(game: Game, record: Json) -> bool:
    return "predates" in replay_round(game, record["draws"], **wager_of(record))


def is_genuine(game: Game, record: Json) -> bool:
    """It has every field that records have always had, and its seed gives all that it says."""
    try:
        _round_validator()(record)
        again = play_round(game, seed=record["seed"], **wager_of(record))
    except (fastjsonschema.JsonSchemaValueException, InputError):
        return False
    # A game's name is no part of its maths, and may have changed since its text was kept.
    return _says_all_of({**again, "game": record["game"]}, record)


def _says_all_of(replayed: object, stored: object) -> bool:
    if isinstance(replayed, dict) and isinstance(stored, dict):
        return all(key in replayed and _says_all_of(replayed[key], value) for key, value in stored.items())
    if isinstance(replayed, list) and isinstance(stored, list):
        return len(replayed) == len(stored) and all(map(_says_all_of, replayed, stored))
    return replayed == stored


@cache
def _round_validator() -> Callable[[object], object]:
    schema = json.loads(files("py_maths").joinpath("schemas", "round.schema.json").read_bytes())
    validate: Callable[[object], object] = fastjsonschema.compile(schema)
    return validate

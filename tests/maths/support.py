"""Small games and helpers for the tests of the maths."""

import json
from functools import cache
from importlib.resources import files
from pathlib import Path

import fastjsonschema
from hypothesis import HealthCheck, settings

from py_maths import load_game, par_sheet, parse_game

KNOWN_ANSWERS = Path(__file__).parent / "known_answers"

check_schema = fastjsonschema.compile(
    json.loads(files("py_maths").joinpath("schemas/round.schema.json").read_text())
)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def known(name):
    return json.loads((KNOWN_ANSWERS / f"{name}.json").read_text(encoding="utf-8"))


def game_of(document):
    return parse_game(json.dumps(document))


@cache
def shipped_sheet(name):
    return par_sheet(load_game(name), brief=True)


@cache
def whole_sheet(name):
    """A shipped game's. With a cap, its brief sheet already has everything."""
    game = load_game(name)
    return shipped_sheet(name) if game.max_win else par_sheet(game)


def events(record, event_type):
    return [event for event in record["events"] if event["type"] == event_type]


def figures(report, path=()):
    """Each number of a nested report, by its dotted path."""
    found = {}
    for key, value in report.items():
        if isinstance(value, dict):
            found.update(figures(value, (*path, key)))
        else:
            found[".".join((*path, key))] = value
    return found

"""The six games of release 1.0.0 keep their hashes, their seeded rounds and their figures."""

import pytest

from py_maths import load_game, play_round, replay_round
from tests.maths.support import check_schema, shipped_sheet
from tests.promises import as_released, released_games

GAMES = released_games()
FROM_THE_SAMPLE = ("estimated.", "simulated_rounds", "confidence_bands.")
"""On a sheet with estimates, these follow from the sample that was drawn."""

pytestmark = pytest.mark.parametrize("name", GAMES)


def leaves(value, path=()):
    """Each plain value by its dotted path, and the length of each list."""
    if isinstance(value, list):
        return leaves({**dict(enumerate(value)), "length": len(value)}, path)
    if isinstance(value, dict):
        return {at: leaf for key, item in value.items() for at, leaf in leaves(item, (*path, key)).items()}
    return {".".join(map(str, path)): value}


def test_the_hash_is_kept(name):
    assert load_game(name).hash == GAMES[name]["hash"]


def test_seeded_rounds_are_kept(name):
    game = load_game(name)
    for record in GAMES[name]["rounds"]:
        wager = {"bet": record["bet"], "lines": record["lines"]}
        assert as_released(play_round(game, seed=record["seed"], **wager), record) == record
        replayed = replay_round(game, record["draws"], **wager)
        assert as_released(replayed, record) == record | {"seed": None}


def test_the_schema_takes_released_rounds_and_rounds_with_added_fields(name):
    for record in GAMES[name]["rounds"][::5]:
        check_schema(record)
        check_schema(record | {"added": 1, "events": [event | {"added": 1} for event in record["events"]]})


def test_exact_figures_are_kept_and_estimates_stay_in_their_intervals(name):
    released, sheet = GAMES[name]["sheet"], shipped_sheet(name)
    estimated, today = released["estimated"], leaves(sheet)
    exact = {
        path: pytest.approx(figure, rel=1e-12, abs=0) if isinstance(figure, float) else figure
        for path, figure in leaves(released).items()
        if not (estimated and (path in estimated or path.startswith(FROM_THE_SAMPLE)))
    }

    assert {path: today[path] for path in exact} == exact
    assert not set(sheet["estimated"]) & set(exact)
    for path, (low, high) in estimated.items():
        assert low <= today[path] <= high, path

"""PAR figures against those from visiting every stop combination."""

import json
from math import sqrt
from pathlib import Path

import pytest

from py_maths import load_game, par_sheet
from py_maths.pricing.sheet import rtp_split
from tests.maths.support import KNOWN_ANSWERS, figures, known

# Other authors' strips, which are not ours to ship.
PUBLISHED_GAMES = Path(__file__).parents[3] / "shared" / "reference" / "public"
PUBLISHED_BOARDS = PUBLISHED_GAMES.with_name("public_boards")
needs_published = pytest.mark.skipif(
    not PUBLISHED_GAMES.is_dir(), reason="the published games are not beside this checkout"
)
PUBLISHED_NAMES = ("atkins_diet", "spellcast", "african_simba", "amazons_spear_25", "wolf_run")
MAY_BE_ESTIMATED = {
    "persistent.json": {"round.hit_rate"},
    "targets.json": {"round.hit_rate", "sigma", "volatility_index"},
}


def assert_matches(folder, case):
    sheet = par_sheet(load_game(folder / case["game"]), lines=case.get("lines"), brief=True)
    expected = figures(case["par"])
    assert sheet["estimated"] == {}
    assert {path: figures(sheet)[path] for path in expected} == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("case", known("expected"), ids=lambda case: f"{case['game']}-{case.get('lines')}")
def test_own_games(case):
    assert_matches(KNOWN_ANSWERS, case)


@pytest.mark.parametrize(
    "case", known("expected_rounds"), ids=lambda case: f"{case['game']}-{case.get('mode')}"
)
def test_whole_rounds(case):
    sheet = par_sheet(load_game(KNOWN_ANSWERS / case["game"]), mode=case.get("mode"))
    found, expected = figures(sheet), figures(case["par"])
    assert sheet["estimated"] == {}
    for path, figure in expected.items():
        is_mean = path.startswith(("base.", "bonuses."))
        assert found[path] == pytest.approx(figure, rel=1e-9 if is_mean else 1e-7, abs=0), path
    for least, chance in case["at_least"].items():
        wins = [each["probability"] for each in sheet["round"]["distribution"] if each["win"] >= int(least)]
        assert sum(wins) == pytest.approx(chance, rel=1e-7, abs=0), least
    parts = [sheet["base"], *sheet["bonuses"].values()]
    assert sum(part["rtp"] for part in parts) - sheet["max_win"]["rtp_lost"] == pytest.approx(sheet["rtp"])
    assert sum(row["rtp"] for row in sheet["combinations"]) == pytest.approx(sheet["base"]["rtp"])


@pytest.mark.parametrize(
    "case", known("coins/expected"), ids=lambda case: f"{case['game']}-{case.get('mode')}"
)
def test_coin_games(case, monkeypatch):
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 3_000_000)
    sheet = par_sheet(load_game(KNOWN_ANSWERS / "coins" / case["game"]), mode=case.get("mode"))
    found, estimated = figures(sheet), sheet["estimated"]
    assert set(estimated) == MAY_BE_ESTIMATED.get(case["game"], set())
    for path, figure in figures(case["par"]).items():
        low, high = estimated.get(path, (0, 0))
        rests_on_the_cap = "max_win" in sheet and not path.startswith(("base.", "bonuses."))
        assert found[path] == pytest.approx(figure, rel=1e-7 if rests_on_the_cap else 1e-9, abs=high - low), (
            path
        )
    for least, chance in case["at_least"].items():
        wins = [each["probability"] for each in sheet["round"]["distribution"] if each["win"] >= int(least)]
        margin = (
            4 * sqrt(chance * found["bonuses.hold.probability"] / sheet["simulated_rounds"])
            if estimated
            else 1e-11
        )
        assert sum(wins) == pytest.approx(chance, rel=1e-7, abs=margin), least


@pytest.mark.parametrize("case", known("boards/expected"), ids=lambda case: case["game"])
def test_boards(case):
    sheet = par_sheet(load_game(KNOWN_ANSWERS / "boards" / case["game"]))
    found, expected = figures(sheet), figures(case["par"])
    assert sheet["estimated"] == {}
    assert {path: found[path] for path in expected} == pytest.approx(expected, rel=1e-9)
    for least, chance in case["at_least"].items():
        wins = [each["probability"] for each in sheet["round"]["distribution"] if each["win"] >= int(least)]
        assert sum(wins) == pytest.approx(chance, rel=1e-7, abs=1e-11), least
    assert sum(row["rtp"] for row in sheet["combinations"]) == pytest.approx(sheet["base"]["rtp"])


def published_board(name):
    """Its split, and its published RTP in percent. `win_storm` takes a minute, so a benchmark checks it."""
    cases = json.loads((PUBLISHED_BOARDS / "expected.json").read_text(encoding="utf-8"))
    (published,) = (case["published_rtp_percent"] for case in cases if case["game"] == name)
    return rtp_split(load_game(PUBLISHED_BOARDS / name)), published


@needs_published
def test_a_published_game_that_pays_both_ways_is_exact():
    split, published = published_board("captains_treasure.json")
    assert (f"{split['rtp'] * 100:.6f}", split["estimated"]) == (published, {})


@needs_published
def test_a_published_game_that_cascades_lies_within_its_interval():
    split, published = published_board("sugar_town.json")
    low, high = split["estimated"]["rtp"]
    assert low < float(published) / 100 < high < low + 0.04


@needs_published
@pytest.mark.parametrize("name", PUBLISHED_NAMES)
def test_published_games(name):
    cases = json.loads((PUBLISHED_GAMES / "expected.json").read_text(encoding="utf-8"))
    assert_matches(PUBLISHED_GAMES, next(case for case in cases if case["game"] == f"{name}.json"))

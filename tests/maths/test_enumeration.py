"""The engine against plain enumeration, on small random games."""

import gc

import pytest

from py_maths import par_sheet, play_round
from py_maths.pricing.sheet import rtp_split
from tests.maths.plain_maths import PlainGame
from tests.maths.random_games import enumerable_game, random_game
from tests.maths.support import figures, game_of

MIXES = [(), ("free_spins",), ("hold_and_win",), ("pick", "hold_and_win", "free_spins")]


@pytest.mark.parametrize("kinds", MIXES, ids="+".join)
@pytest.mark.parametrize("seed", range(25))
def test_the_par_sheet_matches_enumeration(seed, kinds):
    document, game = enumerable_game(seed, kinds)
    sheet, expected = par_sheet(game, brief=True), PlainGame(document).par()

    assert sheet["estimated"] == {}
    assert {path: figures(sheet)[path] for path in expected} == pytest.approx(
        expected, rel=1e-9, abs=1e-6 * (expected["base.sigma"] < 1e-6)
    )
    assert sum(row["rtp"] for row in sheet["combinations"]) == pytest.approx(expected["base.rtp"])
    assert sum(row["probability"] for row in sheet["base"]["distribution"]) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(40))
def test_the_return_of_walking_wilds_matches_enumeration(seed):
    document, game = enumerable_game(seed, ("walking_wilds",))
    split, expected = rtp_split(game), PlainGame(document).par()

    assert split["estimated"] == {}
    for path in ("rtp", "bonuses.bonus0.probability", "bonuses.bonus0.rtp", "bonuses.bonus0.mean_spins"):
        assert figures(split)[path] == pytest.approx(expected[path], rel=1e-9, abs=1e-12), path


@pytest.mark.parametrize("seed", range(60))
def test_each_played_spin_pays_what_its_board_is_worth(seed):
    document, game = random_game(seed, ("free_spins",))
    plain, free = PlainGame(document), document["bonuses"]["bonus0"]
    for round_seed in range(12):
        record = play_round(game, seed=round_seed)
        worth, paid = [], []
        for event in record["events"]:
            if event["type"] == "spin":
                rules = free if event["bonus"] else {}
                worth.append(None)
                paid.append(0)
            if "grid" in event:
                shown = tuple(map(tuple, event["grid"]))
                if event["type"] != "expand" or document["scatters_counted"] == "after_expansion":
                    counted = shown
                worth[-1] = plain.win(shown, counted, rules.get("pay_mode")) * rules.get("multiplier", 1)
            if event["type"] == "wins":
                paid[-1] = event["amount"] / record["bet"]
                assert sum(win["amount"] for win in event["wins"]) == event["amount"]
        assert paid == pytest.approx(worth)


@pytest.mark.parametrize("seed", range(40))
def test_lumping_the_reveals_that_a_question_cannot_see_changes_no_figure(seed, monkeypatch):
    document, _ = random_game(seed, ("free_spins", "walking_wilds"))
    reveal = {
        "kind": "reveal",
        "symbol": "D",
        "weights": {"A": 1, "AA": 1, "B": 9, "C": 20, "W": 0.1, "S": 0.1},
    }
    document["steps"].insert(0, reveal | {"shared": False})
    document["bonuses"]["bonus0"]["retrigger"] = "none"
    game = game_of(document)

    def split(columns_a_stop):
        monkeypatch.setattr("py_maths.odds.reels._COLUMNS_A_STOP_UNFOCUSED", columns_a_stop)
        return {path: value for path, value in figures(rtp_split(game)).items() if isinstance(value, float)}

    assert split(0) == pytest.approx(split(10**9), rel=1e-9)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    "limit", ["folding._MOST_WEIGHT_BITS", "last_reel._NARROW_LANE_BITS", "totals.LANE_BITS"]
)
def test_a_game_too_large_for_a_short_cut_gets_the_same_odds_without_it(seed, limit, monkeypatch):
    _, game = enumerable_game(seed, ("free_spins",))
    usual = par_sheet(game, brief=True)
    monkeypatch.setattr(f"py_maths.odds.joint.{limit}", 0)
    plain = par_sheet(game, brief=True)

    assert plain["base"]["distribution"] == [pytest.approx(row) for row in usual["base"]["distribution"]]
    assert plain["sigma"] == pytest.approx(usual["sigma"], abs=1e-6)
    assert gc.isenabled()

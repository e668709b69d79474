"""Faults of an earlier release: the right result now, and the old one for the rounds stored then."""

import pytest

from py_maths import InputError, par_sheet, play_round, replay_round
from tests.maths.support import check_schema, events, figures, game_of, known
from tests.promises import as_released, sample

STORED = sample("split-coin-rounds-1.json.xz")


def with_split_coin(weights):
    document = known("bells")
    document["symbols"]["Twin"] = {"split": {"of": "Coin", "count": 2}}
    document["reels"][0][3] = "Twin"
    document["bonuses"]["hold"]["symbol_weights"] = weights
    return game_of(document)


@pytest.mark.parametrize("weights", [{"Twin": 1, "Plum": 14}, {"Twin": 1, "Plum": 42, "Coin": 2}])
def test_a_split_of_the_coin_is_priced_as_the_coin(weights):
    split, plain = par_sheet(with_split_coin(weights)), par_sheet(game_of(known("bells")))
    assert (split["rtp"], split["sigma"]) == pytest.approx((1.4012416387786, plain["sigma"]))
    assert figures(split["bonuses"]).keys() == figures(plain["bonuses"]).keys()
    assert split["bonuses"]["hold"]["mean_win"] == pytest.approx(plain["bonuses"]["hold"]["mean_win"])


def test_a_split_of_the_coin_is_held_on_a_respin():
    game = with_split_coin({"Twin": 1, "Plum": 14})
    record = play_round(game, scenario="full-grid", seed=1)
    assert len(events(record, "hold_end")[0]["collected"]) == 9
    assert "predates" not in replay_round(game, record["draws"])


@pytest.mark.parametrize(("index", "stored"), list(enumerate(STORED["rounds"])))
def test_a_stored_round_keeps_its_win_and_says_if_it_predates_the_correction(index, stored):
    replayed = replay_round(
        game_of(STORED["game"]), stored["draws"], bet=stored["bet"], lines=stored["lines"]
    )
    assert replayed["win"] == stored["win"]
    for kind in ("hold_respin", "hold_end"):
        assert as_released(events(replayed, kind), events(stored, kind)) == events(stored, kind)
    assert ("predates a correction" in replayed.get("predates", "")) == (index in {3, 4, 6, 9, 10})
    check_schema(replayed)


def test_draws_that_fit_neither_game_are_refused():
    with pytest.raises(InputError, match="draws"):
        replay_round(game_of(STORED["game"]), STORED["rounds"][3]["draws"][:-1])


def test_a_free_spin_win_that_is_whole_only_once_multiplied_is_paid():
    free = {"kind": "free_spins", "trigger": {"chance": 1}, "spins": 1, "retrigger": "none"}
    game = game_of(
        {
            "format": 1,
            "name": "Halves",
            "rows": 1,
            "symbols": {"Star": {}},
            "reels": [["Star"]] * 3,
            "credits": 2,
            "paylines": [[0, 0, 0]],
            "pays": [{"symbol": "Star", "mode": "scatter", "pay": {"3": 1}}],
            "bonuses": {"free": free | {"pay_mode": "line", "multiplier": 2}},
        }
    )
    assert (game.bet_step(), par_sheet(game)["rtp"], play_round(game, bet=101)["win"]) == (1, 2, 202)

import random
from math import sqrt

import pytest

from py_maths import load_game, par_sheet
from py_maths.odds.budget import TooLargeError
from py_maths.pricing.sheet import rtp_split
from tests.maths.support import figures, game_of, known, shipped_sheet


@pytest.mark.parametrize(
    ("name", "rtp"),
    [
        ("hold-and-win", 0.96),
        ("spin-while-you-win", 0.8722),
        ("free-spins-and-pick", 0.96),
        ("mystery-ways", 0.96),
        ("walking-wilds", 0.96),
    ],
)
def test_shipped_games_return_what_they_promise(name, rtp):
    sheet = shipped_sheet(name)
    assert sheet["rtp"] == pytest.approx(rtp, abs=0.00005)
    assert "rtp" not in sheet["estimated"]


def test_hold_and_win_starts_about_once_in_fifty_spins():
    assert 40 <= shipped_sheet("hold-and-win")["bonuses"]["hold"]["odds"] <= 60


def test_spin_while_you_win_returns_the_same_on_any_lines():
    sheet = shipped_sheet("spin-while-you-win")
    assert sheet["base"]["scatter_rtp"] >= 0.05
    assert par_sheet(load_game("spin-while-you-win"), lines=3)["rtp"] == pytest.approx(sheet["rtp"])


def test_a_shared_reveal_has_the_higher_sigma():
    document = known("mystery_shared")
    document["pays"] = [{**pay, "mode": "line"} for pay in document["pays"][:-1]]
    document["paylines"] = [[0, 0, 0, 0], [1, 1, 1, 1]]
    shared = par_sheet(game_of(document), brief=True)
    document["steps"][0]["shared"] = False
    assert shared["sigma"] > par_sheet(game_of(document), brief=True)["sigma"]


def test_hits_count_the_cycle():
    sheet = par_sheet(game_of(known("spin_while_you_win")), lines=1)
    rows = {(row["symbol"], row["count"]): row for row in sheet["combinations"]}

    assert sheet["reels"]["cycle"] == 32**5
    assert rows["Wild", 5]["hits"] == 1
    assert rows["Picture1", 5]["hits"] == 3 * 4 * 3 * 3 * 4 - 1
    assert rows["Scatter", 5]["hits"] == 6 * 3**4
    assert rows["Wild", 5]["rtp"] == pytest.approx(5000 / 32**5)
    assert sheet["base"]["top_award"] >= 5000


def test_confidence_bands_narrow_with_the_root_of_the_plays():
    sheet = shipped_sheet("hold-and-win")
    assert sheet["volatility_index"] == pytest.approx(1.645 * sheet["sigma"], rel=1e-3)
    for band in sheet["confidence_bands"]:
        assert band["high"] - sheet["rtp"] == pytest.approx(sheet["volatility_index"] / sqrt(band["plays"]))


def test_final_coins_and_jackpots_of_a_bonus_small_enough_to_work_by_hand():
    bonus = {
        "kind": "hold_and_win",
        "trigger": {"symbol": "Coin", "count": 1},
        "symbol_weights": {"Coin": 1, "A": 1},
        "respins": 2,
        "coin_values": [1, 10],
        "coin_value_weights": [9, 1],
        "jackpots": {"Mini": 10},
        "full_grid_prize": 50,
    }
    document = {
        "format": 1,
        "name": "Two cells",
        "rows": 1,
        "credits": 1,
        "pays": [],
        "bonuses": {"hold": bonus},
    }
    game = game_of(document | {"symbols": {"Coin": {}, "A": {}}, "reels": [["Coin", "A"], ["A"]]})
    hold = par_sheet(game)["bonuses"]["hold"]

    assert hold["final_coins"] == [{"coins": 1, "probability": 0.25}, {"coins": 2, "probability": 0.75}]
    assert [jackpot["probability"] for jackpot in hold["jackpots"]] == pytest.approx(
        [0.25 * 0.1 + 0.75 * 0.19, 0.75]
    )
    assert hold["jackpots"][1]["odds"] == pytest.approx(1 / (0.5 * 0.75))


def test_sticky_wilds_move_through_eight_states():
    states = shipped_sheet("sticky-wilds")["bonuses"]["free"]["states"]
    all_stuck = next(state for state in states if state["name"].endswith("2, 3, 4"))

    assert len(states) == 8
    assert states[0]["transitions"][0] == pytest.approx((29 / 32) ** 3)
    assert all_stuck["given_retrigger"] is None
    assert all_stuck["given_no_retrigger"][states.index(all_stuck)] == 1
    chance = states[0]["retrigger_probability"]
    both = zip(states[0]["given_retrigger"], states[0]["given_no_retrigger"], strict=True)
    assert [chance * yes + (1 - chance) * no for yes, no in both] == pytest.approx(states[0]["transitions"])
    assert states[0]["given_retrigger"] != pytest.approx(states[0]["transitions"])


def test_a_game_at_the_promised_size_has_an_exact_rtp_and_labelled_estimates(monkeypatch):
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 1_000_000)
    rng = random.Random(1)
    names = [f"S{index}" for index in range(62)]
    document = {
        "format": 1,
        "name": "Huge",
        "rows": 10,
        "symbols": {"Wild": {"wild": True}, "Star": {"wild_replace": False}} | {name: {} for name in names},
        "reels": [rng.choices(["Wild"] * 8 + ["Star", *names], k=1000) for _ in range(8)],
        "paylines": [rng.choices(range(10), k=8) for _ in range(200)],
        "pays": [{"symbol": name, "mode": "line", "pay": {"3": 10, "5": 100, "8": 1000}} for name in names],
        "bonuses": {"free": {"kind": "free_spins", "trigger": {"symbol": "Star", "count": 5}, "spins": 5}},
    }
    sheet = par_sheet(game_of(document))

    assert {"sigma", "base.sigma", "base.hit_rate"} <= set(sheet["estimated"])
    assert not {"rtp", "base.rtp", "bonuses.free.rtp"} & set(sheet["estimated"])
    for path, (low, high) in sheet["estimated"].items():
        assert low <= figures(sheet)[path] <= high


def test_with_no_budget_at_all_every_figure_is_estimated(monkeypatch):
    monkeypatch.setattr("py_maths.pricing.mode_sheet.PRICING_STEPS", 0)
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 2_000_000)
    sheet = par_sheet(game_of(known("ragged_ways")))

    low, high = sheet["estimated"]["rtp"]
    assert low < 0.540447970985 < high
    assert "bonuses.free.probability" in sheet["estimated"]


def test_tall_stacks_of_tiles_revealed_one_by_one_keep_an_exact_rtp():
    document = known("ragged_ways") | {"rows": 6}
    weights = {pay["symbol"]: 1 for pay in document["pays"]}
    document["symbols"]["Mystery"] = {}
    document["steps"] = [{"kind": "reveal", "symbol": "Mystery", "weights": weights, "shared": False}]
    document["reels"] = [strip + ["Mystery"] * 8 for strip in document["reels"]]
    assert rtp_split(game_of(document))["estimated"] == {}


def test_a_bonus_of_thousands_of_spins_is_still_exact():
    document = known("sticky_wilds")
    document["bonuses"]["free"].update(trigger={"chance": 0.0995}, spins=10)
    split = rtp_split(game_of(document))
    assert split["estimated"] == {}
    assert split["bonuses"]["free"]["mean_spins"] == pytest.approx(10 / (1 - 0.995), rel=1e-9)


def test_a_rare_bonus_that_cannot_be_priced_is_sampled_on_its_own(monkeypatch):
    def too_large(*_):
        raise TooLargeError

    document = known("sticky_wilds")
    document["bonuses"]["free"]["trigger"] = {"chance": 1e-9}
    game = game_of(document)
    exact = rtp_split(game)["bonuses"]["free"]["rtp"]
    monkeypatch.setattr("py_maths.bonuses.free_spins.bonus.FreeSpins.entry_prices", too_large)
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 3_000_000)

    low, high = rtp_split(game)["estimated"]["bonuses.free.rtp"]
    assert 0 < high - low < exact / 2
    assert (low + high) / 2 == pytest.approx(exact, abs=high - low), "four standard errors"

"""The distribution of a whole round, and what follows from it, against plain enumeration."""

from dataclasses import dataclass
from math import sqrt

import pytest

from py_maths import FreeSpins, SpinRules, Trigger, par_sheet, simulate, with_bonus
from py_maths.pricing.sheet import mode_returns
from tests.maths.plain_rounds import capped_distribution, uncapped_mean
from tests.maths.random_games import enumerable_game, with_cap_and_modes
from tests.maths.support import figures, game_of, known, whole_sheet

MIXES = [(), ("free_spins",), ("hold_and_win",), ("pick", "hold_and_win", "free_spins")]


def chances_of(sheet):
    return {round(each["win"], 9): each["probability"] for each in sheet["round"]["distribution"]}


def moments(chances):
    mean = sum(win * chance for win, chance in chances.items())
    return mean, sqrt(sum((win - mean) ** 2 * chance for win, chance in chances.items()))


@pytest.mark.parametrize("kinds", MIXES, ids="+".join)
@pytest.mark.parametrize("seed", range(6))
def test_each_mode_of_a_capped_game_matches_enumeration(seed, kinds):
    document, game = with_cap_and_modes(seed, enumerable_game(seed, kinds)[0])
    base = par_sheet(game)
    for mode in ["base", *list(document["modes"])[seed % 2 :: 2]]:
        sheet, expected = par_sheet(game, mode=mode), capped_distribution(document, mode)
        found, cost, (mean, sigma) = chances_of(sheet), sheet["cost"], moments(expected)

        assert sheet["estimated"] == {}
        assert {win: found.get(win, 0) for win in expected} == pytest.approx(expected, rel=1e-7, abs=1e-11)
        assert [win for win, chance in found.items() if win not in expected and chance > 1e-13] == []
        assert sheet["round"]["largest_win"] == max(expected)
        assert sheet["round"]["hit_rate"] == pytest.approx(1 - expected.get(0, 0))
        assert sheet["rtp"] == pytest.approx(mean / cost, rel=1e-7)
        assert sheet["sigma"] == pytest.approx(sigma / cost, rel=1e-7, abs=1e-6 * (sigma < 1e-3))
        assert sheet["rtp"] + sheet["max_win"]["rtp_lost"] == pytest.approx(
            uncapped_mean(document, mode) / cost
        )
        if mode != "base":
            assert base["modes"][mode]["rtp"] == pytest.approx(sheet["rtp"])
            assert base["modes"][mode]["even_cost"] == (
                pytest.approx(mean / base["rtp"]) if base["rtp"] else None
            )


@pytest.mark.parametrize("seed", range(10))
def test_walkers_keep_an_exact_return_in_every_mode(seed):
    document, _ = with_cap_and_modes(seed, enumerable_game(seed, ("walking_wilds",))[0])
    del document["max_win"]
    returns = mode_returns(game_of(document))

    assert returns["estimated"] == {}
    for name, mode in returns["modes"].items():
        assert mode["rtp"] * mode["cost"] == pytest.approx(uncapped_mean(document, name), rel=1e-9)


@pytest.mark.parametrize("name", ["hold-and-win", "free-spins-and-pick", "spin-while-you-win"])
def test_with_no_cap_the_distribution_has_the_exact_moments_and_only_wins_that_can_happen(name):
    sheet = whole_sheet(name)
    chances = chances_of(sheet)

    assert list(chances) == sorted(chances)
    assert 1 - 1e-12 < sum(sorted(chances.values())) < 1 + 1e-13
    assert moments(chances) == pytest.approx((sheet["rtp"], sheet["sigma"]), rel=1e-6)
    assert list(chances)[:2] == [each["win"] for each in sheet["base"]["distribution"][:2]]
    assert (sheet["round"]["largest_win"] is None) == (name != "hold-and-win")


@dataclass(frozen=True)
class Streak(FreeSpins[int]):
    """A loss sends the multiplier back to 1, so its states lead to each other."""

    def entry_state(self):
        return 1

    def rules(self, state):
        return SpinRules(multiplier=state)

    def next_state(self, state, spin):
        return min(3, state + 1) if spin.won else 1


def test_a_bonus_of_a_designers_own_has_an_exact_distribution():
    game = with_bonus(
        game_of(known("bells") | {"bonuses": {}}), Streak("streak", Trigger(chance=0.05), spins=3)
    )
    sheet = par_sheet(game)

    assert sheet["estimated"] == {}
    assert moments(chances_of(sheet)) == pytest.approx((sheet["rtp"], sheet["sigma"]), rel=1e-7)
    assert sheet["round"]["largest_win"] is None


def test_a_cap_out_of_reach_takes_nothing():
    sheet = par_sheet(game_of(known("hold_and_win") | {"max_win": 1_000_000}))
    uncapped = par_sheet(game_of(known("hold_and_win")), brief=True)

    assert sheet["max_win"] == {"win": 1_000_000, "probability": 0, "rtp_lost": 0}
    assert (sheet["rtp"], sheet["sigma"]) == pytest.approx((uncapped["rtp"], uncapped["sigma"]), rel=1e-12)
    assert sheet["round"]["largest_win"] == 1389.05


def test_a_brief_sheet_leaves_out_the_round_unless_a_cap_needs_it():
    document = known("capped_hold")
    assert {"round", "sessions"} <= set(par_sheet(game_of(document), brief=True))
    del document["max_win"]
    brief = par_sheet(game_of(document), brief=True)
    assert not {"round", "sessions", "max_win"} & set(brief)
    assert set(brief["modes"]["buy"]) == {"cost", "rtp", "sigma", "even_cost"}


def test_past_the_budget_the_capped_figures_are_estimated_and_the_uncapped_stay_exact(monkeypatch):
    game = game_of(known("capped_sticky"))
    exact = par_sheet(game)
    monkeypatch.setattr("py_maths.pricing.sheet.ROUND_STEPS", 0)
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 3_000_000)
    sheet = par_sheet(game)

    assert sheet["round"]["simulated"]
    assert sheet["sessions"]["simulated"]
    assert (sheet["base"], sheet["bonuses"]) == (exact["base"], exact["bonuses"])
    assert {"rtp", "sigma", "round.hit_rate", "max_win.probability", "modes.buy.rtp"} <= set(
        sheet["estimated"]
    )
    low, high = sheet["estimated"]["rtp"]
    assert sheet["rtp"] == pytest.approx(exact["rtp"], abs=high - low), "four standard errors"


@pytest.mark.parametrize("mode", ["base", "ante", "buy"])
def test_a_simulation_agrees_with_the_sheet(mode):
    game = game_of(known("capped_hold"))
    sheet, report = par_sheet(game, mode=mode), simulate(game, 20_000, seed=1, mode=mode)

    assert (report["mode"], report["exact"]["rtp"]) == (mode, pytest.approx(sheet["rtp"]))
    assert report["largest_win"] <= 150
    for part, key in [("round", "hit_rate"), ("base", "rtp"), ("max_win", "probability")]:
        low, high = report["estimated"][f"{part}.{key}"]
        assert report[part][key] == pytest.approx(sheet[part][key], abs=high - low), "four standard errors"
    assert report["rtp"] == pytest.approx(sheet["rtp"], abs=4 * sheet["sigma"] / sqrt(20_000))


def test_sampling_only_the_rounds_with_a_bonus_finds_the_capped_figures(monkeypatch):
    """Both bonuses often start on one spin, which must not count twice."""
    document = known("capped_two_bonuses")
    _, second = document["bonuses"].values()
    second["trigger"] = {"chance": 0.5}
    exact = par_sheet(game_of(document))
    monkeypatch.setattr("py_maths.pricing.sheet.ROUND_STEPS", 0)
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 3_000_000)
    sheet = par_sheet(game_of(document))

    assert sheet["simulated_with_bonus"]
    for path in ("rtp", "sigma", "round.hit_rate", "max_win.probability"):
        low, high = sheet["estimated"][path]
        assert figures(sheet)[path] == pytest.approx(figures(exact)[path], abs=high - low + 1e-12), path

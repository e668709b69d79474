"""A bonus written in a designer's own file is played, priced and simulated with no change to the package."""

from functools import cache

import pytest

from docs.examples.climbing_multiplier import CAP, ClimbingMultiplier, game
from py_maths import FreeSpins, InputError, SpinRules, Trigger, par_sheet, play_round, simulate, with_bonus
from tests.maths.support import events, game_of

# Each spin wins 2 bets with probability 1/4, whatever else happens.
COIN_FLIPS = game_of(
    {
        "format": 1,
        "name": "Flips",
        "rows": 1,
        "credits": 1,
        "symbols": {"A": {}, "B": {}},
        "reels": [["A", "B", "B", "B"]],
        "pays": [{"symbol": "A", "mode": "scatter", "pay": {"1": 2}}],
    }
)


class Resetting(ClimbingMultiplier):
    """Its states go round in a circle, and a win gives another spin."""

    def next_state(self, state, spin):
        return super().next_state(state, spin) if spin.won else 1

    def retrigger(self, state, spin):
        return 2 * spin.won


def test_the_example_climbs_with_each_win():
    record = play_round(game, seed=3, scenario="retrigger")
    multiplier = 1
    for event in record["events"][record["events"].index(events(record, "free_start")[0]) :]:
        if event["type"] == "free_spin":
            assert event["multiplier"] == multiplier
        if event["type"] == "wins":
            multiplier = min(CAP, multiplier + 1)
    assert multiplier > 1


def test_the_example_simulates_to_its_exact_price():
    sheet, report = par_sheet(game), simulate(game, 100_000, seed=2, workers=2)
    assert [state["name"] for state in sheet["bonuses"]["streak"]["states"]] == ["1", "2", "3", "4", "5"]
    assert sheet["estimated"] == {}
    assert report["rtp_interval"][0] < sheet["rtp"] < report["rtp_interval"][1]


@pytest.mark.parametrize(("kind", "spins_a_win"), [(ClimbingMultiplier, 0), (Resetting, 2)])
def test_mean_and_sigma_match_a_plain_recursion(kind, spins_a_win):
    @cache
    def moments(multiplier, left, played=0):
        if not left or played == 300:
            return (8.75, 118.75) if multiplier == CAP else (0, 0)
        won, won_square = moments(min(CAP, multiplier + 1), left - 1 + spins_a_win, played + 1)
        lost, lost_square = moments(1 if kind is Resetting else multiplier, left - 1, played + 1)
        win = 2 * multiplier
        return (win + won + 3 * lost) / 4, (win**2 + 2 * win * won + won_square + 3 * lost_square) / 4

    sheet = par_sheet(with_bonus(COIN_FLIPS, kind("own", Trigger(chance=1), spins=6)))
    mean, square = moments(1, 6)
    assert sheet["bonuses"]["own"]["rtp"] == pytest.approx(mean, rel=1e-9)
    assert sheet["sigma"] ** 2 == pytest.approx(square - mean**2 + 0.75, rel=1e-9)


def test_a_fractional_multiplier_in_some_state_narrows_the_valid_bets():
    class Quarters(ClimbingMultiplier):
        def rules(self, state):
            return SpinRules(multiplier=1.25 if state == 3 else 1)

    assert with_bonus(COIN_FLIPS, Quarters("own", Trigger("A", 1), spins=3)).bet_step() == 2


class Counting(ClimbingMultiplier):
    def next_state(self, state, spin):
        return state + 1


class Generous(FreeSpins):
    def retrigger(self, state, spin):
        return 1


class Stingy(FreeSpins):
    def retrigger(self, state, spin):
        return -1


class Unweighted(FreeSpins):
    def end_prizes(self, state):
        return [(10, 0)]


class Misspelt(FreeSpins):
    def rules(self, state):
        return SpinRules(stuck=[[0, "Wlid"]])


@pytest.mark.parametrize(
    ("bonus", "message"),
    [
        (Counting("own", Trigger("A", 1), 3), "more than 1,024 states"),
        (Generous("own", Trigger("A", 1), 3), "would not end"),
        (Stingy("own", Trigger("A", 1), 3), "from 0 up"),
        (Unweighted("own", Trigger("A", 1), 3), "some weight above 0"),
        (Misspelt("own", Trigger("A", 1), 3), "'Wlid'"),
        (FreeSpins("own", Trigger("Z", 1), 1), "'Z'"),
    ],
    ids=range(6),
)
def test_mistakes_get_a_message(bonus, message):
    with pytest.raises(InputError, match=message):
        with_bonus(COIN_FLIPS, bonus)


def test_a_bonus_must_give_a_spin():
    with pytest.raises(InputError, match="at least one spin"):
        FreeSpins("own", Trigger("A", 1), spins={2: 5})

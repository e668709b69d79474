"""The session figures, against following every balance round by round."""

from collections import defaultdict
from fractions import Fraction

import pytest

from py_maths.pricing.sessions import sessions_json

GAMES = {
    "whole stakes": ({0: 0.7, 1: 0.1, 2: 0.15, 7: 0.05}, 1),
    "part stakes": ({0: 0.6, 1: 0.15, 3: 0.1, 9: 0.13, 50: 0.02}, 4),
    "a fractional stake": ({0: 0.6, 1: 0.2, 4: 0.19, 60: 0.01}, Fraction(5, 2)),
}


def after_round(balances, chances, stake):
    after = defaultdict(float)
    for balance, share in balances.items():
        for win, chance in chances.items() if share > 1e-15 else ():
            after[balance - stake + win] += share * chance
    return after


def ahead_after(rounds, chances, stake):
    balances = {0: 1.0}
    for _ in range(rounds):
        balances = after_round(balances, chances, float(stake))
    return sum(share for balance, share in balances.items() if balance > 0)


@pytest.mark.parametrize("name", GAMES)
def test_the_chance_of_being_ahead(name):
    first, second, _ = sessions_json(*GAMES[name])["ahead"]
    for each in (first, second):
        assert each["probability"] == pytest.approx(ahead_after(each["rounds"], *GAMES[name]), abs=1e-8)


def test_a_stake_of_many_steps_is_regridded_with_little_loss():
    chances = {13: 0.3, 41: 0.3, 95: 0.25, 182: 0.13, 1_003: 0.02}
    found = sessions_json(chances, 90)["ahead"][0]["probability"]
    assert found == pytest.approx(ahead_after(100, chances, 90), abs=1e-4)


@pytest.mark.parametrize("name", GAMES)
def test_how_long_a_bankroll_lasts(name):
    chances, stake = GAMES[name]
    balances, lasting = {100.0 * stake: 1.0}, [1.0]
    while lasting[-1] > 0.1:
        after = after_round(balances, chances, float(stake))
        balances = {balance: share for balance, share in after.items() if balance >= stake}
        lasting.append(sum(balances.values()))
    expected = [
        next(rounds for rounds, chance in enumerate(lasting) if chance <= left) for left in (0.9, 0.5, 0.1)
    ]
    bankroll = sessions_json(chances, stake)["bankroll"]

    assert [bankroll[key] for key in ("p10", "median", "p90")] == pytest.approx(
        expected, rel=0.01 * (stake != 1)
    )
    for each in bankroll["lasting"]:
        if each["rounds"] < len(lasting):
            assert each["probability"] == pytest.approx(lasting[each["rounds"]], abs=0.01)


@pytest.mark.parametrize(
    ("chances", "expected"),
    [({0: 1.0}, [100] * 3), ({1: 1.0}, [None] * 3), ({3: 1.0}, [None] * 3), ({0: 0.4, 2: 0.6}, [None] * 3)],
)
def test_games_that_always_or_never_take_the_bankroll(chances, expected):
    bankroll = sessions_json(chances, 1)["bankroll"]
    assert [bankroll[key] for key in ("p10", "median", "p90")] == expected


def test_a_fair_game_ends_at_last():
    # By reflection, 100 stakes are gone within n tosses with twice the chance of being 100 down after them.
    assert sessions_json({0: 0.5, 2: 0.5}, 1)["bankroll"]["median"] == pytest.approx(
        (100 / 0.67449) ** 2, rel=1e-3
    )

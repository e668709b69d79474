"""The algebra of prices, against distributions worked out win by win."""

from math import inf, prod
from operator import add, mul

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_maths import load_game
from py_maths.odds.fourier import ever_longer
from py_maths.odds.prices import (
    Distribution,
    Estimate,
    Moments,
    Price,
    distribution_of,
    mixture,
    moments_of,
    no_win,
)
from py_maths.pricing.game_price import pricing_of
from tests.maths.support import seeded

OUTCOMES = st.lists(
    st.tuples(st.integers(0, 50), st.integers(1, 20).map(lambda n: n / 100)), min_size=1, max_size=4
)
GAME = load_game("hold-and-win")
FLIP = distribution_of([(0, 0.5), (2, 0.5)])


@seeded(40)
@given(OUTCOMES, OUTCOMES)
def test_either_and_both_agree_at_every_level_of_knowledge(first, second):
    one_after_another = [(win + more, chance * other) for win, chance in first for more, other in second]
    for combine, outcomes in ((add, first + second), (mul, one_after_another)):
        expected = distribution_of(outcomes)
        whole = combine(distribution_of(first), distribution_of(second))
        assert whole.chances == pytest.approx(expected.chances)
        assert whole.sums() == pytest.approx(expected.sums())
        assert combine(moments_of(first), moments_of(second)).sums() == pytest.approx(expected.sums())
        mean = Price(*moments_of(first).sums()[:3])
        assert combine(mean, moments_of(second)).sums() == pytest.approx(expected.sums()[:3])


@pytest.mark.parametrize("combine", [add, mul])
def test_a_combination_knows_only_what_both_parts_do(combine):
    rising = [Estimate(1.0, 1.0, low=0.5, high=2.0), Price(1.0, 1.0), moments_of([(1, 1.0)]), FLIP]
    assert list(map(type, rising)) == [Estimate, Price, Moments, Distribution]
    for index, lesser in enumerate(rising):
        for greater in rising[index:]:
            assert type(combine(lesser, greater)) is type(combine(greater, lesser)) is type(lesser)


def test_an_estimate_carries_its_interval_through():
    bonus = Estimate(1.0, 10.0, low=8.0, high=13.0)
    whole = FLIP * mixture([(0.9, no_win()), (0.1, bonus)])
    assert (whole.win, *whole.interval) == pytest.approx((2.0, 1.8, 2.3))
    assert (bonus * no_win(0.5)).repeated().interval == pytest.approx((16.0, 26.0))


def test_a_random_number_of_events():
    total = mixture([(0.2, no_win()), (0.8, FLIP * FLIP * no_win(spins=2))])
    assert total.chances == pytest.approx({0: 0.4, 2: 0.4, 4: 0.2})
    assert (total.win, total.spins, total.sigma**2) == pytest.approx((1.6, 1.6, 4.8 - 1.6**2))


def test_repeating_is_the_sum_of_every_number_in_a_row():
    again = moments_of([(0, 0.1), (3, 0.2)]) * no_win(spins=1)
    series = sum((prod([again] * times, start=no_win()) for times in range(1, 60)), no_win())
    assert again.repeated().sums()[:4] == pytest.approx(series.sums()[:4])
    assert again.repeated().largest == inf


@seeded(20)
@given(OUTCOMES, OUTCOMES, st.sampled_from([0.0, 0.001]))
def test_spectra_combine_as_their_distributions_do(first, second, damping):
    def combined(price_of):
        far = price_of([(9_000, 0.5), (3, 0.5)])
        return no_win(0.25) + price_of(first) * price_of(second) * far * no_win(0.5) + price_of(second)

    def values_on(arc):
        pricing = pricing_of(GAME).at(arc)
        return [combined(pricing.price_of).values]

    found = next(each for (each,) in ever_longer(values_on, damping) if len(each) > 9_100)
    expected = combined(distribution_of).chances
    assert found[:9_101] == pytest.approx([expected.get(win, 0) for win in range(9_101)], abs=1e-11)

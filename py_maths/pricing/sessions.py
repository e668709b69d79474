"""How a session goes, from the distribution of one round. See docs/pricing.md."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import floor, fsum, gcd, log

from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.odds.fourier import Arc, Points, circle_size, ever_longer
from py_maths.odds.prices import moments_of
from py_maths.pricing.bankroll import Bankroll

_LENGTHS = (100, 500, 1_000)
_BANKROLL = 100
_MOST_STEPS_A_STAKE = 32
_STEPS_WHEN_REGRIDDED = 16
_WRAPPED_SHARE = 1e-9
_DIGITS = 8
_PERCENTILES = {"p10": 0.1, "median": 0.5, "p90": 0.9}


def sessions_json(chances: Mapping[int, float], stake: Rational) -> Json:
    """Wins and the stake are in the same units."""
    measure = Fraction(gcd(stake.numerator, *(win * stake.denominator for win in chances)), stake.denominator)
    steps = int(stake / measure)
    grid = steps if steps <= _MOST_STEPS_A_STAKE else _STEPS_WHEN_REGRIDDED
    in_steps = _on_grid(chances, Fraction(stake, grid))
    # On a coarser grid, the point at which a session breaks even also stands for totals just above it.
    ahead = {rounds: _above(in_steps, rounds, rounds * grid, (1 - grid / steps) / 2) for rounds in _LENGTHS}
    # The balance ends anywhere below one stake, so on average half of that is never played.
    bankroll = Bankroll(_on_grid(chances, stake), _BANKROLL - (1 - 1 / steps) / 2)
    return {
        "ahead": [{"rounds": rounds, "probability": chance} for rounds, chance in ahead.items()],
        "bankroll": {
            "stakes": _BANKROLL,
            **{name: bankroll.rounds_until(share) for name, share in _PERCENTILES.items()},
            "lasting": [{"rounds": rounds, "probability": chance} for rounds, chance in bankroll.curve()],
        },
    }


def with_mean(chances: Mapping[int, float], mean: float) -> dict[int, float]:
    """A measured distribution, tilted as little as gives it the mean that it is known to have."""
    measured = moments_of(chances.items())
    slope = (mean - measured.win) / measured.sigma**2 if measured.sigma else 0.0
    tilted = {win: chance * max(0.0, 1 + slope * (win - measured.win)) for win, chance in chances.items()}
    total = fsum(tilted.values())
    return {win: chance / total for win, chance in tilted.items()}


def _above(chances: Mapping[int, float], rounds: int, level: int, share_at_level: float) -> float:
    """That the wins of so many rounds add up to more than a level."""
    terms, size = [(win, chance) for win, chance in chances.items() if win <= level], circle_size(2 * level)

    def values_on(arc: Arc) -> list[Points]:
        return [[value**rounds for value in arc.values(terms)]]

    totals = next(
        each for (each,) in ever_longer(values_on, -log(_WRAPPED_SHARE) / size) if len(each) >= size
    )
    return min(1.0, max(0.0, round(1 - fsum(totals[: level + 1]) + totals[level] * share_at_level, _DIGITS)))


def _on_grid(chances: Mapping[int, float], step: Rational) -> dict[int, float]:
    """Shares each win among three points of a grid, so as to keep its mean and its variance."""
    shares: defaultdict[int, float] = defaultdict(float)
    for win, chance in chances.items():
        place = win * step.denominator / step.numerator
        nearest = max(1, floor(place + 0.5))
        offset = place - nearest
        shares[nearest - 1] += chance * offset * (offset - 1) / 2
        shares[nearest] += chance * (1 - offset**2)
        shares[nearest + 1] += chance * offset * (offset + 1) / 2
    return {place: share for place, share in shares.items() if share}

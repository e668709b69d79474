"""How a session goes, from the distribution of one round. See docs/pricing.md."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import floor, fsum, gcd, log

from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.odds.fourier import circle_size, half_circle
from py_maths.odds.prices import moments_of
from py_maths.pricing.bankroll import Bankroll

_LENGTHS = (100, 500, 1_000)
_BANKROLL = 100
_MOST_STEPS_A_STAKE = 32
_STEPS_WHEN_REGRIDDED = 16
_WRAPPED_SHARE = 1e-9
_NEGLIGIBLE = 1e-16
_DIGITS = 8
_PERCENTILES = {"p10": 0.1, "median": 0.5, "p90": 0.9}


def sessions_json(chances: Mapping[int, float], stake: Rational) -> Json:
    """Wins and the stake are in the same units."""
    measure = Fraction(gcd(stake.numerator, *(win * stake.denominator for win in chances)), stake.denominator)
    steps = int(stake / measure)
    grid = steps if steps <= _MOST_STEPS_A_STAKE else _STEPS_WHEN_REGRIDDED
    # On a coarser grid, the point at which a session breaks even also stands for totals just above it.
    ahead = _ahead(_on_grid(chances, Fraction(stake, grid)), grid, (1 - grid / steps) / 2)
    # The balance ends anywhere below one stake, so on average half of that is never played.
    bankroll = Bankroll(_on_grid(chances, stake), _BANKROLL - (1 - 1 / steps) / 2)
    return {
        "ahead": [{"rounds": rounds, "probability": chance} for rounds, chance in ahead],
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


def _ahead(chances: Mapping[int, float], stake: int, share_if_level: float) -> Iterator[tuple[int, float]]:
    """With G the wins' polynomial, n rounds win at most w with the coefficient of z^w in Gⁿ / (1 − z)."""
    size = circle_size(2 * max(_LENGTHS) * stake)
    arc = half_circle(size, -log(_WRAPPED_SHARE) / size)
    values = list(zip(arc.points(), arc.values(chances.items()), strict=True))
    for rounds in _LENGTHS:
        least = _NEGLIGIBLE ** (1 / rounds)
        values = [(z, value) for z, value in values if abs(value) > least]
        behind = sum(
            value**rounds / z ** (rounds * stake) * (1 / (1 - z) - share_if_level) for z, value in values
        )
        yield rounds, min(1.0, max(0.0, round(1 - behind.real / arc.size, _DIGITS)))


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

"""The exact distribution of a whole round's win. See docs/pricing.md."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, fsum, hypot, inf, log, sqrt
from operator import mul
from typing import NamedTuple

from py_maths.odds.budget import TooLargeError, check_room
from py_maths.odds.fourier import Arc, Points, circle_size, ever_longer
from py_maths.odds.prices import Distribution, Moments, Price, Spectrum
from py_maths.odds.pricing import Pricing
from py_maths.round.game import Game
from py_maths.round.openings import Openings

NEGLIGIBLE = 4e-13
"""The chance that may be left past the end of a distribution."""
_NEGLIGIBLE_AT_THE_CAP = 1e-15
_BYTES_A_POINT = 80
_BYTES_A_WIN = 750
"""By the time that it is in a sheet."""
_BALANCE = 1e-13
"""Damping shrinks what wraps round, and magnifies the rounding at the cap. This is their ratio."""
_ROUNDING = 2e-14


class WholeRound(NamedTuple):
    """Wins are in units."""

    chances: dict[int, float]
    """After the cap, rising."""
    lost: float
    """What the cap takes from the mean."""


def whole_rounds(game: Game, pricing: Pricing, modes: Sequence[Openings]) -> list[WholeRound]:
    """One for each mode. They are found together because most of the work is in the bonuses they share."""
    cap = game.cap(pricing.machine)
    enough = circle_size(2 * cap) if cap else inf
    damping = -log(_BALANCE) / (enough + (cap or 0))
    bonus_rounds: list[Price] = []

    def values_on(arc: Arc) -> list[Points]:
        on_arc = pricing.at(arc)
        bonus_rounds[:] = [openings.with_bonus(on_arc) for openings in modes]
        return [_values(price, arc) for price in bonus_rounds]

    steps_at_start = pricing.budget.steps_left
    for remainders in ever_longer(values_on, damping):
        size = len(remainders[0])
        past_the_end = max(map(_past_the_end, remainders, bonus_rounds))
        if size >= enough or _is_long_enough(size, past_the_end, damping, cap):
            break
        check_room(2 * size * (len(modes) + 1) * _BYTES_A_POINT)
        pricing.budget.foresee(steps_at_start - pricing.budget.steps_left)
    return [
        _completed(_cleaned(remainder, price, damping, cap), price, openings.without_bonus(pricing), cap)
        for remainder, price, openings in zip(remainders, bonus_rounds, modes, strict=True)
    ]


def _values(price: Price, arc: Arc) -> Points:
    if isinstance(price, Spectrum):
        return price.values
    if not isinstance(price, Moments) or price.largest:
        raise TooLargeError
    return [complex(price.probability)] * arc.size


def _past_the_end(remainder: list[float], price: Price) -> float:
    """A bound on the chance of a win that wraps round, since each takes the circle's length from the mean."""
    size = len(remainder)
    return abs(price.win - fsum(map(mul, remainder, range(size)))) / size


def _is_long_enough(size: int, past_the_end: float, damping: float, cap: int | None) -> bool:
    """What a cap takes is a chance times a large win, so near a cap the chances must be finer."""
    if cap and size >= cap:
        return past_the_end * exp(-damping * size) < _NEGLIGIBLE_AT_THE_CAP
    return past_the_end < NEGLIGIBLE and not (cap and cap <= 2 * size)


def _cleaned(remainder: list[float], price: Price, damping: float, cap: int | None) -> list[float]:
    """Up to the cap, with 0 for what may be only rounding, or only a larger win wrapped round."""
    size = len(remainder)
    damped = [chance * exp(-damping * win) for win, chance in enumerate(remainder[:cap])]
    noise = max(_ROUNDING * hypot(*damped) / sqrt(size), -3 * min(damped))
    chances = [chance if own > noise else 0.0 for chance, own in zip(remainder, damped, strict=False)]
    wrapped = min(_past_the_end(remainder, price), price.probability - fsum(chances) if cap else 1)
    wrapped *= exp(-damping * size)
    # It would show among the low wins, as a win that cannot happen.
    for win, chance in enumerate(chances[: int(price.win / (price.probability or 1))]):
        if chance < min(wrapped, NEGLIGIBLE):
            chances[win], wrapped = 0.0, wrapped - chance
    return chances


def _completed(
    below_cap: list[float], price: Price, without_bonus: Distribution, cap: int | None
) -> WholeRound:
    """Adds the rounds with no bonus, and puts all that is left at the cap."""
    check_room((len(below_cap) - below_cap.count(0.0)) * _BYTES_A_WIN)
    chances = defaultdict(float, {win: chance for win, chance in enumerate(below_cap) if chance})
    lost = 0.0
    if cap and len(below_cap) == cap and isinstance(price, Moments) and price.largest >= cap:
        chances[cap] = max(0.0, price.probability - fsum(below_cap))
        if price.largest > cap:
            lost = max(0.0, price.win - fsum(win * chance for win, chance in chances.items()))
    for win, chance in without_bonus.chances.items():
        paid = min(win, cap or win)
        chances[paid] += chance
        lost += (win - paid) * chance
    return WholeRound({win: chances[win] for win in sorted(chances) if chances[win]}, lost)

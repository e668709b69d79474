"""Tuning the weights of coins and respins. They move by one amount, so the RTP is solved for."""

from collections.abc import Callable, Sequence
from functools import partial

from py_maths.bonuses.dials import Dial, Turn
from py_maths.core.errors import Place
from py_maths.core.json_data import Json
from py_maths.generation.goal import Goal

_FURTHEST = 4.0
_FIRST_STEP = 0.25
_MOST_TRIES = 30
_SCALES = (1, 10, 100, 1_000, 10_000, 100_000, 1_000_000)


def with_weights_tuned(
    document: Json, origin: Json, dials: Sequence[Dial], goal: Goal, rtp_of: Callable[[Json], float]
) -> Json:
    """The nearest that the dials can come, in the smallest whole numbers that do.

    They always turn from their weights in `origin`, so that one turn after another cannot pile up.
    """
    rtp, tolerance = goal.rtp, goal.tolerance

    def turned(amount: float, scale: int | None = None) -> Json:
        result = document
        for dial in dials:
            for place, weights in dial.turned(origin, Turn(amount, scale)).items():
                result = _with_value(result, place, weights)
        return result

    amount = _root(lambda amount: rtp_of(turned(amount)) - rtp, tolerance)
    reached = rtp_of(turned(amount))
    aim = rtp if abs(reached - rtp) < tolerance else reached
    candidates = map(partial(turned, amount), _SCALES)
    return next((each for each in candidates if abs(rtp_of(each) - aim) <= tolerance), turned(amount))


def _root(gap_at: Callable[[float], float], tolerance: float) -> float:
    """Where a rising gap is zero, or as near as the dial goes. Secants, kept inside what is left."""
    low, high = -_FURTHEST, _FURTHEST
    amount, gap = 0.0, gap_at(0.0)
    guess = -_FIRST_STEP if gap > 0 else _FIRST_STEP
    for _ in range(_MOST_TRIES):
        low, high = (low, amount) if gap > 0 else (amount, high)
        if abs(gap) < tolerance / 4 or low == high:
            break
        if not low < guess < high:
            end = low if gap > 0 else high
            guess = end if abs(end) == _FURTHEST else (low + high) / 2
        new_gap = gap_at(guess)
        slope = (new_gap - gap) / (guess - amount)
        amount, gap = guess, new_gap
        guess = amount - gap / slope if slope > 0 else amount
    return amount


def _with_value(document: Json, place: Place, value: object) -> Json:
    key, *rest = place
    return {**document, str(key): _with_value(document[str(key)], tuple(rest), value) if rest else value}

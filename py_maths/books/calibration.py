"""Changing some chances as little as gives them several known means."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

_PASSES = 12
_LEAST_KEPT = 0.25
"""Of a chance, in one pass, so that none falls to 0."""
_DEPENDENT = 1e-16


class KnownMean(NamedTuple):
    values: Sequence[float]
    """One for each chance."""
    mean: float


def calibrated(chances: Sequence[float], known: Sequence[KnownMean]) -> list[float]:
    """The means come in order of importance: one that cannot be had never spoils an earlier one."""
    fitted = list(chances)
    for _ in range(_PASSES):
        factors = _factors(fitted, known)
        fitted = list(map(mul, fitted, factors))
        if min(factors) > 2 * _LEAST_KEPT:
            break
    return fitted


def _factors(chances: Sequence[float], known: Sequence[KnownMean]) -> list[float]:
    """Each mean is reached along the part of its values that is orthogonal to all those before."""

    def product(one: Sequence[float], other: Sequence[float]) -> float:
        return fsum(map(mul, chances, map(mul, one, other)))

    factors = [1.0] * len(chances)
    directions: list[tuple[Sequence[float], float]] = []
    for values, mean in known:
        direction = values
        for earlier, square in directions:
            direction = _moved(direction, earlier, -product(direction, earlier) / square)
        square = product(direction, direction)
        if square > _DEPENDENT * product(values, values):
            directions.append((direction, square))
            step = (mean - product(factors, values)) / square
            room = (
                (factor - _LEAST_KEPT) / -(step * slope)
                for factor, slope in zip(factors, direction, strict=True)
                if step * slope < 0
            )
            factors = _moved(factors, direction, step * min([1.0, *room]))
    return factors


def _moved(start: Sequence[float], direction: Sequence[float], step: float) -> list[float]:
    return [value + step * slope for value, slope in zip(start, direction, strict=True)]

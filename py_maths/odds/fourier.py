"""Polynomials by their values on a circle, where a product is a product point by point.

The values at the roots of zⁿ = c give the polynomial's remainder by zⁿ − c, and the other way about. That
remainder is the polynomial with its powers from n up wrapped round, and shrunk by c. See docs/pricing.md.
"""

from cmath import rect
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, exp, tau
from operator import add, mul, sub, truediv
from typing import TypeVar

from py_maths.core.memo import Memo

_FEWEST_POINTS = 1_024
_ARC_POINTS = 4_096
"""A long circle is taken an arc at a time, which bounds the memory."""

Points = list[complex]
Number = TypeVar("Number", float, complex)


class Arc:
    """The roots of z^size = c, where c has turned so far round, and |z| is exp(−damping).

    The size is a power of two. Each stage halves it, by zⁿ − c = (z^(n/2) − √c)(z^(n/2) + √c).
    """

    def __init__(self, size: int, turn: float, damping: float) -> None:
        self.size = size
        self._wraps: Memo[int, complex] = Memo(lambda times: _point(size * times * damping, times * turn % 1))
        self._roots: list[Points] = []
        turns = [turn]
        while (half := size // len(turns) // 2) > 0:
            self._roots.append([_point(half * damping, each / 2) for each in turns] * half)
            turns = [each / 2 + side for each in turns for side in (0, 0.5)]

    def points(self) -> Points:
        """In the order of `values`."""
        return [point for root in self._roots[-1] for point in (root, -root)]

    def values(self, terms: Iterable[tuple[int, float]]) -> Points:
        """Of the polynomial with these `(power, coefficient)` terms."""
        size, wraps, points = self.size, self._wraps, [0j] * self.size
        for power, coefficient in terms:
            points[power % size] += coefficient * wraps[power // size]
        for roots in self._roots:
            low, high = points[: size // 2], list(map(mul, points[size // 2 :], roots))
            points[0::2], points[1::2] = map(add, low, high), map(sub, low, high)
        return points

    def remainder(self, values: Points) -> Points:
        """The coefficients of the polynomial that has these values."""
        for roots in reversed(self._roots):
            plus, minus = values[0::2], values[1::2]
            values = [*map(add, plus, minus), *map(truediv, map(sub, plus, minus), roots)]
        return [value / self.size for value in values]


def half_circle(size: int, damping: float) -> Arc:
    """One of each mirrored pair of so many points. A real polynomial's coefficient is a mean over them."""
    return Arc(size // 2, 0.25, damping)


def ever_longer(values_on: Callable[[Arc], Sequence[Points]], damping: float) -> Iterator[list[list[float]]]:
    """The remainders of some real polynomials, each time on a circle of twice as many points."""

    def remainders(size: int, turn: float) -> list[Points]:
        if size <= _ARC_POINTS:
            arc = Arc(size, turn, damping)
            return list(map(arc.remainder, values_on(arc)))
        root = _point(size // 2 * damping, turn / 2)
        halves = zip(remainders(size // 2, turn / 2), remainders(size // 2, turn / 2 + 0.5), strict=True)
        return [_joined(plus, minus, root) for plus, minus in halves]

    size = _FEWEST_POINTS
    known = [[each.real for each in remainder] for remainder in remainders(size, 0)]
    while True:
        yield known
        # The new points come in mirrored pairs, so half of them tell all.
        shrinking = exp(-size // 2 * damping)
        fresh = (
            [*(each.real for each in half), *(each.imag / shrinking for each in half)]
            for half in remainders(size // 2, 0.25)
        )
        known = [_joined(plus, minus, shrinking**2) for plus, minus in zip(known, fresh, strict=True)]
        size *= 2


def _joined(plus: list[Number], minus: list[Number], root: Number) -> list[Number]:
    """The remainder by z²ⁿ − root², from those by zⁿ − root and zⁿ + root."""
    twice_root: Number = root + root
    return [
        *(both / 2 for both in map(add, plus, minus)),
        *(gap / twice_root for gap in map(sub, plus, minus)),
    ]


def _point(damping: float, turn: float) -> complex:
    return rect(exp(-damping), tau * turn)


def circle_size(least: float) -> int:
    """The first of the sizes that `ever_longer` gives to have so many points."""
    return max(_FEWEST_POINTS, 1 << (ceil(least) - 1).bit_length())

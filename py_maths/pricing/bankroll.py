"""How long a bankroll lasts, by the hitting-time theorem. See docs/pricing.md."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from math import ceil, exp, expm1, fsum, log

from py_maths.odds.fourier import Arc, circle_size, half_circle

_STEEPEST = 0.5
"""The most damping a stake. A game that needs more all but never takes the bankroll."""
_GENTLEST = 1e-12
_FINELY, _ROUGHLY = 28, 9
_MAGNIFICATION = 2
_WRAPPED = 16
"""Those two are exponents: by how much rounding may grow, and how little wraps round."""
_MOST_POINTS = 2**16
_MOST_ROUNDS = 10**9
_LAST_SHARE = 0.97
_CURVE_POINTS_A_DOUBLING = 4
_DIGITS = 4

_Ruin = Callable[[int], float]
"""The chance that the bankroll is gone after so many rounds."""


class Bankroll:
    """Each round stakes 1, and `chances` are of each whole number that it can win."""

    def __init__(self, chances: Mapping[int, float], stakes: float) -> None:
        self._chances = chances
        self._stakes = stakes
        self._spans = list(self._doubling_spans())

    def rounds_until(self, share: float) -> int | None:
        """By which that share of sessions have ended. None if so many may never."""
        for span, ruin in self._spans:
            if ruin(span[-1]) >= share:
                return span[bisect_left(span, share, key=ruin)]
        return None

    def curve(self) -> list[tuple[int, float]]:
        """The chance of still playing after each of some numbers of rounds."""
        points = [(ceil(self._stakes) - 1, 1.0)]
        for span, ruin in self._spans:
            for rounds in span[:: -len(span) // _CURVE_POINTS_A_DOUBLING][::-1]:
                points.append((rounds, min(points[-1][1], max(0.0, round(1 - ruin(rounds), _DIGITS)))))
        return points

    def _doubling_spans(self) -> Iterator[tuple[range, _Ruin]]:
        """One circle serves for numbers of rounds that are within a factor of two."""
        least = self._damping_at(0.0, 0.0, _FINELY)
        ever, first = exp(-least * self._stakes), ceil(self._stakes)
        while least < _STEEPEST / 2 and first < _MOST_ROUNDS:
            span = range(first + (first > self._stakes + 1), 2 * first + 1)
            damping = self._damping_at(_MAGNIFICATION / span[-1], least, _ROUGHLY)
            if (damping - least) * _MOST_POINTS < _WRAPPED:
                return
            ruin = self._ruin(half_circle(circle_size(_WRAPPED / (damping - least)), damping))
            yield span, ruin
            if ruin(span[-1]) > _LAST_SHARE * ever:
                return
            first = span[-1]

    def _damping_at(self, growth: float, least: float, halvings: int) -> float:
        """The c above the least at which the mean of exp(c × (1 − win)) rises through exp(growth)."""
        low, high = log(_GENTLEST), log(_STEEPEST)
        for _ in range(halvings):
            damping = least + exp(middle := (low + high) / 2)
            excess = fsum(chance * expm1(damping * (1 - win)) for win, chance in self._chances.items())
            low, high = (low, middle) if excess > expm1(growth) else (middle, high)
        return least + exp(high)

    def _ruin(self, arc: Arc) -> _Ruin:
        """With G the wins' polynomial: the circle's mean of z^stakes (G/z)ⁿ (G − z dG/dz)/(G − z)."""
        points, values = arc.points(), arc.values(self._chances.items())
        slopes = arc.values((win, win * chance) for win, chance in self._chances.items())
        terms = [
            (value / z, z**self._stakes * (value - slope) / (value - z))
            for z, value, slope in zip(points, values, slopes, strict=True)
        ]
        return lambda rounds: sum(ratio**rounds * factor for ratio, factor in terms).real / arc.size

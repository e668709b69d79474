"""The figures that a tuned game must have, and how far some figures are from them."""

from collections.abc import Mapping, Sequence
from math import fsum, inf, log
from typing import NamedTuple

from py_maths.loading.target import Bound

_TINY = 1e-12

Figures = Mapping[str, float]
"""`rtp`, and the figure of each bound by its key."""


class Goal(NamedTuple):
    rtp: float
    tolerance: float
    bounds: Sequence[Bound] = ()
    pull: float = 2.0
    """What a breach of the bounds counts for, against a gap in the RTP."""

    def distance(self, figures: Figures | None) -> float:
        """Zero once the goal is met."""
        return inf if figures is None else self.gap(figures) + self.pull * self.breach(figures)

    def gap(self, figures: Figures) -> float:
        return max(0.0, abs(figures["rtp"] - self.rtp) - self.tolerance)

    def breach(self, figures: Figures) -> float:
        """As ratios, since bounds range from one in two to one in thousands."""
        return fsum(
            abs(log(max(_TINY, figure) / max(_TINY, bound.low if figure < bound.low else bound.high))) + _TINY
            for bound in self.bounds
            if not bound.low <= (figure := figures[bound.key]) <= bound.high
        )

    def breached(self, figures: Figures) -> list[Bound]:
        return [bound for bound in self.bounds if not bound.low <= figures[bound.key] <= bound.high]

    def without(self, bounds: Sequence[Bound]) -> "Goal":
        keys = [bound.key for bound in bounds]
        return self._replace(bounds=[bound for bound in self.bounds if bound.key not in keys])

    def misses(self, figures: Figures) -> list[str]:
        misses = [
            _missed(f"{bound.key}_min", bound.low, figure)
            if (figure := figures[bound.key]) < bound.low
            else _missed(f"{bound.key}_max", bound.high, figure)
            for bound in self.breached(figures)
        ]
        return [*misses, _missed("rtp", self.rtp, figures["rtp"])] if self.gap(figures) else misses


def _missed(key: str, wanted: float, nearest: float) -> str:
    scale, unit = (1, "") if key.startswith("sigma") else (100, "%")
    return f"target.{key} is {wanted * scale:g}{unit}, but the nearest strips give {nearest * scale:g}{unit}"

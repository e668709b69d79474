"""What a game file's `target` asks for, besides its RTP."""

from math import inf
from typing import NamedTuple

from py_maths.core.errors import suggestion
from py_maths.model.file_part import FilePart

TOLERANCE = 0.00005


class Bound(NamedTuple):
    figure: str
    """As the file names it, less `_min` or `_max`: `sigma`, `hit_rate`, `scatter_rtp` or `probability`."""
    bonus: str | None
    low: float
    high: float

    @property
    def key(self) -> str:
        return self.figure if self.bonus is None else f"bonuses.{self.bonus}.{self.figure}"


class Target(NamedTuple):
    bounds: list[Bound]
    tolerance: float | None
    """None where the file leaves it to the default."""
    change: list[str]
    keep: list[str]


def read_target(file: FilePart) -> Target:
    target = file.get("target", {})
    return Target(
        _read_bounds(file),
        target.value.get("tolerance"),
        target.value.get("change", ["strips"]),
        [entry.symbol() for entry in target.get("keep", [])],
    )


def _read_bounds(file: FilePart) -> list[Bound]:
    target = file.get("target", {})
    bounds = [_read_bound(target, figure, None) for figure in ("scatter_rtp", "hit_rate", "sigma")]
    bonuses = file.value.get("bonuses", {})
    for name, entry in target.get("bonuses", {}).items():
        if name not in bonuses:
            raise entry.fault(f"the game has no such bonus. {suggestion(name, bonuses)}")
        bounds.append(_read_bound(entry, "probability", name))
    return [bound for bound in bounds if bound.low > 0 or bound.high < inf]


def _read_bound(part: FilePart, figure: str, bonus: str | None) -> Bound:
    low, high = part.value.get(f"{figure}_min", 0.0), part.value.get(f"{figure}_max", inf)
    if low > high:
        raise part[f"{figure}_min"].fault(f"is above `{figure}_max`. Swap them, or remove one.")
    return Bound(figure, bonus, low, high)

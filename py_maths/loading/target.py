"""The optional bounds of a game file's `target`."""

from math import inf
from typing import NamedTuple

from py_maths.core.errors import suggestion
from py_maths.model.file_part import FilePart


class Bound(NamedTuple):
    key: str
    """As the file names it, less `_min` or `_max`: `hit_rate`, or `bonuses.free.probability`."""
    bonus: str | None
    low: float
    high: float


def read_bounds(file: FilePart) -> list[Bound]:
    target = file.get("target", {})
    bounds = [_read_bound(target, "scatter_rtp", None), _read_bound(target, "hit_rate", None)]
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
    return Bound(figure if bonus is None else f"bonuses.{bonus}.{figure}", bonus, low, high)

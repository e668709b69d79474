"""One reel once the steps have run, with all that the evaluator needs of it."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

from py_maths.model.base_game import View

COUNT_BITS = 8
COUNT_MASK = (1 << COUNT_BITS) - 1
ENOUGH = 1 << COUNT_BITS - 1
"""A count's top bit, which no board has the cells to set unaided."""


class Column:
    __slots__ = (
        "counted",
        "counts",
        "expanded_wild",
        "line_rows",
        "mask",
        "settled",
        "shown",
    )

    settled: View
    """Before expansion."""
    shown: View
    """After expansion."""
    counted: View
    """Where scatters and triggers are counted, with split symbols as what they pay as."""
    expanded_wild: str | None
    line_rows: tuple[int, ...]
    """The row on which each payline crosses this reel."""
    mask: int
    """The runs that this reel carries on, or that are long enough to pay without it."""
    counts: int
    """The count of each symbol, then each area pay's cells, packed so that those of several reels add up."""


class LeanColumn(Column):
    """For a game whose masks take kilobytes each: it keeps the parts of its own, which all columns share."""

    __slots__ = ("_parts",)

    def __init__(self, parts: list[int]) -> None:
        self._parts = parts

    @property
    def mask(self) -> int:  # type: ignore[override]
        return reduce(or_, self._parts)


def head_start(least_by_shift: Mapping[int, int]) -> int:
    """Added to packed counts, it sets the top bit of each that has reached its least."""
    return sum(max(0, ENOUGH - least) << shift for shift, least in least_by_shift.items())

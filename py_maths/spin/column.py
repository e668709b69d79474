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
        "first_paying",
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
    """The pays whose run this reel carries on. Empty once every pay's shortest winning run has passed."""
    first_paying: int
    """The pays whose shortest winning run ends on this reel."""
    counts: int
    """The count of each symbol, then each area pay's cells, packed so that those of several reels add up."""


class LeanColumn(Column):
    """For a game whose masks take kilobytes each: it keeps those of its cells, which all columns share."""

    __slots__ = ("_cell_masks",)

    def __init__(self, cell_masks: list[int]) -> None:
        self._cell_masks = cell_masks

    @property
    def mask(self) -> int:  # type: ignore[override]
        return reduce(or_, self._cell_masks, 0)


def head_start(least_by_shift: Mapping[int, int]) -> int:
    """Added to packed counts, it sets the top bit of each that has reached its least."""
    return sum(max(0, ENOUGH - least) << shift for shift, least in least_by_shift.items())

"""A set of cells as the bits of one number, which makes a cascade or a cluster a few sums and shifts."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from operator import getitem

from py_maths.core.memo import Memo
from py_maths.spin.column import Column
from py_maths.symbols import Cell

CellSet = int

REEL_BITS = 13
"""One more than the most rows, so that the foot of a reel never touches the head of the next."""
WHOLE_REEL = (1 << REEL_BITS) - 1
_COLUMNS_KEPT = 30_000


def cell_set(cells: Iterable[Cell]) -> CellSet:
    return sum(1 << reel * REEL_BITS + row for reel, row in cells)


def cells_in(cells: CellSet) -> list[Cell]:
    """Column by column."""
    found = []
    while cells:
        found.append(divmod((cells & -cells).bit_length() - 1, REEL_BITS))
        cells &= cells - 1
    return found


def clusters_in(cells: CellSet) -> Iterator[CellSet]:
    """The groups that are joined side to side or top to bottom."""
    while cells:
        cluster, grown = 0, cells & -cells
        while grown != cluster:
            cluster = grown
            grown = cells & (grown | grown << 1 | grown >> 1 | grown << REEL_BITS | grown >> REEL_BITS)
        yield cluster
        cells ^= cluster


class CellFinder:
    """Finds the cells that show some symbols."""

    def __init__(self, names: Collection[str], reels: int) -> None:
        self.names = frozenset(names)
        self.on_reel: list[Memo[Column, CellSet]] = [
            Memo(partial(self._find, reel), _COLUMNS_KEPT) for reel in range(reels)
        ]

    def on_board(self, columns: Sequence[Column]) -> CellSet:
        """The columns may stop short of the last reel."""
        return sum(map(getitem, self.on_reel, columns))

    def _find(self, reel: int, column: Column) -> CellSet:
        return cell_set((reel, row) for row, name in enumerate(column.shown) if name in self.names)

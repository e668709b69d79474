"""What a cascading spin keeps of its boards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.spin.cell_sets import CellSet, cells_in
from py_maths.spin.column import Column
from py_maths.symbols import Cell

Bombs = Mapping[Cell, Rational]
"""The factor of each."""


class WonBoard(NamedTuple):
    """A board whose wins were removed."""

    columns: list[Column]
    counts: int
    removed: CellSet
    win: int
    """Before its multiplier, and without any scatter pays."""
    scatter_win: int
    """Those that were paid on it."""


class Chain(NamedTuple):
    won_boards: Sequence[WonBoard] = ()
    leaving_bombs: Sequence[Bombs] = ()
    """For each board, the last too, the bombs that are on no later one. Empty if no board has any."""

    def bombs_by_board(self) -> list[Bombs]:
        """Each bomb is followed back from where it was last seen to where it landed."""
        if not self.leaving_bombs:
            return [{}] * (len(self.won_boards) + 1)
        shown = [self.leaving_bombs[-1]]
        for board, leaving in zip(reversed(self.won_boards), self.leaving_bombs[-2::-1], strict=True):
            origins = _origins(board)
            earlier = {origins[cell]: factor for cell, factor in shown[-1].items() if cell in origins}
            shown.append(dict(sorted({**earlier, **leaving}.items())))
        return shown[::-1]


def _origins(board: WonBoard) -> dict[Cell, Cell]:
    """For each cell of the next board that did not fall in, where it was on this one."""
    removed, origins = cells_in(board.removed), {}
    for reel, column in enumerate(board.columns):
        kept = [(reel, row) for row in range(len(column.shown)) if (reel, row) not in removed]
        origins.update({(reel, row): cell for row, cell in enumerate(kept, len(column.shown) - len(kept))})
    return origins

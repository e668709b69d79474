"""What a reel shows once some of its cells have gone."""

from collections.abc import Sequence
from functools import partial

from py_maths.core.errors import InputError
from py_maths.core.memo import Memo
from py_maths.model.base_game import Strip
from py_maths.model.cascade import MOST_BOARDS
from py_maths.spin.cell_sets import REEL_BITS, WHOLE_REEL, CellSet
from py_maths.spin.column import Column
from py_maths.spin.evaluator import Evaluator

_FALLS_KEPT = 60_000

Pile = tuple[Column, int]
"""What a reel shows, and the earliest stop of its strip that it has shown."""


class EndlessCascadeError(InputError):
    def __str__(self) -> str:
        return (
            f"A spin cascades for {MOST_BOARDS:,} boards without ending. "
            "Mix the strips more, or make wins need more symbols."
        )


def check_chain(won_boards: int) -> None:
    """One more board follows those."""
    if won_boards + 1 >= MOST_BOARDS:
        raise EndlessCascadeError


class Falls:
    def __init__(self, evaluator: Evaluator, strips: Sequence[Strip]) -> None:
        self._evaluator = evaluator
        self._strips = strips
        self.reel_cells = [WHOLE_REEL << reel * REEL_BITS for reel in range(len(strips))]
        self.on_reel: list[Memo[tuple[Pile, CellSet], Pile]] = [
            Memo(partial(self._fall, reel), _FALLS_KEPT) for reel in range(len(strips))
        ]
        """What a pile becomes without some of that reel's cells."""

    def _fall(self, reel: int, key: tuple[Pile, CellSet]) -> Pile:
        (column, top), removed = key
        strip, rows = self._strips[reel].symbols, removed >> reel * REEL_BITS
        kept = [name for row, name in enumerate(column.shown) if not rows >> row & 1]
        fresh = range(top - rows.bit_count(), top)
        view = (*[strip[stop % len(strip)] for stop in fresh], *kept)
        return self._evaluator.columns[reel][view], fresh.start % len(strip)

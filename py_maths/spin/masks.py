"""Bit masks that find the few lines and runs of a board that may win.

A mask has a field for each payline with a bit for each line pay, and above those a bit for each ways or
consecutive pay. If lines pay both ways, their fields come again above those, for the runs from the right.
ANDed along the reels, the masks of a board's columns leave the runs that are long enough to pay.
"""

from collections.abc import Iterable, Sequence

from py_maths.core.memo import Memo
from py_maths.model.base_game import BaseGame, Pay, View


class RunMasks:
    def __init__(self, game: BaseGame, lines: int, line_pays: Sequence[Pay], run_pays: Sequence[Pay]) -> None:
        self._paylines = game.paylines[:lines]
        self._line_pays = line_pays
        self._run_pays = run_pays
        pays, last_reel = [*line_pays, *run_pays], len(game.rows) - 1
        self._matching = {pay.place: game.matching(pay) for pay in pays}
        self._pays_both_ways = game.pays_both_ways
        self.field_width = len(line_pays)
        self.runs_shift = self.field_width * lines
        self._right_shift = self.runs_shift + len(run_pays)
        self.of_cells: Memo[tuple[int, int, str], int] = Memo(lambda cell: self._of_cell(*cell))
        """By reel, row and symbol."""
        self.of_lines_before = [(1 << line * self.field_width) - 1 for line in range(lines + 1)]
        """For each line, and for one past the last."""
        self.every_run = self._mask(range(lines), set(self._matching), set(self._matching))
        paying_by = [
            {pay.place for pay in pays if pay.table.least_count <= length} for length in range(last_reel + 1)
        ]
        self._settled = [
            self._mask(range(lines), paying_by[reel], paying_by[last_reel - reel])
            for reel in range(last_reel + 1)
        ]
        """For each reel, the runs that can pay without reaching it."""

    def parts_of(self, reel: int, view: View) -> list[int]:
        """ORed, they are the runs that a column carries on, and those that have no need of it."""
        settled = self._settled[reel]
        cells = () if settled == self.every_run else enumerate(view)
        return [settled, *[self.of_cells[reel, row, name] for row, name in cells]]

    def from_either_end(self, mask: int) -> int:
        """With the runs from the right laid over those from the left."""
        return mask >> self._right_shift | mask & (1 << self._right_shift) - 1

    def _of_cell(self, reel: int, row: int, name: str) -> int:
        lines = [index for index, line in enumerate(self._paylines) if line[reel] == row]
        places = {place for place, names in self._matching.items() if name in names}
        return self._mask(lines, places, places)

    def _mask(self, lines: Sequence[int], from_left: set[int], from_right: set[int]) -> int:
        """Of the pays at those places."""
        mask = self._on_lines(lines, from_left) | _bits(self._run_pays, from_left) << self.runs_shift
        return mask | self._on_lines(lines, from_right) << self._right_shift if self._pays_both_ways else mask

    def _on_lines(self, lines: Iterable[int], places: set[int]) -> int:
        field = _bits(self._line_pays, places)
        return sum(field << line * self.field_width for line in lines)


def _bits(pays: Sequence[Pay], places: set[int]) -> int:
    return sum((pay.place in places) << index for index, pay in enumerate(pays))

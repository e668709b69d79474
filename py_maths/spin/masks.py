"""Bit masks that find the few lines and runs of a board that may win.

A mask has a field for each payline with a bit for each line pay, and above those a bit for each ways or
consecutive pay. ANDed along the reels, the masks of their columns leave the runs that are still unbroken.
"""

from collections.abc import Iterable, Sequence

from py_maths.core.memo import Memo
from py_maths.model.base_game import BaseGame, Pay


class RunMasks:
    def __init__(self, game: BaseGame, lines: int, line_pays: Sequence[Pay], run_pays: Sequence[Pay]) -> None:
        self._paylines = game.paylines[:lines]
        self._line_pays = line_pays
        self._run_pays = run_pays
        pays = [*line_pays, *run_pays]
        self._matching = {pay.place: game.matching(pay) for pay in pays}
        self.field_width = len(line_pays)
        self.runs_shift = self.field_width * lines
        self.of_cells: Memo[tuple[int, int, str], int] = Memo(lambda cell: self._of_cell(*cell))
        """By reel, row and symbol."""
        self.first_paying = [
            self._mask(range(lines), {pay.place for pay in pays if pay.table.least_count == length})
            for length in range(1, len(game.rows) + 1)
        ]
        """For each reel, the pays whose shortest winning run ends on it."""

    def _of_cell(self, reel: int, row: int, name: str) -> int:
        lines = [index for index, line in enumerate(self._paylines) if line[reel] == row]
        return self._mask(lines, {place for place, names in self._matching.items() if name in names})

    def _mask(self, lines: Iterable[int], places: set[int]) -> int:
        field, runs = (
            sum((pay.place in places) << index for index, pay in enumerate(pays))
            for pays in (self._line_pays, self._run_pays)
        )
        return sum(field << line * self.field_width for line in lines) | runs << self.runs_shift

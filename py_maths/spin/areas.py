"""The `anywhere` and `cluster` pay modes, which count cells and not reels."""

from collections.abc import Sequence

from py_maths.model.base_game import BaseGame, Pay
from py_maths.spin.cell_sets import CellFinder, CellSet, clusters_in
from py_maths.spin.column import Column

AreaWin = tuple[int, CellSet]
"""An amount, and the cells that win it."""


class AreaPay:
    """One `anywhere` or `cluster` entry of the paytable."""

    def __init__(self, game: BaseGame, pay: Pay) -> None:
        self.pay = pay
        self.matching = CellFinder(game.matching(pay), len(game.rows))
        self.own = CellFinder(game.forms_of(pay.symbol), len(game.rows))
        self.amounts = [int(pay.table.at(count)) for count in range(sum(game.rows) + 1)]
        """By the number of cells."""

    def read(self, columns: Sequence[Column]) -> list[AreaWin]:
        cells = self.matching.on_board(columns)
        if self.pay.mode == "cluster":
            return self.winning_clusters(cells, self.own.on_board(columns))
        amount = self.amounts[cells.bit_count()]
        return [(amount, cells)] if amount else []

    def winning_clusters(self, matching: CellSet, own: CellSet) -> list[AreaWin]:
        return [
            (amount, cluster)
            for cluster in clusters_in(matching)
            if (amount := self.amounts[cluster.bit_count()]) and cluster & own
        ]

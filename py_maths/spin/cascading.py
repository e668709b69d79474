"""Playing a spin that cascades: pay, remove the wins, drop the rest, and go again."""

from collections.abc import Sequence
from copy import copy
from operator import getitem

from py_maths.core.draws import Draws
from py_maths.core.memo import Memo
from py_maths.model.base_game import Strip
from py_maths.model.cascade import MOST_BOARDS, Cascade, Multipliers, multiplier_on
from py_maths.spin.cell_sets import CellFinder, CellSet, cells_in
from py_maths.spin.chains import Bombs, Chain, WonBoard
from py_maths.spin.column import COUNT_MASK, Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.falls import Falls, check_chain
from py_maths.spin.gauges import Gauge
from py_maths.spin.spinner import Spin, Spinner
from py_maths.symbols import Walker

_NO_CHAIN = Chain()


class CascadingSpinner(Spinner):
    def __init__(self, evaluator: Evaluator, strips: Sequence[Strip], cascade: Cascade) -> None:
        super().__init__(evaluator, strips)
        game = evaluator.game
        self.multipliers = cascade.multipliers
        self.removes_scatters = cascade.removes_scatters
        self._falls = Falls(evaluator, strips)
        self._bombs = CellFinder(game.bombs, len(strips))
        self._bomb_fields = sum(
            COUNT_MASK << evaluator.count_shifts[name]
            for name in {game.symbols[name].pays_as for name in game.bombs}
        )
        self._by_multipliers: Memo[Multipliers, CascadingSpinner] = Memo(self._with_multipliers)

    def with_multipliers(self, multipliers: Multipliers) -> "CascadingSpinner":
        return self if multipliers == self.multipliers else self._by_multipliers[multipliers]

    def ceiling(self) -> int:
        game = self.evaluator.game
        bombs = sum(game.rows) * max((max(factors.options) for factors in game.bombs.values()), default=0)
        return int(super().ceiling() * MOST_BOARDS * max(1, *self.multipliers) * max(1, bombs))

    def spin(self, draws: Draws, walkers: Sequence[Walker] = ()) -> Spin:
        stops = draws.choose_each(self.reels)
        won_boards, columns, counts, scatter_win, lines = self._run_down(stops)
        if not won_boards and not counts & self._bomb_fields:
            return Spin(self, stops, walkers, (), columns, scatter_win, scatter_win, 0, counts, _NO_CHAIN)
        win, every_count = 0, counts
        for place, board in enumerate(won_boards):
            win += int(board.win * multiplier_on(self.multipliers, place))
            scatter_win += board.scatter_win
            every_count |= board.counts
        bombs: list[Bombs] = []
        if every_count & self._bomb_fields:
            bombs = [self._drawn_bombs(board.columns, board.removed, draws) for board in won_boards]
            bombs.append(self._drawn_bombs(columns, ~0, draws))
            win = int(win * (sum(bombs[-1].values()) or 1))
        chain = Chain(won_boards, bombs)
        return Spin(self, stops, walkers, (), columns, win + scatter_win, scatter_win, lines, counts, chain)

    def ends_showing(self, stops: list[int], gauge: Gauge, least: int) -> bool:
        _, columns, counts, _, _ = self._run_down(stops)
        # The packed counts are far quicker than the gauge, and nearly always say no.
        in_view = sum(self.evaluator.count_of(symbol, counts) for symbol in gauge.symbols)
        return in_view >= least and gauge.on_board(columns) >= least

    def _run_down(self, stops: list[int]) -> tuple[list[WonBoard], list[Column], int, int, int]:
        """The boards that win; the last one's columns, counts and scatter win; the first's winning lines."""
        evaluate = self.evaluator.evaluate
        columns = list(map(getitem, self._columns_by_stop or self._compile_stops(), stops))
        win, scatter_win, lines, counts, cells = evaluate(columns)
        won_boards: list[WonBoard] = []
        piles = list(zip(columns, self.strip_stops(stops), strict=True)) if cells else []
        while cells:
            paid_scatters = scatter_win if self.removes_scatters else 0
            won_boards.append(WonBoard(columns, counts, cells, win - scatter_win, paid_scatters))
            check_chain(len(won_boards))
            piles = [
                fallen[pile, removed] if (removed := cells & reel) else pile
                for pile, fallen, reel in zip(piles, self._falls.on_reel, self._falls.reel_cells, strict=True)
            ]
            columns = [column for column, _ in piles]
            win, scatter_win, _, counts, cells = evaluate(columns)
        return won_boards, columns, counts, scatter_win, lines

    def _drawn_bombs(self, columns: Sequence[Column], among: CellSet, draws: Draws) -> Bombs:
        """A factor has no effect until its bomb's last board, so it is drawn there and followed back."""
        factors = self.evaluator.game.bombs
        cells = cells_in(self._bombs.on_board(columns) & among)
        return {(reel, row): factors[columns[reel].shown[row]].draw(draws) for reel, row in cells}

    def _with_multipliers(self, multipliers: Multipliers) -> "CascadingSpinner":
        spinner = copy(self)
        spinner.multipliers = multipliers
        return spinner

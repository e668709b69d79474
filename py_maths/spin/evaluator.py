"""What a board wins. Most lines and pays lose, so only the few that may not are read."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial, reduce
from math import prod
from operator import or_

from py_maths.core.memo import Memo
from py_maths.core.money import Rational, exact
from py_maths.model.base_game import (
    AREA_MODES,
    CREDIT_MODES,
    RUN_MODES,
    BaseGame,
    CountTable,
    Pay,
    PayMode,
    View,
)
from py_maths.model.coins import top_value
from py_maths.spin.areas import AreaPay
from py_maths.spin.cell_sets import CellFinder, CellSet, cell_set
from py_maths.spin.column import COUNT_BITS, COUNT_MASK, ENOUGH, Column, LeanColumn, head_start
from py_maths.spin.lines import LineNode, LineReader, LineWin, TailReader, paid_both_ways
from py_maths.spin.masks import RunMasks
from py_maths.spin.runs import RunPay

_COLUMNS_KEPT = 5_000
_CASCADING_COLUMNS_KEPT = 30_000
_MOST_MASK_BITS_KEPT = 4_096

Evaluation = tuple[int, int, int, int, CellSet]
"""The win before any collect, the scatters' part of it, the winning lines, the packed counts, and the cells
that a cascade would remove."""


class Evaluator:
    """Amounts are in units, of which the total bet has `units`, so that every win is whole."""

    def __init__(self, game: BaseGame, lines: int, units: int, mode: PayMode | None) -> None:
        self.game = game
        self.units = units
        self.mode = mode
        self._cascades = game.cascade is not None
        self.paylines = game.paylines[:lines]
        self.pays = [_in_units(pay, units, game.credits_at(lines)) for pay in game.pays_in(mode)]
        self.line_pays = [pay for pay in self.pays if pay.mode == "line"]
        self.line_start = LineReader(game, self.line_pays).start
        self.tail_start = TailReader(game, self.line_pays).start if game.pays_both_ways else None
        self.run_pays = [RunPay(game, pay) for pay in self.pays if pay.mode in RUN_MODES]
        self.area_pays = [AreaPay(game, pay) for pay in self.pays if pay.mode in AREA_MODES]
        self.scatter_pays = [pay for pay in self.pays if pay.mode == "scatter"]
        self.masks = RunMasks(game, len(self.paylines), self.line_pays, [run.pay for run in self.run_pays])
        reels, kept = range(len(game.rows)), _CASCADING_COLUMNS_KEPT if game.cascade else _COLUMNS_KEPT
        self.columns: list[Memo[View, Column]] = [Memo(partial(self._column, reel), kept) for reel in reels]

        self.count_shifts = {name: index * COUNT_BITS for index, name in enumerate(game.symbols)}
        self.areas_by_shift = {
            (len(game.symbols) + index) * COUNT_BITS: area for index, area in enumerate(self.area_pays)
        }
        self._area_counts = {
            name: sum(
                1 << shift for shift, area in self.areas_by_shift.items() if name in area.matching.names
            )
            for name in game.symbols
        }
        self._head_start = head_start(
            {shift: area.pay.table.least_count for shift, area in self.areas_by_shift.items()}
        )
        self._enough = sum(ENOUGH << shift for shift in self.areas_by_shift)
        self._scatter_fields = sum(COUNT_MASK << self.count_shifts[pay.symbol] for pay in self.scatter_pays)
        self._scatter_wins: Memo[int, int] = Memo(self._scatter_win, _COLUMNS_KEPT)
        self._removed_scatters = [
            (pay, CellFinder(game.forms_of(pay.symbol), len(reels)))
            for pay in self.scatter_pays
            if game.cascade and game.cascade.removes_scatters
        ]
        self._line_rows = [tuple(line[reel] for line in self.paylines) for reel in reels]
        self._line_cells: Memo[int, list[CellSet]] = Memo(self._cells_along)

    def evaluate(self, columns: Sequence[Column]) -> Evaluation:
        candidates, counts = self.masks.every_run, 0
        for column in columns:
            candidates &= column.mask
            counts += column.counts

        win, winning_lines, cells = self._read_candidates(columns, candidates) if candidates else (0, 0, 0)
        enough = self._enough and (counts + self._head_start) & self._enough
        while enough:
            top_bit = enough.bit_length() - 1
            for amount, area in self.areas_by_shift[top_bit + 1 - COUNT_BITS].read(columns):
                win += amount
                cells |= area
            enough ^= 1 << top_bit

        scatters = counts & self._scatter_fields
        scatter_win = self._scatter_wins[scatters] if scatters else 0
        if scatter_win and self._removed_scatters:
            cells |= self._scatter_cells(columns)
        return win + scatter_win, scatter_win, winning_lines, counts, cells

    def count_of(self, symbol: str, counts: int) -> int:
        return counts >> self.count_shifts[symbol] & COUNT_MASK

    def line_wins(self, columns: Sequence[Column], line: int) -> tuple[LineWin, LineWin]:
        """From the left, and from the right."""
        left = _read_line(self.line_start, columns, line)
        if self.tail_start is None:
            return left.win, LineWin()
        return paid_both_ways(left, _read_line(self.tail_start, columns, line))

    def ceiling(self) -> int:
        """No board wins more than this."""
        game, symbols, reels = self.game, self.game.symbols.values(), len(self.game.rows)
        largest = max(1, *(symbol.multiplier for symbol in symbols))
        factor = largest * reels if game.factor_rule == "add" else largest**reels
        ways = prod(rows * max(symbol.split_count for symbol in symbols) for rows in game.rows)
        most = {
            "line": len(self.paylines) * factor * (2 if game.pays_both_ways else 1),
            "ways": ways * factor,
            "consecutive": factor,
            "scatter": 1,
            "anywhere": 1,
            "cluster": sum(game.rows),
        }
        pairs = sum(game.rows) ** 2
        collected = sum(top_value(collect.of.coins) * self.units * pairs for collect in game.collects)
        return int(sum(max(pay.table.amounts) * most[pay.mode] for pay in self.pays) + collected)

    def _read_candidates(self, columns: Sequence[Column], candidates: int) -> tuple[int, int, CellSet]:
        """Their win, how many lines win, and their cells."""
        masks = self.masks
        win = winning_lines = cells = 0
        if self.tail_start:
            candidates = masks.from_either_end(candidates)
        if self.run_pays:
            win, cells = self._read_runs(columns, candidates >> masks.runs_shift)
            candidates &= masks.of_lines_before[-1]
        while candidates:
            line = (candidates.bit_length() - 1) // masks.field_width
            candidates &= masks.of_lines_before[line]
            if self.tail_start:
                amount, own_cells = self._read_both_ways(columns, line)
            else:
                end = _read_line(self.line_start, columns, line)
                amount = end.amount
                own_cells = self._line_cells[line][end.length] if self._cascades else 0
            if amount:
                win += amount
                winning_lines += 1
                cells |= own_cells
        return win, winning_lines, cells

    def _read_runs(self, columns: Sequence[Column], candidates: int) -> tuple[int, CellSet]:
        board = [column.shown for column in columns]
        win = cells = 0
        while candidates:
            index = candidates.bit_length() - 1
            candidates ^= 1 << index
            run = self.run_pays[index]
            amount, length = run.read(board)
            win += amount
            if amount and self._cascades:
                cells |= run.matching.on_board(columns[:length])
        return win, cells

    def _read_both_ways(self, columns: Sequence[Column], line: int) -> tuple[int, CellSet]:
        (left, right), first = self.line_wins(columns, line), self._line_cells[line]
        return left.amount + right.amount, first[left.length] | first[-1] ^ first[-1 - right.length]

    def _cells_along(self, line: int) -> list[CellSet]:
        """Those of a run from the left, by its length."""
        rows = self.paylines[line]
        return [cell_set(enumerate(rows[:length])) for length in range(len(rows) + 1)]

    def _column(self, reel: int, settled: View) -> Column:
        symbols = self.game.symbols
        wild = next((name for name in settled if reel in symbols[name].expands_on), None)
        shown = settled if wild is None else (wild,) * len(settled)
        column = self._masked_column(reel, shown)
        column.expanded_wild, column.settled, column.shown = wild, settled, shown
        counted = settled if self.game.counts_before_expansion else shown
        column.counted = tuple(symbols[name].pays_as for name in counted)
        column.line_rows = self._line_rows[reel]
        column.counts = sum(1 << self.count_shifts[name] for name in column.counted)
        column.counts += sum(map(self._area_counts.__getitem__, shown))
        return column

    def _masked_column(self, reel: int, shown: View) -> Column:
        parts = self.masks.parts_of(reel, shown)
        if self.masks.every_run.bit_length() > _MOST_MASK_BITS_KEPT:
            return LeanColumn(parts)
        column = Column()
        column.mask = reduce(or_, parts)
        return column

    def _scatter_win(self, counts: int) -> int:
        return int(sum(pay.table.at(self.count_of(pay.symbol, counts)) for pay in self.scatter_pays))

    def _scatter_cells(self, columns: Sequence[Column]) -> CellSet:
        in_view = ((pay, finder.on_board(columns)) for pay, finder in self._removed_scatters)
        return sum(cells for pay, cells in in_view if pay.table.at(cells.bit_count()))


def _read_line(node: LineNode, columns: Sequence[Column], line: int) -> LineNode:
    for column in columns:
        try:
            node = node.known[column.shown[column.line_rows[line]]]
        except KeyError:
            node = node.after(column.shown[column.line_rows[line]])
    return node


def _in_units(pay: Pay, units: int, credits_bet: Rational) -> Pay:
    divisor = credits_bet if pay.mode in CREDIT_MODES else 1
    entries = tuple((count, exact(Fraction(amount * units, divisor))) for count, amount in pay.table.entries)
    return pay._replace(table=CountTable(entries))

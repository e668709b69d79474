"""What a board wins.

Most lines lose, so the evaluator first ANDs bit masks along the reels to find the few that may not,
and reads only those. A mask has a field for each payline with a bit for each line pay, and above
those a bit for each ways or consecutive pay.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial, reduce
from math import prod
from operator import or_

from py_maths.core.memo import Memo
from py_maths.core.money import Rational, exact
from py_maths.model.base_game import CREDIT_MODES, BaseGame, CountTable, Pay, PayMode, View
from py_maths.model.coins import top_value
from py_maths.spin.lines import LineNode, LineReader
from py_maths.spin.runs import RunPay

_COLUMNS_KEPT = 5_000
_MOST_MASK_BITS_KEPT = 4_096
_COUNT_BITS = 8
COUNT_MASK = (1 << _COUNT_BITS) - 1


class Column:
    """One reel once the steps have run, with all that the evaluator needs of it."""

    __slots__ = ("counted", "counts", "expanded_wild", "first_paying", "line_rows", "mask", "shown")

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
    """The count of each symbol, packed so that those of several reels add up."""


class _LeanColumn(Column):
    """For a game whose masks take kilobytes each: it keeps those of its cells, which all columns share."""

    __slots__ = ("_cell_masks",)

    def __init__(self, cell_masks: list[int]) -> None:
        self._cell_masks = cell_masks

    @property
    def mask(self) -> int:  # type: ignore[override]
        return reduce(or_, self._cell_masks, 0)


class Evaluator:
    """Amounts are in units, of which the total bet has `units`, so that every win is whole."""

    def __init__(self, game: BaseGame, lines: int, units: int, mode: PayMode | None) -> None:
        self.game = game
        self.units = units
        self.mode = mode
        self.paylines = game.paylines[:lines]
        self.pays = [_in_units(pay, units, game.credits_at(lines)) for pay in game.pays_in(mode)]
        self.line_tables = {pay.symbol: pay.table for pay in self.pays if pay.mode == "line"}
        self.line_start = LineReader(game, self.line_tables).start
        self.run_pays = [RunPay(game, pay) for pay in self.pays if pay.mode in ("ways", "consecutive")]
        self.scatter_pays = [pay for pay in self.pays if pay.mode == "scatter"]
        self.columns: list[Memo[View, Column]] = [
            Memo(partial(self._column, reel), _COLUMNS_KEPT) for reel in range(len(game.rows))
        ]

        self.count_shifts = {name: index * _COUNT_BITS for index, name in enumerate(game.symbols)}
        self._scatter_fields = sum(COUNT_MASK << self.count_shifts[pay.symbol] for pay in self.scatter_pays)
        self._scatter_wins: Memo[int, int] = Memo(self._scatter_win, _COLUMNS_KEPT)
        self._line_rows = [tuple(line[reel] for line in self.paylines) for reel in range(len(game.rows))]
        self._field_width = len(self.line_tables)
        self._runs_shift = self._field_width * len(self.paylines)
        self._cell_masks: Memo[tuple[int, int, str], int] = Memo(lambda cell: self._cell_mask(*cell))
        self._first_paying = [self._paying_from(reel + 1) for reel in range(len(game.rows))]

    def evaluate(self, columns: Sequence[Column]) -> tuple[int, int, int, int]:
        """The win before any collect, the scatters' part of it, the winning lines, and the packed counts."""
        alive, candidates, counts = -1, 0, 0
        for column in columns:
            alive &= column.mask
            candidates |= alive & column.first_paying
            counts += column.counts

        scatters = counts & self._scatter_fields
        win = scatter_win = self._scatter_wins[scatters] if scatters else 0
        winning_lines = 0
        while candidates:
            bit = candidates.bit_length() - 1
            if bit >= self._runs_shift:
                win += self.run_pays[bit - self._runs_shift].read([column.shown for column in columns])[0]
            else:
                line = bit // self._field_width
                bit = line * self._field_width
                if amount := self.read_line(columns, line).amount:
                    win += amount
                    winning_lines += 1
            candidates &= (1 << bit) - 1
        return win, scatter_win, winning_lines, counts

    def read_line(self, columns: Sequence[Column], line: int) -> LineNode:
        node = self.line_start
        for column in columns:
            symbol = column.shown[column.line_rows[line]]
            try:
                node = node.known[symbol]
            except KeyError:
                node = node.after(symbol)
        return node

    def ceiling(self) -> int:
        """No board wins more than this."""
        symbols = self.game.symbols.values()
        factor = max(1, *(symbol.multiplier for symbol in symbols)) ** len(self.game.rows)
        ways = prod(rows * max(symbol.split_count for symbol in symbols) for rows in self.game.rows)
        most = {
            "line": len(self.paylines) * factor,
            "ways": ways * factor,
            "consecutive": factor,
            "scatter": 1,
        }
        pairs = sum(self.game.rows) ** 2
        collected = sum(top_value(collect.of.coins) * self.units * pairs for collect in self.game.collects)
        return int(sum(max(pay.table.amounts) * most[pay.mode] for pay in self.pays) + collected)

    def _column(self, reel: int, settled: View) -> Column:
        symbols = self.game.symbols
        wild = next((name for name in settled if reel in symbols[name].expands_on), None)
        shown = settled if wild is None else (wild,) * len(settled)
        column = self._masked_column(reel, shown)
        column.expanded_wild, column.shown = wild, shown
        counted = settled if self.game.counts_before_expansion else shown
        column.counted = tuple(symbols[name].pays_as for name in counted)
        column.line_rows = self._line_rows[reel]
        column.counts = sum(1 << self.count_shifts[name] for name in column.counted)
        column.first_paying = self._first_paying[reel]
        return column

    def _masked_column(self, reel: int, shown: View) -> Column:
        cells = enumerate(shown) if any(self._first_paying[reel:]) else ()
        cell_masks = [self._cell_masks[reel, row, name] for row, name in cells]
        if self._runs_shift > _MOST_MASK_BITS_KEPT:
            return _LeanColumn(cell_masks)
        column = Column()
        column.mask = reduce(or_, cell_masks, 0)
        return column

    def _cell_mask(self, reel: int, row: int, name: str) -> int:
        symbols = self.game.symbols
        lines = [index for index, line in enumerate(self.paylines) if line[reel] == row]
        return self._mask(lines, [pay for pay in self.pays if symbols[name].matches(symbols[pay.symbol])])

    def _paying_from(self, length: int) -> int:
        pays = [pay for pay in self.pays if pay.table.least_count == length]
        return self._mask(range(len(self.paylines)), pays)

    def _mask(self, lines: Sequence[int], pays: list[Pay]) -> int:
        line_symbols = [pay.symbol for pay in pays if pay.mode == "line"]
        field = _bits(symbol in line_symbols for symbol in self.line_tables)
        runs = _bits(run.pay in pays for run in self.run_pays)
        return sum(field << line * self._field_width for line in lines) | runs << self._runs_shift

    def _scatter_win(self, counts: int) -> int:
        shifts = self.count_shifts
        return int(sum(pay.table.at(counts >> shifts[pay.symbol] & COUNT_MASK) for pay in self.scatter_pays))


def _bits(flags: Iterator[bool]) -> int:
    return sum(flag << index for index, flag in enumerate(flags))


def _in_units(pay: Pay, units: int, credits_bet: Rational) -> Pay:
    divisor = credits_bet if pay.mode in CREDIT_MODES else 1
    entries = tuple((count, exact(Fraction(amount * units, divisor))) for count, amount in pay.table.entries)
    return pay._replace(table=CountTable(entries))

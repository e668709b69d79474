"""The formulas of a whole paid spin: each combination's hits and return."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby, zip_longest
from typing import NamedTuple

from py_maths.core.money import exact
from py_maths.documents.formulas import (
    Formula,
    Term,
    call,
    compared,
    divided,
    either,
    product,
)
from py_maths.documents.quantities import AMOUNT, COUNT, ODDS, PERCENT, Quantity
from py_maths.documents.sheets import Row, Sheet
from py_maths.model.base_game import CREDIT_MODES, RUN_MODES, BaseGame, Pay
from py_maths.reports.workbook.live.board import Board
from py_maths.reports.workbook.live.in_view import boards_by_count, count_hits, in_view_sheet
from py_maths.reports.workbook.live.lines import line_hits
from py_maths.reports.workbook.live.paying import Hits, Paying
from py_maths.reports.workbook.live.runs import run_hits, runs_sheet
from py_maths.reports.workbook.paytable import BY_LENGTH, PayCells, names_of
from py_maths.reports.workbook.strips import StripSet

HEADERS = ("No.", "Symbol", "Mode", "Count", "Pay", "Hits", "Pays made", "Odds", "Return")


class LiveRow(NamedTuple):
    paying: Paying
    row: Row


class LiveSpin:
    """It adds a row to `combinations` for each count of each entry, but for clusters."""

    def __init__(
        self, game: BaseGame, lines: int, cost: float, strips: StripSet, pays: PayCells, combinations: Sheet
    ) -> None:
        self._board = board = Board(game, strips)
        self.cycle = board.cycle
        self._runs, self._in_view = runs_sheet(board), in_view_sheet(board)
        self.boards_by_count = cache(partial(boards_by_count, board, self._in_view))
        self._line_sheets: list[Sheet] = []
        board.cycle_sheet.start("Stake", ["", "Value"], "A return is pay × pays made ÷ cycle ÷ the stake.")
        credits_bet = board.cycle_sheet.row("Credits in a total bet").put(game.credits_at(lines), AMOUNT)
        self.cost = board.cycle_sheet.row("Total bets staked").put(exact(cost), AMOUNT)
        self.rows: list[LiveRow] = []
        for pay in game.pays:
            if pay.mode != "cluster":
                self._add_rows(pay, pays, combinations)
        hits = dict(self._hits(lines))
        for paying, row in self.rows:
            is_paid = compared(paying.amount, ">", 0)
            wins = row.put(product(is_paid, hits[paying.number].wins), COUNT)
            own = hits[paying.number]
            made = board.put(row, wins if own.pays is own.wins else product(is_paid, own.pays))
            row.put(self.odds_of(wins), ODDS)
            stake = product(self.cost, credits_bet if paying.pay.mode in CREDIT_MODES else 1)
            row.put(divided(product(paying.amount, made), product(self.cycle, stake)), PERCENT)

    def odds_of(self, hits: Formula) -> Formula:
        return either(compared(hits, ">", 0), divided(self.cycle, hits), "–")

    def faults(self) -> Term:
        return self._board.faults()

    def sheets(self) -> list[Sheet]:
        counted = [sheet for sheet in (self._runs, self._in_view) if sheet.tables[0].rows]
        return [self._board.cycle_sheet, *self._line_sheets, *counted, self._board.stops_sheet]

    def _add_rows(self, pay: Pay, pays: PayCells, sheet: Sheet) -> None:
        rows = self._board.game.rows
        most = len(rows) if pay.mode in BY_LENGTH else sum(rows)
        cells = {count: cell for count, cell in pays[pay.place].items() if count <= most}
        amount: Term = 0
        for (least, cell), past in zip_longest(cells.items(), list(cells)[1:]):
            number = len(self.rows) + 1
            last = most if past is None else past - 1
            count = Quantity(least, COUNT) if least == last else f"{least}–{last}" if past else f"{least}+"
            row = sheet.row(Quantity(number, COUNT), names_of(pay), pay.mode, count)
            amount = row.put(either(call("ISNUMBER", [cell], cell.value is not None), cell, amount), AMOUNT)
            self.rows.append(LiveRow(Paying(number, pay, least, past, amount), row))

    def _hits(self, lines: int) -> Iterator[tuple[int, Hits]]:
        def numbered(rows: Sequence[Paying], hits: Iterable[Hits]) -> Iterator[tuple[int, Hits]]:
            return zip((row.number for row in rows), hits, strict=True)

        payings = [paying for paying, _ in self.rows]
        if on_lines := [paying for paying in payings if paying.pay.mode == "line"]:
            hits, self._line_sheets = line_hits(self._board, lines, on_lines)
            yield from numbered(on_lines, hits)
        for pay, group in groupby(payings, lambda paying: paying.pay):
            rows = list(group)
            if pay.mode in RUN_MODES:
                yield from numbered(rows, run_hits(self._board, self._runs, rows))
            elif pay.mode != "line":
                yield from numbered(rows, count_hits(self._board, self._in_view, rows))

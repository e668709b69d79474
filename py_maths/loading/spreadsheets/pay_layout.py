"""Finding the pays among pasted cells. What could be a pay is either read or refused, and never skipped."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from py_maths.core.errors import InputError, quoted
from py_maths.loading.spreadsheets.amounts import Written, is_amount, is_no_amount, read_amounts
from py_maths.loading.spreadsheets.grid import Grid, Line
from py_maths.loading.spreadsheets.headings import heads_an_index, is_number
from py_maths.loading.spreadsheets.symbol_names import SymbolNames, folded
from py_maths.model.base_game import PAY_MODES

_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNT = re.compile(
    rf"(?:pays?(?:for)?|any)?[x×]?(?P<count>[1-9]\d{{0,2}}|{'|'.join(_NUMBER_WORDS)})(?:(?:[-–]|to)\d+)?"
    r"(?:[.,]00?)?(?:[x×+]|ormore)?-?(?:of-?a-?kind|oak|kind|inarow|symbols?|reels?|er)?"
)
_MEANT_AS_NUMBER = re.compile(r"\d|^#")
_HEAD_THEM = "Head each column of pays with its count, such as 3, x3 or 3 of a kind."


class PastedPay(NamedTuple):
    symbol: str
    cell: str
    """Where its symbol stands."""
    mode: str | None
    pay: dict[int, float]


UsualCounts = Callable[[int], list[int] | None]
"""The rising counts that so many columns with no headings stand for, if the game makes that plain."""


def pays_in(grid: Grid, symbols: SymbolNames, usual_counts: UsualCounts) -> list[PastedPay]:
    def likelihood(line: tuple[Grid, int]) -> tuple[int, bool, int]:
        """Words count before numbers, since the 10 in "Wild 10 50" is a pay, and not the symbol Ten."""
        each, column = line
        known = symbols.among(each.columns[column].values())
        return len({text for text in known if not is_number(text)}), not each.is_turned, len(known)

    lines = [(each, column) for each in (grid, grid.turned) for column in each.columns]
    best = max(lines, key=likelihood, default=None)
    if best is None or not symbols.among(best[0].columns[best[1]].values()):
        raise InputError("The paste has no symbol of this game. Copy the symbols' names with their pays.")
    return _Table(*best, symbols).pays(usual_counts)


def _count_in(text: str) -> int | None:
    if not (match := _COUNT.fullmatch(folded(text))):
        return None
    count = match["count"]
    return int(count) if count.isdigit() else _NUMBER_WORDS.index(count) + 1


class _Table:
    """A grid with its symbols down the column `key`."""

    def __init__(self, grid: Grid, key: int, symbols: SymbolNames) -> None:
        self._grid, self._key, self._symbols = grid, key, symbols
        first = min(row for row, text in grid.columns[key].items() if text in symbols)
        self._above = [row for row in grid.rows if row < first]
        self._body = [row for row in grid.rows if row >= first]

    def pays(self, usual_counts: UsualCounts) -> list[PastedPay]:
        header = self._header()
        columns = self._columns_of_pays(self._grid.rows[header] if header else {})
        counts = self._counts(header, columns) if header else None
        if counts:
            columns.sort(key=counts.__getitem__)
        rows = [row for row in self._body if self._written(row, columns)]
        if not rows:
            raise InputError("The paste has no pays. Copy the symbols' names with their pays.")
        if not header and all(is_number(self._grid.rows[row].get(self._key, "0")) for row in rows):
            cell = self._grid.cell_name(rows[0], self._key)
            raise InputError(f"Cell {cell} could be a pay or a symbol. Copy the names and headings too.")
        names = [self._symbol(row) for row in rows]
        written = [self._written(row, columns) for row in rows]
        amounts = read_amounts([list(cells.values()) for cells in written])
        pays = [dict(zip(cells, own, strict=True)) for cells, own in zip(written, amounts, strict=True)]
        counts = counts or self._unheaded_counts(columns, rows[0], pays, usual_counts)
        return [
            PastedPay(
                name,
                self._grid.cell_name(row, self._key),
                self._mode(row),
                dict(sorted((counts[column], amount) for column, amount in pay.items())),
            )
            for name, row, pay in zip(names, rows, pays, strict=True)
        ]

    def _header(self) -> int | None:
        """The row of counts. Any other above the symbols that has amounts is of an unknown symbol."""
        beside = {row: self._beside(row).values() for row in self._above}
        headers = [row for row, texts in beside.items() if self._is_header(row, list(texts))]
        for row, texts in beside.items():
            if row not in headers[:1] and any(map(is_amount, texts)):
                self._symbol(row)
        wordy = [row for row in self._above if len(self._grid.rows[row]) > 1]
        return next(iter(headers + wordy[-1:]), None)

    def _is_header(self, row: int, texts: list[str]) -> bool:
        counts = list(filter(None, map(_count_in, texts)))
        if not counts or any(is_amount(text) and not _count_in(text) for text in texts):
            return False
        corner = self._grid.rows[row].get(self._key)
        if corner is None or not all(map(is_number, filter(_count_in, texts))):
            return True
        # Under a misspelt symbol, 5 10 25 are pays. Counts rise by small steps.
        steps = [abs(after - before) for before, after in pairwise(counts)]
        is_headed = bool(re.search(r"symbol|name|count|kind|pay", folded(corner)))
        return is_headed or (set(steps) == {1} and not self._symbols.resembles(corner))

    def _beside(self, row: int) -> Line:
        return {column: text for column, text in self._grid.rows[row].items() if column != self._key}

    def _columns_of_pays(self, headings: Line) -> list[int]:
        def holds_pays(column: int) -> bool:
            heading, cells = headings.get(column, ""), self._grid.columns[column]
            texts = [cells[row] for row in self._body if row in cells]
            if _count_in(heading) or heads_an_index(heading):
                return not heads_an_index(heading)
            repeats_symbols = len(self._symbols.among(texts)) == len(texts) and not all(map(is_number, texts))
            is_of_dashes = not headings and any(map(is_no_amount, texts))
            return not repeats_symbols and (is_of_dashes or any(map(_MEANT_AS_NUMBER.search, texts)))

        return [column for column in self._grid.columns if column != self._key and holds_pays(column)]

    def _counts(self, header: int, columns: list[int]) -> dict[int, int]:
        counts: dict[int, int] = {}
        for column in columns:
            text, cell = self._grid.rows[header].get(column, ""), self._grid.cell_name(header, column)
            count = _count_in(text)
            if count is None:
                found = f"holds {quoted(text)}, which is not a count" if text else "is blank, but heads pays"
                raise InputError(f"Cell {cell} {found}. {_HEAD_THEM}")
            if count in counts.values():
                raise InputError(f"Cell {cell} heads a second set of pays for {count}. Copy only one.")
            counts[column] = count
        return counts

    def _unheaded_counts(
        self, columns: list[int], row: int, pays: list[dict[int, float]], usual_counts: UsualCounts
    ) -> dict[int, int]:
        """Pays rise with the count, which tells which way the columns run."""
        spanned = range(columns[0], columns[-1] + 1)
        runs = [list(pay.values()) for pay in pays]
        rises = all(run == sorted(run) for run in runs)
        falls = all(run == sorted(run, reverse=True) for run in runs)
        counts = usual_counts(len(spanned))
        if counts is None or (rises == falls and len(spanned) > 1) or columns[0] < self._key:
            cell = self._grid.cell_name(row, columns[0])
            raise InputError(f"It is not clear which count the pays from cell {cell} are for. {_HEAD_THEM}")
        return dict(zip(spanned, counts if rises else counts[::-1], strict=True))

    def _written(self, row: int, columns: list[int]) -> dict[int, Written]:
        cells = self._grid.rows[row]
        return {
            column: Written(self._grid.cell_name(row, column), cells[column])
            for column in columns
            if column in cells and not is_no_amount(cells[column])
        }

    def _symbol(self, row: int) -> str:
        cell = self._grid.cell_name(row, self._key)
        if self._key not in self._grid.rows[row]:
            raise InputError(f"Cell {cell} is blank, but has pays beside it. Name their symbol.")
        return self._symbols.named(self._grid.rows[row][self._key], cell)

    def _mode(self, row: int) -> str | None:
        words = [folded(text) for text in self._beside(row).values()]
        return next((mode for mode in PAY_MODES for word in words if word in (mode, f"{mode}s")), None)

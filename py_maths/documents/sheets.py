"""The sheets of a workbook. A row has its place once it is added, so later formulas can refer to it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from py_maths.documents.formulas import Formula, Term, value_of
from py_maths.documents.parts import Document, Section, Table, TableCell
from py_maths.documents.quantities import Quantity, Style

TITLE_ROWS = 2


class Computed(NamedTuple):
    """A formula, or a constant that stands among formulas."""

    term: Term
    style: Style


class Input(NamedTuple):
    """A cell that formulas follow, and that is marked as one to edit."""

    value: str | float | None


class Prose(NamedTuple):
    """Words that wrap across the rest of their row. It is the row's last cell."""

    text: str | Formula
    room: int = 0
    """The characters to leave room for, where a formula may give longer words."""


SheetCell = TableCell | bool | Computed | Input | Prose


class Row(NamedTuple):
    tab: str
    number: int
    """From 1, as a spreadsheet counts."""
    cells: list[SheetCell]

    def at(self, column: int) -> Formula:
        return Formula(f"'{self.tab}'!{_letters(column)}{self.number}", _value(self.cells[column]))

    def put(self, term: Term, style: Style) -> Formula:
        """Adds a cell, and gives a reference to it."""
        self.cells.append(Computed(term, style))
        return self.at(len(self.cells) - 1)


def span(rows: Sequence[Row], column: int, *, last_row: int | None = None) -> Formula:
    """One column of adjacent rows."""
    first, letters = rows[0], _letters(column)
    text = f"'{first.tab}'!{letters}{first.number}:{letters}{last_row or rows[-1].number}"
    return Formula(text, [_value(row.cells[column]) for row in rows])


def column_of(rows: Sequence[Row], column: int) -> Formula:
    """A single cell where there is one row, which makes for plainer formulas."""
    return span(rows, column) if len(rows) > 1 else rows[0].at(column)


class SheetTable(NamedTuple):
    """After a blank row come its title and its note, if it has them, and then its headers."""

    title: str
    note: str
    headers: Sequence[str]
    header_row: int
    rows: list[Row]
    is_totalled: bool


class Sheet:
    """Its tables stand one below another."""

    def __init__(self, tab: str, title: str) -> None:
        self.tab = tab
        """It can hold little, and so never holds a user's text."""
        self.title = title
        self.tables: list[SheetTable] = []
        self.last_row = TITLE_ROWS

    def start(self, title: str, headers: Sequence[str], note: str = "", *, is_totalled: bool = False) -> None:
        self.last_row += 2 + bool(title) + bool(note)
        self.tables.append(SheetTable(title, note, headers, self.last_row, [], is_totalled))

    def row(self, *cells: SheetCell) -> Row:
        """Adds one to the last table."""
        self.last_row += 1
        self.tables[-1].rows.append(Row(self.tab, self.last_row, list(cells)))
        return self.tables[-1].rows[-1]

    def add(self, tables: Iterable[Table]) -> None:
        for table in tables:
            self.start(table.title, table.headers, table.note, is_totalled=table.look == "totalled")
            for cells in table.rows:
                self.row(*cells)


def sheet_of(section: Section) -> Sheet:
    sheet = Sheet(section.tab, section.title)
    sheet.add(section.tables)
    return sheet


def sheets_of(document: Document) -> list[Sheet]:
    first, *others = document.sections
    return list(map(sheet_of, [first._replace(tables=[*document.lead, *first.tables]), *others]))


def _letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _value(cell: SheetCell) -> Any:  # noqa: ANN401 - a number or a text
    if isinstance(cell, Computed):
        return value_of(cell.term)
    if isinstance(cell, Quantity | Input):
        return Fraction(str(cell.value)) if isinstance(cell.value, float) else cell.value
    return cell

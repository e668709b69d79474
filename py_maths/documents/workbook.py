"""Sheets as an XLSX workbook, with real numbers, and with formulas that carry their values."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import accumulate
from math import ceil
from typing import Any
from unicodedata import east_asian_width

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from py_maths.documents.formulas import Formula, as_number, value_of
from py_maths.documents.parts import Document
from py_maths.documents.quantities import Quantity
from py_maths.documents.sheets import Computed, Input, Prose, Sheet, SheetCell, SheetTable, sheets_of

_INK = "#18203A"
_LOOKS: dict[str, dict[str, object]] = {
    "title": {"font_size": 16, "bold": True},
    "heading": {"font_size": 12, "bold": True},
    "note": {"font_size": 10, "font_color": "#5A6378"},
    "header": {"bold": True, "font_color": "#FFFFFF", "bg_color": _INK},
    "body": {"bottom": 1, "bottom_color": "#E2E6EE"},
    "total": {"bold": True, "top": 1, "top_color": _INK},
    "input": {"font_color": "#0000FF", "bg_color": "#FFFBEA"},
    "wrapped": {"text_wrap": True},
    "right": {"align": "right"},
    "indented": {"align": "left", "indent": 1},
}
_TEXT_FORMAT = "@"
"""What is typed in such a cell stays text, be it 007 or =1+1."""
_BOOLEAN_FORMAT = '"TRUE";"TRUE";"FALSE"'
"""Without it, LibreOffice shows some as 0."""

# Widths are in characters, and heights in points.
_NARROWEST, _WIDEST, _MARGIN = 7, 44, 3
_WIDEST_UPRIGHT = 110
_NOTE_WIDTH, _LEAST_PROSE_WIDTH = 100, 45
_LINE_HEIGHT, _TALLEST = 15, 409
_ROWS_MEASURED = 300
_LOWEST_FROZEN_ROW = 6


def as_workbook(document: Document) -> bytes:
    return workbook_of(document, sheets_of(document))


def workbook_of(document: Document, sheets: Sequence[Sheet]) -> bytes:
    """The document gives only the titles."""
    output = BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        book.set_properties({"title": f"{document.title}: {document.kind}"})
        for sheet in sheets:
            _SheetWriter(book, sheet).write(document)
    return output.getvalue()


class _AllDigits(float):
    """XlsxWriter formats a number to 16 digits, and some need 17 to be read back the same."""

    def __format__(self, _spec: str) -> str:
        return repr(float(self)).removesuffix(".0")


class _SheetWriter:
    def __init__(self, book: Workbook, sheet: Sheet) -> None:
        self._book, self._sheet = book, sheet
        self._page = book.add_worksheet(sheet.tab)
        self._widths = _column_widths(sheet)
        self._format = cache(self._new_format)

    def write(self, document: Document) -> None:
        self._write_prose(0, 0, f"{document.title}: {self._sheet.title}", "title", size=1.5)
        self._write_prose(1, 0, f"{document.kind} · {document.subtitle}", "note")
        for table in self._sheet.tables:
            self._write_table(table)
        for column, width in enumerate(self._widths):
            self._page.set_column(column, column, width)
        self._set_up_page()

    def _set_up_page(self) -> None:
        page, tables = self._page, self._sheet.tables
        page.hide_gridlines(2)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        if len(tables) == 1 and tables[0].header_row <= _LOWEST_FROZEN_ROW:
            page.freeze_panes(tables[0].header_row, 0)
            page.repeat_rows(tables[0].header_row - 1)
        else:
            page.freeze_panes(1, 0)
        if sum(self._widths) > _WIDEST_UPRIGHT:
            page.set_landscape()
        page.fit_to_pages(1, 0)
        page.set_margins(left=0.5, right=0.5, top=0.6, bottom=0.7)
        page.set_footer("&L&A&RPage &P of &N")

    def _write_table(self, table: SheetTable) -> None:
        top = table.header_row - 1
        if table.title:
            self._write_prose(top - 1 - bool(table.note), 0, table.title, "heading", size=1.15)
        if table.note:
            self._write_prose(top - 1, 0, table.note, "note")
        sample = [row.cells for row in table.rows[:_ROWS_MEASURED]]
        sides = []
        for column, header in enumerate(table.headers):
            cells = [cells[column] for cells in sample if column < len(cells)]
            sides.append("right" if any(map(_is_number, cells)) else "indented")
            if any(isinstance(cell, Prose) for cell in cells):
                self._write_prose(top, column, header, "header", "indented")
            else:
                self._page.write_string(top, column, header, self._format(None, "header", sides[-1]))
        for row in table.rows:
            look = "total" if table.is_totalled and row is table.rows[-1] else "body"
            for column, cell in enumerate(row.cells):
                self._write_cell(row.number - 1, column, cell, look, sides[column])

    def _write_cell(self, row: int, column: int, cell: SheetCell, *looks: str) -> None:
        match cell:
            case Quantity(value, style):
                self._write_value(row, column, value, self._format(style.excel, *looks))
            case Computed(term, style):
                self._write_value(row, column, term, self._format(style.excel, *looks))
            case Input(given):
                number_format = _TEXT_FORMAT if isinstance(given, str) else None
                self._write_value(row, column, given, self._format(number_format, *looks, "input"))
            case Prose():
                self._write_prose(row, column, cell, looks[0], "indented")
            case bool():
                self._write_value(row, column, cell, self._format(_BOOLEAN_FORMAT, *looks))
            case _:
                wrapped = ["wrapped"] * (_width(cell) > _WIDEST)
                self._write_value(row, column, cell, self._format(None, *looks, *wrapped))

    def _write_value(self, row: int, column: int, value: Any, look: object) -> None:  # noqa: ANN401
        """Never by `write`, which takes some texts for formulas or links."""
        if isinstance(value, Formula):
            formula = as_number(value)
            assert isinstance(formula, Formula)
            text = formula.text.replace(f"'{self._sheet.tab}'!", "")
            result = value.value if isinstance(value.value, str) else _AllDigits(value.value)
            self._page.write_formula(row, column, text, look, result)
        elif value is None or value == "":
            self._page.write_blank(row, column, None, look)
        elif isinstance(value, str):
            self._page.write_string(row, column, value, look)
        elif isinstance(value, bool):
            self._page.write_boolean(row, column, value, look)
        else:
            self._page.write_number(row, column, _AllDigits(value), look)

    def _write_prose(self, row: int, column: int, prose: str | Prose, *looks: str, size: float = 1) -> None:
        """A row does not grow to fit merged cells, so its height is reckoned here."""
        text, room = prose if isinstance(prose, Prose) else Prose(prose)
        look, last = self._format(None, *looks, "wrapped"), len(self._widths) - 1
        if column < last:
            self._page.merge_range(row, column, row, last, "", look)
        self._write_value(row, column, text, look)
        lines = ceil(max(room, _width(value_of(text))) * size / sum(self._widths[column:]))
        self._page.set_row(row, min(_TALLEST, max(1, lines) * _LINE_HEIGHT * size + 1))

    def _new_format(self, number_format: str | None, *looks: str) -> object:
        properties = {"font_color": _INK, "valign": "top", "num_format": number_format or "General"}
        return self._book.add_format(properties | {k: v for look in looks for k, v in _LOOKS[look].items()})


def _column_widths(sheet: Sheet) -> list[int]:
    """With one more column if prose needs the room."""
    widths: list[int] = []
    prose_columns = {0}
    for table in sheet.tables:
        measured = [*table.rows[:_ROWS_MEASURED], *table.rows[-1:]]
        for cells in (table.headers, *(row.cells for row in measured)):
            widths += [_NARROWEST + _MARGIN] * (len(cells) - len(widths))
            for column, cell in enumerate(cells):
                if isinstance(cell, Prose):
                    prose_columns.add(column)
                else:
                    widths[column] = max(widths[column], min(_WIDEST, _width(cell)) + _MARGIN)
    starts = [0, *accumulate(widths)]
    spare = max(_NOTE_WIDTH, starts[max(prose_columns)] + _LEAST_PROSE_WIDTH) - sum(widths)
    return [*widths, spare] if spare > 0 else widths


def _width(cell: SheetCell) -> int:
    if isinstance(cell, Computed):
        value = value_of(cell.term)
        cell = value if isinstance(value, str) else Quantity(float(value), cell.style)
    if isinstance(cell, Quantity):
        # Excel writes a long whole number out in full.
        return max(len(str(cell)), len(f"{cell.value:,.0f}"))
    text = str(cell.value if isinstance(cell, Input) else cell)
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)


def _is_number(cell: SheetCell) -> bool:
    if isinstance(cell, Input):
        return not isinstance(cell.value, str)
    return isinstance(cell, Quantity | Computed)

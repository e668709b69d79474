"""A document as an XLSX workbook: a sheet for each section, with real numbers."""

from collections.abc import Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from py_maths.documents.parts import Document, Section, Table, TableCell, cell_text
from py_maths.documents.quantities import Quantity

_INK = "18203A"
_TITLE = Font(name="Calibri", size=15, bold=True, color=_INK)
_STRONG = Font(name="Calibri", size=11, bold=True, color=_INK)
_NOTE = Font(name="Calibri", size=10, italic=True, color="5A6378")
_HEADER = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
_HEADER_FILL = PatternFill("solid", fgColor=_INK)
_ABOVE_TOTAL = Border(top=Side(style="thin", color=_INK))
_RIGHT = Alignment(horizontal="right")
_WIDEST_COLUMN = 50
_MARGIN = 5


def as_workbook(document: Document) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    first, *others = document.sections
    for section in [first._replace(tables=[*document.lead, *first.tables]), *others]:
        _SheetWriter(book.create_sheet(section.tab)).write(document, section)
    output = BytesIO()
    book.save(output)
    return output.getvalue()


class _SheetWriter:
    def __init__(self, sheet: Worksheet) -> None:
        self._sheet = sheet
        self._row = 0
        self._widths: dict[int, int] = {}

    def write(self, document: Document, section: Section) -> None:
        self._add([f"{document.title}: {section.title}"], _TITLE)
        self._add([f"{document.kind} · {document.subtitle}"], _NOTE)
        for table in section.tables:
            self._add_table(table)
        self._sheet.sheet_view.showGridLines = False
        for column, width in self._widths.items():
            self._sheet.column_dimensions[get_column_letter(column)].width = width + _MARGIN

    def _add_table(self, table: Table) -> None:
        self._row += 1
        self._add([table.title], _STRONG)
        for column, cell in enumerate(self._add(table.headers, _HEADER)):
            cell.fill = _HEADER_FILL
            if table.is_numeric(column):
                cell.alignment = _RIGHT
        written = [self._add(row) for row in table.rows]
        if table.look == "totalled":
            for cell in written[-1]:
                cell.font, cell.border = _STRONG, _ABOVE_TOTAL
        if table.note:
            self._add([table.note], _NOTE)
        for column, cells in enumerate(zip(table.headers, *table.rows, strict=True), start=1):
            longest = min(_WIDEST_COLUMN, max(len(cell_text(cell)) for cell in cells))
            self._widths[column] = max(longest, self._widths.get(column, 0))

    def _add(self, values: Sequence[TableCell], font: Font | None = None) -> list[SheetCell]:
        self._row += 1
        cells = []
        for column, value in enumerate(values, start=1):
            cell = self._sheet.cell(self._row, column)
            assert isinstance(cell, SheetCell)
            if isinstance(value, Quantity):
                cell.value, cell.number_format = value.value, value.style.excel
            elif value:
                # openpyxl takes text that starts with "=" for a formula, and so would Excel after an edit.
                cell.value = value
                cell.data_type, cell.quotePrefix = "s", value.startswith(("=", "+", "-", "@"))
            if font:
                cell.font = font
            cells.append(cell)
        return cells

"""A document for the terminal. Columns are padded and never cut, so a figure is always whole."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from rich.cells import cell_len
from rich.text import Text

from py_maths.documents.parts import Document, Table, cell_text

_WIDTH = 78
_GAP = "  "


def as_text(document: Document) -> Text:
    """`Text` takes its words literally, so no name is read as markup."""
    lines = [Text(f"{document.title}: {document.kind}", "bold"), Text(document.subtitle, "dim"), Text()]
    for label, figure, note in document.headlines:
        lines.append(Text.assemble(f"{_GAP}{label:<13}", (f"{figure:>10}", "bold"), (f"{_GAP}{note}", "dim")))
    lines += _tables_lines(document.lead)
    for section in document.sections:
        lines += [Text(), Text(f"{section.title} ".ljust(_WIDTH, "="), "bold cyan")]
        lines += _tables_lines(section.tables)
    return Text("\n").join(lines)


def _tables_lines(tables: Sequence[Table]) -> list[Text]:
    return [line for table in tables if table.look != "workbook only" for line in _table_lines(table)]


def _table_lines(table: Table) -> Iterator[Text]:
    rows = [list(map(cell_text, row)) for row in table.rows]
    widths = [max(map(cell_len, column)) for column in zip(table.headers, *rows, strict=True)]
    to_right = [table.is_numeric(column) for column in range(len(widths))]

    def line(cells: Sequence[str], style: str = "") -> Text:
        padded = []
        for text, width, is_right in zip(cells, widths, to_right, strict=True):
            padding = " " * (width - cell_len(text))
            padded.append(padding + text if is_right else text + padding)
        return Text(_GAP + _GAP.join(padded).rstrip(), style)

    rule = line(["-" * width for width in widths], "dim")
    body = list(map(line, rows))
    if table.look == "totalled":
        body[-1:] = [rule, line(rows[-1], "bold")]
    yield from (Text(), Text(table.title, "bold"), line(table.headers), rule, *body)
    yield from (Text(_GAP + part, "dim") for part in wrap(table.note, _WIDTH - len(_GAP)))

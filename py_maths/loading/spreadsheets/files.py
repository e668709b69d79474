"""A spreadsheet file as grids, whatever its format."""

import csv
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from itertools import islice
from json import detect_encoding
from zipfile import ZipFile

from py_maths.core.errors import InputError
from py_maths.loading.spreadsheets.grid import FARTHEST, TOO_MANY_CELLS, Cell, Grid
from py_maths.loading.text import MOST_BYTES

_MOST_UNPACKED_BYTES = 2 * MOST_BYTES
_MOST_ELEMENTS = 200_000
_MOST_SHEETS = 30

_ZIP_MARK = b"PK\x03\x04"
_OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_MARK, _OLD_EXCEL_MARK))


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise InputError("The file is larger than the limit of 4 MB. Save the strips on their own.")


def text_grids(data: bytes) -> list[Grid]:
    """The file as each separator would split it."""
    text = data.decode(detect_encoding(data), errors="replace")
    return [text_grid(text, separator) for separator in ",;\t"]


def text_grid(text: str, separator: str) -> Grid:
    try:
        return Grid.of(
            _cells(csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
        )
    except csv.Error as error:
        raise InputError(f"The file cannot be read as CSV: {error}. Save it as CSV, XLSX or ODS.") from None


def pasted_grid(cells: str) -> Grid:
    """Every spreadsheet copies its cells as text with tabs between them."""
    if len(cells) > MOST_BYTES:
        raise InputError("The pasted cells are past the limit of 4 MB. Copy only the table.")
    if "\t" not in cells:
        raise InputError("The paste has no columns. Copy a block of cells in a spreadsheet, and paste that.")
    return text_grid(cells, "\t")


def workbook_grids(data: bytes) -> dict[str, Grid]:
    """Each visible sheet, by its name."""
    from py_maths.loading.spreadsheets.ods import ODS_CONTENT, ods_sheets
    from py_maths.loading.spreadsheets.xlsx import xlsx_sheets

    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_unpacked(archive)
            sheets = ods_sheets(archive) if ODS_CONTENT in archive.namelist() else xlsx_sheets(data)
        if len(sheets) > _MOST_SHEETS:
            raise InputError(f"The workbook has over {_MOST_SHEETS} sheets. Save the strips on their own.")
        return {name: Grid.of(cells) for name, cells in sheets.items()}
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can make its reader raise nearly anything.
        raise InputError(
            "The file is not a readable XLSX or ODS workbook. "
            "Save it again as XLSX, ODS or CSV, with no password."
        ) from error


def _cells(rows: Iterable[list[str]]) -> Iterator[Cell]:
    for row, texts in enumerate(islice(rows, FARTHEST), start=1):
        yield from ((row, column, text) for column, text in enumerate(texts[:FARTHEST], start=1) if text)


def _check_unpacked(archive: ZipFile) -> None:
    """A small zip can unpack to a great many bytes, and it is each XML element that costs time."""
    members = archive.infolist()
    if sum(member.file_size for member in members) > _MOST_UNPACKED_BYTES:
        raise InputError("The workbook unpacks to more than 8 MB. Save the strips on their own.")
    parts = (archive.read(member) for member in members)
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > _MOST_ELEMENTS:
        raise InputError(TOO_MANY_CELLS)

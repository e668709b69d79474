"""A spreadsheet file as grids of text, read within fixed limits."""

import csv
import warnings
from collections.abc import Iterable
from io import BytesIO, StringIO
from itertools import islice
from json import detect_encoding
from zipfile import ZipFile

from py_maths.core.errors import InputError
from py_maths.loading.base_game import MOST_STOPS
from py_maths.loading.text import MOST_BYTES

CellTexts = dict[int, dict[int, str]]
"""Row → column → text, for the cells that are not blank. Both count from 1, as a spreadsheet's do."""

_MOST_UNPACKED_BYTES = 2 * MOST_BYTES
_MOST_ELEMENTS = 200_000
_MOST_CELLS = 50_000
_MOST_SHEETS = 30
_MOST_COLUMNS = 100
_LAST_ROW = 5 * MOST_STOPS
"""Far enough past the longest strip that one too long is always noticed, blank rows and all."""

_TOO_MANY_CELLS = "The file has too many cells. Save the strips on their own."
_ZIP_MARK = b"PK\x03\x04"
_OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_MARK, _OLD_EXCEL_MARK))


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise InputError("The file is larger than the limit of 4 MB. Save the strips on their own.")


def text_grids(data: bytes) -> list[CellTexts]:
    """The file as each separator would split it."""
    text = data.decode(detect_encoding(data), errors="replace")
    try:
        return [
            _grid(csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
            for separator in ",;\t"
        ]
    except csv.Error as error:
        raise InputError(f"The file cannot be read as CSV: {error}. Save it as CSV or XLSX.") from None


def workbook_grids(data: bytes) -> dict[str, CellTexts]:
    """Each visible sheet, by its name."""
    from openpyxl import load_workbook

    try:
        _check_unpacked(data)
        # openpyxl warns of each feature that it drops, such as data validation, and only values matter here.
        with warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
            if len(sheets) > _MOST_SHEETS:
                raise InputError(
                    f"The workbook has over {_MOST_SHEETS} sheets. Save the strips on their own."
                )
            return {
                sheet.title: _grid(sheet.iter_rows(1, _LAST_ROW, 1, _MOST_COLUMNS, values_only=True))
                for sheet in sheets
                if sheet.sheet_state == "visible"
            }
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise nearly anything.
        raise InputError(
            "The file is not a readable XLSX workbook. Save it again as XLSX or CSV, with no password."
        ) from error


def cell_name(row: int, column: int) -> str:
    """Such as B7."""
    letters = ""
    while column:
        column, place = divmod(column - 1, 26)
        letters = chr(ord("A") + place) + letters
    return f"{letters}{row}"


def _check_unpacked(workbook: bytes) -> None:
    """A small zip can unpack to a great many bytes, and it is each XML element that costs time."""
    with ZipFile(BytesIO(workbook)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > _MOST_UNPACKED_BYTES:
            raise InputError("The workbook unpacks to more than 8 MB. Save the strips on their own.")
        parts = (archive.read(member) for member in members)
        if sum(part.count(b"<") - part.count(b"</") for part in parts) > _MOST_ELEMENTS:
            raise InputError(_TOO_MANY_CELLS)


def _grid(rows: Iterable[Iterable[object]]) -> CellTexts:
    grid, filled = {}, 0
    for number, row in enumerate(islice(rows, _LAST_ROW), start=1):
        values = enumerate(islice(row, _MOST_COLUMNS), start=1)
        if cells := {
            column: text for column, value in values if value is not None and (text := _text(value))
        }:
            grid[number] = cells
        if (filled := filled + len(cells)) > _MOST_CELLS:
            raise InputError(_TOO_MANY_CELLS)
    return grid


def _text(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return f"{value:.0f}" if is_whole else str(value).strip().strip("\u200b\ufeff\x1a")

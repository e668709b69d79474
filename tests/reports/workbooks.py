"""Reading a PAR workbook as a test lab would: with a spreadsheet program, and none of the package's code."""

import json
import re
import shutil
import subprocess
from io import BytesIO
from itertools import groupby

from openpyxl import load_workbook

from tests.installed import require

_KEY = re.compile(r'\.?(\w+)|\[("(?:[^"\\]|\\.)*"|\d+)\]')
_PLACE = r'(?:\.?\w+|\["(?:[^"\\]|\\.)*"\]|\[\d+\])*?'
_SOURCE = re.compile(
    rf"(?:Game file:| and) ({_PLACE})(\[row\]\[column\]|\[column\]\[row\]|\[row\]| = ..)(?= and |$)"
)


def values_of(data):
    """Each sheet's rows, by the values that the file stores."""
    book = load_workbook(BytesIO(data), read_only=True, data_only=True)
    return {sheet.title: [list(row) for row in sheet.values] for sheet in book}


def tables_of(rows):
    """Each as the lines of words above it, its headers and its rows."""
    for is_filled, group in groupby(rows[2:], lambda row: any(cell is not None for cell in row)):
        if is_filled:
            lines = list(group)
            above = next((at for at, line in enumerate(lines) if any(line[1:])), len(lines) - 1)
            yield [line[0] for line in lines[:above]], lines[above], lines[above + 1 :]


def records_of(rows, header):
    """Of the first table with this header."""
    headers, body = next(table[1:] for table in tables_of(rows) if header in table[1])
    return [dict(zip(headers, row, strict=False)) for row in body]


def rebuilt(sheets):
    """The game file, from the tables alone."""
    file = {}
    for title, rows in sheets.items():
        for words, headers, body in tables_of(rows):
            note = words[-1] if words else ""
            if title == "Paytable" and headers[0] == "Entry":
                _read_pays(file, headers, body)
            elif "Game file: " in note:
                sources = _SOURCE.findall(note[note.index("Game file: ") :])
                for column, (path, shape) in enumerate(sources, start=1):
                    place = [name or json.loads(quoted) for name, quoted in _KEY.findall(path)]
                    _read_table(file, place, shape, headers, body, column)
    for entry in file["pays"].values() if file["pays"] else ():
        if "symbols" in entry:
            del entry["symbol"]
    return _with_lists(file)


def _read_pays(file, headers, body):
    for number, symbol, mode, *cells in body:
        amounts = {count: cell for count, cell in zip(headers[3:], cells, strict=False) if cell is not None}
        rest = {"of": cells[0]} if mode == "collect" else {"pay": amounts}
        _put(file, ["pays", number - 1], {"symbol": symbol, "mode": mode, **rest})


def _read_table(file, place, shape, headers, body, value_column):
    if shape.startswith(" = "):
        _put(file, place, json.loads(shape[3:]))
    for index, row in enumerate(body):
        name = row[0] if isinstance(row[0], str) else index
        if shape == "[row]":
            _put(file, [*place, name], row[value_column])
            continue
        if shape == "[row][column]":
            _put(file, [*place, name], {})
        for header, cell in zip(headers[1:], row[1:], strict=False):
            if cell is not None and header != "Chance":
                column = int(header[5:]) - 1 if header.startswith("Reel ") else header
                _put(file, [*place, *([name, column] if shape == "[row][column]" else [column, name])], cell)


def _put(file, place, value):
    for key in place[:-1]:
        file = file.setdefault(key, {})
    file.setdefault(place[-1], value)


def _with_lists(value):
    if not isinstance(value, dict):
        return value
    if value and all(isinstance(key, int) for key in value):
        return [_with_lists(value[index]) for index in range(len(value))]
    return {key: _with_lists(item) for key, item in value.items()}


def edited(data, cells):
    """With `(sheet, cell) -> value` typed in. It loses the stored results, so all are worked out anew."""
    book, output = load_workbook(BytesIO(data)), BytesIO()
    for (sheet, address), value in cells.items():
        book[sheet][address] = value
        if isinstance(value, str):
            book[sheet][address].data_type = "s"
    book.save(output)
    return output.getvalue()


def recalculated(workbooks, directory):
    """The values of each, as one run of LibreOffice works them out."""
    soffice = require(shutil.which("soffice"), "LibreOffice")
    files = [directory / f"{number}.xlsx" for number in range(len(workbooks))]
    for file, data in zip(files, workbooks, strict=True):
        file.write_bytes(data)
    profile = f"-env:UserInstallation={(directory / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", "xlsx", "--outdir", directory / "out"]
    subprocess.run([soffice, profile, *options, *files], check=True, capture_output=True, timeout=600)
    return [values_of((directory / "out" / file.name).read_bytes()) for file in files]


def typed_in(sheets, file):
    """The cells of the paytable and of the base strips and weights that must change to match a game file."""
    cells = {}
    for tab, key in (("Base strips", "reels"), ("Base weights", "reel_weights")):
        for number, row in enumerate(sheets.get(tab, []), start=1):
            for reel, strip in enumerate(file[key] if isinstance(row[0], int) else []):
                if row[0] < len(strip) and row[reel + 1] != strip[row[0]]:
                    cells[tab, f"{chr(ord('B') + reel)}{number}"] = strip[row[0]]
    counts = []
    for number, row in enumerate(sheets["Paytable"], start=1):
        if isinstance(row[0], str):
            counts = row[3:] if row[0] == "Entry" else []
        elif row[0] and "pay" in (entry := file["pays"][row[0] - 1]):
            for column, count in enumerate(counts, start=3):
                if count and row[column] != entry["pay"].get(count):
                    cells["Paytable", f"{chr(ord('A') + column)}{number}"] = entry["pay"].get(count)
    return cells

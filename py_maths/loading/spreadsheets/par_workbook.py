"""Our own PAR workbook, cut down to its strips. Whole, its lists of wins can pass every limit on a file."""

import zlib
from io import BytesIO
from xml.etree.ElementTree import ParseError, fromstring, tostring
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from py_maths.loading.text import MOST_BYTES

MOST_PAR_BYTES = 16 * MOST_BYTES
_MARKS = {"Summary", "Rules", "Paytable", "Base strips"}
_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_BLANK_SHEET = (
    b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData/></worksheet>'
)


def strips_alone(data: bytes) -> bytes:
    """Any other file is given back as it is, to be read or refused in the usual way."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _cut_down(archive) or data
    except (BadZipFile, LookupError, ValueError, ParseError, RuntimeError, EOFError, OSError, zlib.error):
        return data


def _cut_down(archive: ZipFile) -> bytes | None:
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    if sizes[_BOOK] + sizes[_LINKS] > MOST_BYTES // 16:
        return None
    book = fromstring(archive.read(_BOOK))
    sheets = {sheet.get("name", ""): sheet for sheet in book.iterfind("{*}sheets/{*}sheet")}
    if not sheets.keys() >= _MARKS:
        return None
    targets = {link.get("Id"): link.get("Target", "") for link in fromstring(archive.read(_LINKS))}
    replaced = {"xl/calcChain.xml": b""}
    for name, sheet in sheets.items():
        if not name.endswith(" strips"):
            sheet.set("state", "hidden")
            replaced[f"xl/{targets[sheet.get(_LINK_ID)].removeprefix('/xl/')}"] = _BLANK_SHEET
    replaced[_BOOK] = tostring(book)
    if sum(size for name, size in sizes.items() if name not in replaced) > 2 * MOST_BYTES:
        return None
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as smaller:
        for name in sizes:
            smaller.writestr(name, replaced[name] if name in replaced else archive.read(name))
    return output.getvalue()

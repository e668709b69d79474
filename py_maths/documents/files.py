"""A document as a file. The renderers load on demand: XlsxWriter alone takes longer than most pricing."""

from py_maths.documents.parts import Document

SUFFIXES = (".html", ".xlsx")


def as_file(document: Document, suffix: str) -> bytes:
    if suffix == ".xlsx":
        from py_maths.documents.workbook import as_workbook

        return as_workbook(document)
    from py_maths.documents.html import as_html

    return as_html(document).encode()

"""One game's PAR sheet as a file."""

from py_maths.core.json_data import Json
from py_maths.documents.files import as_file
from py_maths.reports.par import par_document


def par_file(sheet: Json, text: str, suffix: str) -> bytes:
    """`text` is the game file that `sheet` prices."""
    if suffix == ".xlsx":
        from py_maths.reports.workbook.book import par_workbook

        return par_workbook(sheet, text)
    return as_file(par_document(sheet), suffix)

"""Where `par` puts one game's sheet."""

from functools import partial
from pathlib import Path

from py_maths.apps.cli.report_output import deliver
from py_maths.core.json_data import Json
from py_maths.reports.par import par_document
from py_maths.reports.par_files import par_file


def deliver_par(sheet: Json, text: str, output: Path | None, *, as_json: bool) -> None:
    """`text` is the game file that `sheet` prices."""
    deliver(sheet, par_document(sheet), output, as_json=as_json, file=partial(par_file, sheet, text))

"""Where `par` and `simulate` put their reports."""

import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from py_maths.apps.cli.common import print_json, write_whole
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.documents.files import SUFFIXES, as_file
from py_maths.documents.parts import Document

OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write an .html or .xlsx file.", metavar="FILE")
]


def check_output(path: Path | None) -> None:
    """Called before the work, so that a slip in the path does not waste it."""
    if path is None:
        return
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"Cannot write {path}: the name must end in {' or '.join(SUFFIXES)}.")
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises for a name that is too long
        raise InputError(f"Cannot write {path}: it is a directory.")
    if not os.access(f"{path.parent}{os.sep}", os.W_OK):
        raise InputError(f"Cannot write {path}: {path.parent} is not a directory that can be written to.")


def deliver(report: Json, document: Document, output: Path | None, *, as_json: bool) -> None:
    if output:
        write_whole(output, as_file(document, output.suffix.lower()))
        typer.echo(f"Wrote {output}", err=as_json)
    if as_json:
        print_json(report)
    elif not output:
        from rich.console import Console

        from py_maths.documents.text import as_text

        # A Windows pipe has no σ or √, and a game's names may be in any script.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        Console().print(as_text(document), soft_wrap=True)

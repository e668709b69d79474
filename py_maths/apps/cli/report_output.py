"""Where `par` and `simulate` put their reports."""

import sys
from collections.abc import Callable
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from py_maths.apps.cli.common import print_json, write_whole
from py_maths.core.json_data import Json
from py_maths.documents.files import as_file
from py_maths.documents.parts import Document

OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write an .html or .xlsx file.", metavar="FILE")
]


def deliver(
    report: Json | list[Json],
    document: Document,
    output: Path | None,
    *,
    as_json: bool,
    file: Callable[[str], bytes] | None = None,
) -> None:
    """`file` is given a suffix, and makes a file that holds more than the document does."""
    if output:
        suffix = output.suffix.lower()
        write_whole(output, file(suffix) if file else as_file(document, suffix))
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

"""What the commands share: their options, and writing results."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from py_maths.core.errors import InputError

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game file, or a shipped game's name.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
LinesOption = Annotated[int | None, typer.Option(help="Play the first N lines. Default: all.", metavar="N")]
SeedOption = Annotated[str | None, typer.Option(help="A whole number, to repeat a result.", metavar="N")]


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def write_whole(path: Path, data: bytes) -> None:
    """The file is written beside its place and then moved there, so it is whole or not there at all."""
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".py-maths-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None

"""What the commands share: their options, opening a game, and writing results."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Annotated

import typer

from py_maths.core.errors import InputError
from py_maths.loading.games import parse_game
from py_maths.loading.idle import idle_settings
from py_maths.round.game import Game

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game file, or a shipped game's name.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
LinesOption = Annotated[int | None, typer.Option(help="Play the first N lines. Default: all.", metavar="N")]
ModeOption = Annotated[
    str | None, typer.Option(help="One of the game's modes. Default: base.", metavar="NAME")
]
SeedOption = Annotated[str | None, typer.Option(help="A whole number, to repeat a result.", metavar="N")]


def opened_game(text: str, source: str = "") -> Game:
    """The game in a file's text, after a warning for each of its settings that can have no effect."""
    game = parse_game(text)
    for setting in idle_settings(game):
        typer.echo(f"Warning: {source}: {setting}" if source else f"Warning: {setting}", err=True)
    return game


def print_json(value: object) -> None:
    """It is written as it is made, since a distribution can run to tens of megabytes."""
    json.dump(value, sys.stdout, indent=2)
    typer.echo()


def write_whole(path: Path, data: bytes) -> None:
    """The file is written beside its place and then moved there, so it is whole or not there at all."""
    # Not in a temporary folder: on Windows the file would keep that folder's private permissions.
    draft = path.parent / f".py-maths-{token_hex(8)}"
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None

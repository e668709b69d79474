"""What the commands share: their options, opening a game, and writing results."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Annotated

import typer

from py_maths.core.errors import InputError
from py_maths.loading.games import parse_game
from py_maths.loading.idle import idle_settings
from py_maths.round.game import Game

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game file, or a shipped game's name.")]
EffortOption = Annotated[
    float,
    typer.Option(
        help="How long any estimate is simulated. Four times as much halves its interval.", metavar="N"
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
LinesOption = Annotated[int | None, typer.Option(help="Play the first N lines. Default: all.", metavar="N")]
ModeOption = Annotated[
    str | None, typer.Option(help="One of the game's modes. Default: base.", metavar="NAME")
]
ScenarioOption = Annotated[str | None, typer.Option(help="Such as bonus or big-win.", metavar="NAME")]
SeedOption = Annotated[str | None, typer.Option(help="A whole number, to repeat a result.", metavar="N")]


def opened_game(text: str, source: str = "") -> Game:
    """The game in a file's text, after a warning for each of its settings that can have no effect."""
    game = parse_game(text)
    for setting in idle_settings(game):
        typer.echo(f"Warning: {source}: {setting}" if source else f"Warning: {setting}", err=True)
    return game


@contextmanager
def needing_extra(extra: str, user: str) -> Iterator[None]:
    """Around the imports that only an extra makes possible."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"Install py-maths with its [{extra}] extra, as in: pip install '.[{extra}]'"
        raise InputError(f"{user} needs {str(error.name).partition('.')[0]}. {advice}") from None


def print_json(value: object) -> None:
    """It is written as it is made, since a distribution can run to tens of megabytes."""
    json.dump(value, sys.stdout, indent=2)
    typer.echo()


def check_output(path: Path | None, suffixes: Sequence[str]) -> None:
    """Called before the work, so that a slip in the path does not waste it."""
    if path is None:
        return
    if path.suffix.lower() not in suffixes:
        raise InputError(f"Cannot write {path}: the name must end in {' or '.join(suffixes)}.")
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises for a name that is too long
        raise InputError(f"Cannot write {path}: it is a directory.")
    if not os.access(f"{path.parent}{os.sep}", os.W_OK):
        raise InputError(f"Cannot write {path}: {path.parent} is not a directory that can be written to.")


def write_whole(path: Path, data: bytes) -> None:
    """The file is written beside its place and then moved there, so it is whole or not there at all."""
    # Not in a temporary folder: on Windows the file would keep that folder's private permissions.
    draft = path.parent / f".py-maths-{token_hex(8)}"
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()

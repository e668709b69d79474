"""The `--reels` option."""

from pathlib import Path
from typing import Annotated

import typer

from py_maths.core.errors import InputError
from py_maths.loading.spreadsheets.strips import with_strips
from py_maths.loading.text import game_text

ReelsOption = Annotated[
    Path | None, typer.Option(help="Base strips from a CSV, XLSX or ODS file.", metavar="FILE")
]


def game_text_with(game: str, reels: Path | None) -> str:
    text = game_text(game)
    if reels is None:
        return text
    from py_maths.loading.spreadsheets.par_workbook import MOST_PAR_BYTES

    try:
        with reels.open("rb") as file:
            data = file.read(MOST_PAR_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {reels}: {error.strerror}.") from None
    return with_strips(text, data, reels.name)

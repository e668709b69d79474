"""`py-maths par` with several games."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from py_maths.apps.cli.common import opened_game
from py_maths.apps.cli.reels import game_text_with
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.documents.parts import Document
from py_maths.reports.comparison import comparison_document, told_apart
from py_maths.round.game import Game


def compared(
    sources: Sequence[str],
    sheet_of: Callable[[Game], Json],
    *,
    reels: Path | None,
    lines: int | None,
    mode: str | None,
) -> tuple[list[Json], Document]:
    """Every game is checked before any is priced, so that a slip in the last wastes no work."""
    texts, games, sheets = [], [], []
    for source in sources:
        with _naming(source):
            texts.append(game_text_with(source, reels))
            games.append(opened_game(texts[-1], source))
            games[-1].machine(lines, mode)
    for source, game in zip(sources, games, strict=True):
        with _naming(source):
            sheets.append(sheet_of(game))
    choices = [
        (sheet["game"], Path(source).name, source) for source, sheet in zip(sources, sheets, strict=True)
    ]
    return sheets, comparison_document(told_apart(choices), sheets, texts)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None

"""What differs between game files, setting by setting."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import shorten

from py_maths.documents.parts import Table, TableCell
from py_maths.loading.games import parse_game
from py_maths.loading.text import parsed, with_reels
from py_maths.reports.comparison.outline import ORDER_OF_STOPS, Outline, Outliner
from py_maths.round.game import Game

_MOST_ROWS = 40
_LONGEST_SUMMARY = 44


def file_differences(headings: Sequence[str], texts: Sequence[str]) -> list[Table]:
    """A table for each part of the files in which they differ."""
    games = list(map(parse_game, texts))
    outliner = Outliner(_symbol_titles(games))
    outlines = [
        outliner.areas(with_reels(parsed(text), [list(strip.symbols) for strip in game.base.strips]))
        for text, game in zip(texts, games, strict=True)
    ]
    rows = {area: list(_rows((), [outline[area] for outline in outlines])) for area in outlines[0]}
    orders = [[bonus.name for bonus in game.bonuses] for game in games]
    if len(set(map(frozenset, orders))) == 1:
        rows["Bonuses"] += _rows(("order of play",), [", ".join(order) for order in orders])
    tables = [_table(area, headings, own) for area, own in rows.items() if own]
    return tables or [
        Table("Nothing", ["Setting", *headings], [["Every setting", *["the same"] * len(texts)]])
    ]


def _symbol_titles(games: Sequence[Game]) -> dict[str, str]:
    """A symbol goes by its label too, if the games that have it agree on one."""
    titles: dict[str, str] = {}
    for game in games:
        for name in game.base.symbols:
            title = name if game.label(name) == name else f"{game.label(name)} ({name})"
            titles[name] = title if titles.get(name, title) == title else name
    return titles


def _table(area: str, headings: Sequence[str], rows: list[list[TableCell]]) -> Table:
    note = f"And {len(rows) - _MOST_ROWS:,} more." if len(rows) > _MOST_ROWS else ""
    return Table(area, ["Setting", *headings], rows[:_MOST_ROWS], note)


def _rows(place: tuple[str, ...], across: Sequence[Outline | None]) -> Iterator[list[TableCell]]:
    """Where some game lacks a whole part, one row sums it up."""
    if all(outline == across[0] for outline in across):
        return
    branches = [outline for outline in across if not isinstance(outline, str | None)]
    if len(branches) < len(across):
        yield [", ".join(place), *(None if outline is None else _cell(outline) for outline in across)]
    keys = dict.fromkeys(key for branch in branches for key in branch)
    differing = [key for key in keys if any(branch.get(key) != branches[0].get(key) for branch in branches)]
    # Strips with other counts are in another order anyway.
    for key in [key for key in differing if key != ORDER_OF_STOPS] or differing:
        parts = [None if isinstance(outline, str | None) else outline.get(key) for outline in across]
        yield from _rows((*place, key), parts)


def _cell(outline: Outline) -> str:
    return (
        outline
        if isinstance(outline, str)
        else shorten(_summary(outline), _LONGEST_SUMMARY, placeholder=" …")
    )


def _summary(outline: Mapping[str, Outline]) -> str:
    parts = (
        f"{key}: {part}" if isinstance(part, str) else f"{key} ({_summary(part)})"
        for key, part in outline.items()
    )
    return "; ".join(parts) or "present"

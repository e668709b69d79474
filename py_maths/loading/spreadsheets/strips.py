"""Putting a spreadsheet's strips in a game file."""

from collections.abc import Sequence

from py_maths.core.errors import GameFileError, InputError, quoted, suggestion
from py_maths.core.json_data import Json
from py_maths.loading.games import checked_file
from py_maths.loading.shape import check_shape
from py_maths.loading.spreadsheets.files import (
    check_size,
    is_workbook,
    pasted_grid,
    text_grids,
    workbook_grids,
)
from py_maths.loading.spreadsheets.layout import most_abreast, strips_in
from py_maths.loading.spreadsheets.sheet_choice import sheet_of_strips
from py_maths.loading.spreadsheets.symbol_names import SymbolNames
from py_maths.loading.text import formatted, with_reels


def with_strips(game: str, data: bytes, file_name: str, bonus: str | None = None) -> str:
    """The game file's text with these strips in place of its base strips, or of the reels of `bonus`."""
    document = checked_file(game).value
    try:
        strips = _read_strips(data, document, bonus)
        revised = _in_base(document, strips) if bonus is None else _in_bonus(document, bonus, strips)
    except InputError as error:
        raise InputError(f"{file_name}: {error}") from None
    return formatted(revised) + "\n"


def with_pasted_strips(game: str, cells: str, owner: Sequence[str] = ()) -> str:
    """`owner` is the path of the bonus or mode that takes them. With none, they are the base strips."""
    document = checked_file(game).value
    strips = strips_in(pasted_grid(cells), SymbolNames.as_shown(document), reel_count(document))
    if not owner:
        return formatted(_in_base(document, strips)) + "\n"
    group, name = owner
    _check_weights_fit(document[group][name], strips)
    document[group][name]["reels"] = strips
    return formatted(document) + "\n"


def _in_base(document: Json, strips: list[list[str]]) -> Json:
    _check_weights_fit(document, strips)
    return with_reels(document, strips)


def _check_weights_fit(owner: Json, strips: list[list[str]]) -> None:
    weights = owner.get("reel_weights")
    if weights and list(map(len, weights)) != list(map(len, strips)):
        raise InputError("The game's `reel_weights` are for strips of other lengths. Remove or mend them.")


def _in_bonus(document: Json, bonus: str, strips: list[list[str]]) -> Json:
    bonuses = document.get("bonuses", {})
    if bonus not in bonuses:
        raise InputError(f"The game has no bonus called {quoted(bonus)}. {suggestion(bonus, bonuses)}")
    revised = document | {"bonuses": bonuses | {bonus: bonuses[bonus] | {"reels": strips}}}
    try:
        check_shape(revised)
    except GameFileError as error:
        if error.problem.startswith("unknown key"):
            raise InputError(f"The bonus {quoted(bonus)} cannot have reels of its own.") from None
        raise
    return revised


def reel_count(document: Json) -> int | None:
    """None where the game would fit any number of reels."""
    if isinstance(document["rows"], list):
        return len(document["rows"])
    by_reel = next(iter(document.get("paylines", [])), document.get("reels") or document.get("reel_counts"))
    if isinstance(by_reel, dict):
        by_reel = next(iter(by_reel.values()))
    return len(by_reel) if by_reel else None


def _read_strips(data: bytes, document: Json, bonus: str | None) -> list[list[str]]:
    from py_maths.loading.spreadsheets.par_workbook import strips_alone

    data = strips_alone(data)
    check_size(data)
    symbols, reels = SymbolNames(document["symbols"]), reel_count(document)
    if not is_workbook(data):
        grid = max(text_grids(data), key=lambda each: (most_abreast(each, symbols), -len(each.rows)))
        return strips_in(grid, symbols, reels)
    sheets = workbook_grids(data)
    name = sheet_of_strips(sheets, symbols, reels, document.get("bonuses", {}), bonus)
    try:
        return strips_in(sheets[name], symbols, reels)
    except InputError as error:
        raise InputError(f"Sheet {quoted(name)}: {error}") from None

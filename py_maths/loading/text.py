"""Game files as text: finding, reading and writing them."""

import json
import re
from importlib.resources import files
from itertools import accumulate
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from py_maths.core.errors import GameFileError, InputError, Place, quoted, suggestion
from py_maths.core.json_data import Json

MOST_BYTES = 4 * 1024 * 1024
Shelf = Literal["featured", "classic", "example"]
SHELVES: dict[str, Shelf] = {
    "hold-and-win": "classic",
    "sticky-wilds": "example",
    "spin-while-you-win": "example",
    "free-spins-and-pick": "classic",
    "mystery-ways": "classic",
    "walking-wilds": "classic",
    "link": "featured",
    "special-coins": "featured",
    "cash-collect": "featured",
    "strike": "featured",
    "tumble": "featured",
    "variable-ways": "featured",
}
"""Where the lobby puts each shipped game. An example is there for its maths, and is not tuned."""
SHIPPED_GAMES = tuple(SHELVES)
"""The first is the default."""

_DEEPEST = 10
_DEEPEST_PARSED = 100
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]+|\\.)*+"?|[^][{}"]+', re.DOTALL)
_LINE_WIDTH = 110
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_GAME_FILE = "game file"


def game_text(source: str | PathLike[str]) -> str:
    """The text of a shipped game, by name, or of a file."""
    if source in SHIPPED_GAMES:
        return files("py_maths").joinpath("games", f"{source}.json").read_text(encoding="utf-8")
    try:
        with Path(source).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        hint = suggestion(str(source), SHIPPED_GAMES)
        raise InputError(f"There is no file or shipped game called {source}. {hint}") from None
    except OSError as error:
        raise InputError(f"Cannot read {source}: {error.strerror}.") from None
    return decoded(data)


def decoded(data: bytes, what: str = _GAME_FILE) -> str:
    if len(data) > MOST_BYTES:
        raise _too_large(what)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise GameFileError((), f"The {what} is not UTF-8 text. Save it as JSON, in UTF-8.") from None


def parsed(text: str, what: str = _GAME_FILE, *, line_breaks: bool = False) -> Json:
    """The file's JSON, with each whole number as an integer however it was written.

    `line_breaks` allows them in its text, where no other control character may stand.
    """
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise _too_large(what)
    # In a browser, deep nesting overflows the engine's stack and kills Python before it can raise.
    if _nesting(text) > _DEEPEST_PARSED:
        raise GameFileError((), f"The {what} is nested too deeply. Look for brackets that never close.")
    try:
        document = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_Pairs)
    except json.JSONDecodeError as error:
        raise GameFileError(
            (),
            f"The {what} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. "
            "Look there for a missing or extra comma, quote or bracket.",
        ) from None
    except ValueError:
        raise GameFileError((), f"The {what} has a number too long to read.") from None
    if not isinstance(document, _Pairs):
        example = ', such as {"format": 1, "name": …}' if what == _GAME_FILE else ""
        raise GameFileError((), f"A {what} is one JSON object{example}.")
    return dict(_cleaned(document, (), line_breaks))


def formatted(value: object, indent: str = "", lead: int = 0) -> str:
    """JSON for people to edit: whatever fits on a line stays on one, and so does each strip."""
    flat = json.dumps(value, ensure_ascii=False)
    inner = f"{indent}  "
    if len(indent) + lead + len(flat) > _LINE_WIDTH:
        if isinstance(value, dict):
            keys = [f"{json.dumps(key, ensure_ascii=False)}: " for key in value]
            entries = [
                key + formatted(item, inner, len(key)) for key, item in zip(keys, value.values(), strict=True)
            ]
            return "{\n" + ",\n".join(inner + entry for entry in entries) + f"\n{indent}}}"
        if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
            return "[\n" + ",\n".join(inner + formatted(item, inner) for item in value) + f"\n{indent}]"
    return flat


def with_reels(document: Json, reels: list[list[str]]) -> Json:
    """The game file with these base strips, at the place in the file of its strips or counts."""
    in_place = {"reels" if key == "reel_counts" else key: value for key, value in document.items()}
    return in_place | {"reels": reels}


def _too_large(what: str) -> GameFileError:
    advice = " Use smaller images, or shorter strips." if what == _GAME_FILE else ""
    return GameFileError((), f"The {what} is larger than the limit of 4 MB.{advice}")


def _nesting(text: str) -> int:
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", text))
    return max(accumulate(steps), default=0)


class _Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object as written, with any key that it repeats."""

    __slots__ = ()


def _cleaned(value: Any, place: Place, line_breaks: bool) -> Any:  # noqa: ANN401 - any JSON
    if len(place) > _DEEPEST:
        raise GameFileError(place, "is nested more deeply than any part of a game file.")
    if isinstance(value, _Pairs):
        entries = {}
        for key, item in value:
            if _cleaned(key, place, line_breaks) in entries:
                raise GameFileError((*place, key), f"{quoted(key)} is given twice. Keep one.")
            entries[key] = _cleaned(item, (*place, key), line_breaks)
        return entries
    if isinstance(value, list):
        return [_cleaned(item, (*place, index), line_breaks) for index, item in enumerate(value)]
    if isinstance(value, float):
        if not isfinite(value):
            raise GameFileError(place, "is not a finite number. Write an ordinary one.")
        return int(value) if value.is_integer() else value
    if isinstance(value, str) and _NOT_TEXT.search(value.replace("\n", "") if line_breaks else value):
        raise GameFileError(
            place, f"{quoted(value)} holds a control character or half a character. Remove it."
        )
    return value

"""Saying how what the page has differs from what the maths has."""

import json
from collections.abc import Iterator
from typing import Any

from py_maths.apps.automation.expected.screen import place_of
from py_maths.core.json_data import Json

_LONGEST_VALUE = 200


def differences(shown: Json, expected: Json) -> Iterator[str]:
    for name, due in expected.items():
        seen = shown.get(name)
        if seen == due:
            continue
        by_cell = _BY_CELL.get(name)
        cells = list(_cell_differences(name, by_cell(seen), by_cell(due))) if by_cell and seen else []
        yield from cells or [difference(name, seen, due)]


def difference(what: str, seen: object, due: object) -> str:
    return f"{what}: the page has {_written(seen)}, the maths has {_written(due)}"


def meter_differences(texts: dict[str, str], amounts: dict[str, int]) -> Iterator[str]:
    """In any currency and language, a meter's digits are its amount in minor units."""
    for name, amount in amounts.items():
        digits = "".join(filter(str.isdecimal, texts.get(name, "")))
        if not digits or int(digits) != amount:
            yield difference(f"the {name} meter", texts.get(name), amount)


def layout_faults(cells: list[list[Json]], grid: list[list[str]], window: Json) -> Iterator[str]:
    """`window` is the part of the canvas that is in view. A pixel is allowed for rounding."""
    if (drawn := list(map(len, cells))) != (due := list(map(len, grid))):
        yield difference("cells on each reel", drawn, due)
    for col, column in enumerate(cells):
        for row, box in enumerate(column):
            is_across = window["left"] - 1 <= box["x"] < box["x"] + box["width"] <= window["right"] + 1
            is_down = window["top"] - 1 <= box["y"] < box["y"] + box["height"] <= window["bottom"] + 1
            if not (is_across and is_down):
                yield f"the cell at col {col}, row {row} is not wholly on the screen"


Cells = dict[tuple[int, int], object]


def _cell_differences(name: str, seen: Cells, due: Cells) -> Iterator[str]:
    for col, row in sorted(seen.keys() | due.keys()):
        if seen.get((col, row)) != due.get((col, row)):
            yield difference(f"{name} at col {col}, row {row}", seen.get((col, row)), due.get((col, row)))


def _symbols_by_cell(grid: list[list[str]]) -> Cells:
    return {(col, row): name for col, column in enumerate(grid) for row, name in enumerate(column)}


def _coins_by_cell(coins: list[Json]) -> Cells:
    return {place_of(coin): {key: coin[key] for key in coin if key not in ("col", "row")} for coin in coins}


_BY_CELL: dict[str, Any] = {"grid": _symbols_by_cell, "coins": _coins_by_cell, "bombs": _coins_by_cell}


def _written(value: object) -> str:
    text = "none" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"

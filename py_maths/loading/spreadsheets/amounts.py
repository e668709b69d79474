"""Amounts as a spreadsheet shows them, in any country."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from py_maths.core.errors import InputError, quoted

_NO_AMOUNT = re.compile(r"[-–—−]+|n/?a", re.IGNORECASE)
_SPACING = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
_TIMES = re.compile(r"^[x×]\s*|\s*[x×]$", re.IGNORECASE)
_LONGEST = 30
_BY_DECIMAL_MARK = {
    ".": re.compile(r"([1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3}|\d+|(?=\.))(\.\d+)?"),
    ",": re.compile(r"([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?"),
}


class Written(NamedTuple):
    cell: str
    text: str


def is_no_amount(text: str) -> bool:
    return bool(_NO_AMOUNT.fullmatch(text))


def is_amount(text: str) -> bool:
    return any(_amount(text, mark) is not None for mark in _BY_DECIMAL_MARK)


def read_amounts(runs: Sequence[Sequence[Written]]) -> list[list[float]]:
    """A run is one symbol's pays. 1,000 is read as the other cells show, or as keeps its run in order."""
    cells = [cell for run in runs for cell in run]
    marks = list(_BY_DECIMAL_MARK)
    for cell, text in cells:
        if not is_amount(text):
            raise InputError(f"Cell {cell} holds {quoted(text)}, which is not an amount.")
        marks = [mark for mark in marks if _amount(text, mark) is not None]
        if not marks:
            raise InputError(
                f"Cell {cell} holds {quoted(text)}, but the cells before it use the other decimal mark. "
                "Write them all one way."
            )
    readings = [[[_amount(text, mark) or 0 for _, text in run] for run in runs] for mark in marks]
    doubtful = [index for index, run in enumerate(readings[0]) if run != readings[-1][index]]
    if not doubtful:
        return readings[0]
    orderly = [each for each in readings if all(_is_in_order(each[index]) for index in doubtful)]
    if len(orderly) == 1:
        return orderly[0]
    cell, text = next(each for each in cells if _amount(each.text, ".") != _amount(each.text, ","))
    small, large = sorted(_amount(text, mark) or 0 for mark in marks)
    raise InputError(
        f"Cell {cell} holds {quoted(text)}, which could be {large:g} or {small:g}. "
        "Format the cells without thousands separators or padded decimals, and copy them again."
    )


def _amount(text: str, mark: str) -> float | None:
    digits = _SPACING.sub("", _TIMES.sub("", text[: _LONGEST + 1]))
    if not digits or len(text) > _LONGEST or not _BY_DECIMAL_MARK[mark].fullmatch(digits):
        return None
    amount = float(digits.replace("," if mark == "." else ".", "").replace(",", "."))
    return int(amount) if amount.is_integer() else amount


def _is_in_order(amounts: list[float]) -> bool:
    return sorted(amounts) in (amounts, amounts[::-1])

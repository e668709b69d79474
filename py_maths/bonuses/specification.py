"""How a kind of bonus is set out for a test lab. The player never loads this."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Literal, NamedTuple

from py_maths.core.json_data import Json
from py_maths.documents.formulas import Term


class Key(NamedTuple):
    """A key of the game file, in a workbook's words."""

    title: str
    meaning: str = ""
    rows: str = ""
    """If it holds a list, or names of the designer's choosing: what each is."""
    values: str = "Value"
    layout: Literal["plain", "records", "by reel"] = "plain"
    """Of a list or a map whose entries are not single values: a table for each, a row or a column."""
    weighted_by: str = ""
    """The key beside it that holds a weight for each of its entries."""
    entries_are: str = ""
    """The key that each of its entries is like."""


class BaseSpin(NamedTuple):
    """A spin on the base strips, as a workbook's formulas give it."""

    mean_win: Term
    """In total bets."""
    mean_by_count: Callable[[Mapping[int, int]], Term]
    """Of an amount that is looked up by the bonus's trigger count, as a pay is."""


class Specification(NamedTuple):
    keys: Mapping[str, Key]
    rules: Callable[[Json], Iterable[str]]
    """Given a bonus's part of the game file: how it is played, exactly, with every default spelt out."""
    mean_win: Callable[[Json, BaseSpin], Term | None] = lambda *_: None
    """What it adds to a paid spin's mean win, in total bets, if one formula can say."""


def specification_of(kind: str) -> Specification:
    found: Specification = import_module(f"{__package__}.{kind}.specification").SPECIFICATION
    return found

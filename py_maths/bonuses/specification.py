"""How a kind of bonus is set out for a test lab. The player never loads this."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Literal, NamedTuple

from py_maths.core.json_data import Json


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


class Specification(NamedTuple):
    keys: Mapping[str, Key]
    rules: Callable[[Json], Iterable[str]]
    """Given a bonus's part of the game file: how it is played, exactly, with every default spelt out."""


def specification_of(kind: str) -> Specification:
    found: Specification = import_module(f"{__package__}.{kind}.specification").SPECIFICATION
    return found

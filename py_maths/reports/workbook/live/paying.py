"""What the formulas of every pay mode are asked for, and what they give."""

from typing import NamedTuple

from py_maths.documents.formulas import Formula, Term
from py_maths.model.base_game import Pay


class Paying(NamedTuple):
    """A row of the Combinations sheet."""

    number: int
    pay: Pay
    least: int
    past: int | None
    """The count at which the next row takes over, if one does."""
    amount: Formula


class Hits(NamedTuple):
    """In one cycle."""

    wins: Term
    pays: Term
    """The same, with each win counted for all its ways and times its multipliers."""

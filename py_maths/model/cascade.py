"""Cascades: winning cells go, the rest drop, and new symbols fall in."""

from typing import NamedTuple

from py_maths.core.money import Rational

MOST_BOARDS = 1_000
"""Of one spin."""

Multipliers = tuple[Rational, ...]
"""For each board of a spin in turn. The last stands for all later ones."""


class Cascade(NamedTuple):
    multipliers: Multipliers = (1,)
    removes_scatters: bool = False
    """`scatter` pays are wins like any other. Otherwise they are paid once, on the last board."""


def multiplier_on(multipliers: Multipliers, board: int) -> Rational:
    """Boards count from 0."""
    return multipliers[min(board, len(multipliers) - 1)]

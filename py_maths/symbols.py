"""What symbols turn into after the draw and before the evaluator.

A board is a list of columns, top row first, and may be ragged. A cell is `(col, row)`.
No function changes its input.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from math import isfinite, prod
from typing import NamedTuple

__all__ = [
    "Walker",
    "apply_walkers",
    "no_factors",
    "reveal_mystery",
    "splits",
    "step_walkers",
    "transform",
    "transform_all",
    "upgrade_ladder",
    "ways_with_splits",
    "win_factor",
    "with_factor",
]

Board = Sequence[Sequence[str]]
Grid = list[list[str]]
Cell = tuple[int, int]


class Reveal(NamedTuple):
    grid: Grid
    revealed: str | None
    cells: list[Cell]


class Transform(NamedTuple):
    grid: Grid
    cells: list[Cell]


class Ways(NamedTuple):
    ways: int
    columns: int


class Walker(NamedTuple):
    """A symbol that moves `step` reels after each spin."""

    col: int
    row: int
    symbol: str
    step: int


def reveal_mystery(
    board: Board, mystery: str, weights: Mapping[str, float], rng: Callable[[], float], shared: bool = True
) -> Reveal:
    """Turn every mystery tile into a symbol: one for all, or one drawn for each, column by column.

    `revealed` is the shared symbol, or None. With no tile there is no draw.
    """
    if not all(isfinite(weight) and weight >= 0 for weight in weights.values()) or not any(weights.values()):
        raise ValueError("Mystery weights must be finite and not negative, with at least one above zero.")
    names = [name for name, weight in weights.items() if weight]
    bounds = list(accumulate(weights[name] for name in names))

    def draw() -> str:
        return names[bisect(bounds, rng() * bounds[-1], hi=len(names) - 1)]

    return reveal_by(board, mystery, draw, shared=shared)


def reveal_by(board: Board, mystery: str, draw: Callable[[], str], *, shared: bool) -> Reveal:
    """`reveal_mystery`, for a caller that draws the symbols itself."""
    cells = cells_showing(board, mystery)
    revealed = draw() if shared and cells else None
    grid = [list(column) for column in board]
    for col, row in cells:
        grid[col][row] = draw() if revealed is None else revealed
    return Reveal(grid, revealed, cells)


def transform(board: Board, source: str, target: str) -> Transform:
    """Turn every `source` into `target`, and name the cells touched."""
    return Transform(_replaced(board, {source: target}), cells_showing(board, source))


def transform_all(board: Board, pairs: Iterable[tuple[str, str]]) -> Grid:
    """Transform in the order given, so a later pair also takes what an earlier one made."""
    grid = [list(column) for column in board]
    for source, target in pairs:
        grid = transform(grid, source, target).grid
    return grid


def upgrade_ladder(board: Board, ladder: Sequence[str]) -> Grid:
    """Move every symbol on the ladder up exactly one rung. The top rung stays."""
    return _replaced(board, dict(pairwise(ladder)))


def apply_walkers(board: Board, walkers: Iterable[Walker]) -> Grid:
    """Write the walkers onto a fresh board. One that is off the board is ignored."""
    grid = [list(column) for column in board]
    for walker in walkers:
        if _is_on(board, (walker.col, walker.row)):
            grid[walker.col][walker.row] = walker.symbol
    return grid


def step_walkers(board: Board, walkers: Iterable[Walker]) -> list[Walker]:
    """Move each walker, dropping those that leave. On a shorter reel one lands on the lowest row."""
    return [
        Walker(col, min(walker.row, len(board[col]) - 1), walker.symbol, walker.step)
        for walker in walkers
        if 0 <= (col := walker.col + walker.step) < len(board)
    ]


def no_factors() -> dict[Cell, float]:
    """A board with no factor on any cell."""
    return {}


def with_factor(factors: Mapping[Cell, float], cell: Cell, n: float) -> dict[Cell, float]:
    """Add a factor to a cell. Two on one cell multiply."""
    if not isfinite(n) or n < 0:
        raise ValueError(f"A factor must be finite and not negative, not {n}.")
    col, row = cell
    return {**factors, (col, row): factors.get((col, row), 1) * n}


def win_factor(board: Board, factors: Mapping[Cell, float], cells: Iterable[Cell]) -> float:
    """The product of the factors on a win's cells: 1 if it touches none."""
    return prod(factors.get((col, row), 1) for col, row in cells if _is_on(board, (col, row)))


def splits(pairs: Iterable[tuple[str, float]]) -> dict[str, int]:
    """How many times each split symbol counts."""
    counts = dict(pairs)
    for symbol, count in counts.items():
        if not isfinite(count) or count < 1 or count != int(count):
            raise ValueError(f"The split count of {symbol!r} must be a whole number from 1 up, not {count}.")
    return {symbol: int(count) for symbol, count in counts.items()}


def ways_with_splits(board: Board, matches: Callable[[str], bool], counts: Mapping[str, int]) -> Ways:
    """The ways through the run of matching columns from the left, and the length of that run."""
    matched: list[int] = []
    for column in board:
        count = sum(counts.get(symbol, 1) for symbol in column if matches(symbol))
        if not count:
            break
        matched.append(count)
    return Ways(prod(matched) if matched else 0, len(matched))


def cells_showing(board: Board, symbol: str) -> list[Cell]:
    """Column by column, top row first."""
    return [
        (col, row) for col, column in enumerate(board) for row, shown in enumerate(column) if shown == symbol
    ]


def _replaced(board: Board, replacements: Mapping[str, str]) -> Grid:
    return [[replacements.get(symbol, symbol) for symbol in column] for column in board]


def _is_on(board: Board, cell: Cell) -> bool:
    col, row = cell
    return 0 <= col < len(board) and 0 <= row < len(board[col])

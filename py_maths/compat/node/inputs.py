"""Checks on what a caller gives the hold-and-win node. Each raises `InputError` with the reason."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import Any

from py_maths.core.draws import Choice, Draws, SeededDraws, Spot
from py_maths.core.errors import InputError, quoted
from py_maths.core.rng import SEED_BITS
from py_maths.model.coins import Coin
from py_maths.symbols import Cell

IdGrid = Sequence[Sequence[int]]


class LazyDraws(Draws):
    """Asks for a seed only at the first draw, since a call that draws nothing needs none."""

    def __init__(self, seeds: Sequence[int]) -> None:
        self._seeds = seeds

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        return self._draws.choose(choice, spot)

    @cached_property
    def _draws(self) -> SeededDraws:
        seed = self._seeds[0] if is_list(self._seeds) and self._seeds else None
        if not _is_amount(seed) or seed is None or seed % 1 or int(seed).bit_length() > SEED_BITS:
            raise InputError("This call draws, so `seeds[0]` must be a whole number from 0 up.")
        return SeededDraws(int(seed))


def is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def check_whole(name: str, value: object, least: int | None = None) -> None:
    if type(value) is not int or (least is not None and value < least):
        bound = "" if least is None else f" from {least} up"
        raise InputError(f"`{name}` must be a whole number{bound}, not {quoted(value)}.")


def check_amounts(name: str, values: Sequence[float]) -> None:
    if not is_list(values) or not all(map(_is_amount, values)):
        raise InputError(f"`{name}` must be a list of finite numbers, none of them negative.")


def check_weights(name: str, weights: Sequence[float]) -> None:
    check_amounts(name, weights)
    if weights and not any(weights):
        raise InputError(f"`{name}` is all zeros, so nothing can be drawn.")


def shape_of(reels: IdGrid) -> tuple[int, ...]:
    rows = _heights(reels)
    if not rows or not rows[0]:
        raise InputError("`reels` is empty. Give a list of columns, top row first.")
    if len(set(rows)) > 1:
        raise InputError("`reels` is ragged. Give columns of one height.")
    if not all(type(symbol) is int for column in reels for symbol in column):
        raise InputError("`reels` must hold integer symbol ids.")
    return rows


def coins_on(reels: IdGrid, coin: int, value_grid: IdGrid | None) -> dict[Cell, Coin | None]:
    """Each coin's cell, with its value if `value_grid` gives one."""
    if value_grid and _heights(value_grid) != _heights(reels):
        raise InputError("`value_grid` must have the shape of `reels`.")
    return {
        (col, row): _given_coin(value_grid[col][row]) if value_grid else None
        for col, column in enumerate(reels)
        for row, symbol in enumerate(column)
        if symbol == coin
    }


def _given_coin(value: object) -> Coin | None:
    if value is None or (isinstance(value, int | float) and value <= 0):
        return None
    if not isinstance(value, int | float) or not _is_amount(value) or value % 1:
        raise InputError(f"`value_grid` must hold whole minor units, not {quoted(value)}.")
    return Coin(int(value))


def _heights(grid: IdGrid) -> tuple[int, ...]:
    return tuple(map(len, grid)) if is_list(grid) and all(map(is_list, grid)) else ()


def _is_amount(value: object) -> bool:
    if isinstance(value, Decimal):
        return value.is_finite() and value >= 0
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool) and 0 <= value < inf

"""Hold-and-win as pure functions over a held board, shared by the bonus and the node."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from py_maths.core.draws import Choice, Draws, Spot
from py_maths.core.money import Rational
from py_maths.model.coins import Coin
from py_maths.symbols import Cell


@dataclass(frozen=True)
class HoldRules:
    symbol: Hashable
    coins: Choice[Coin]
    respins: int
    refills: bool
    """A new coin gives all the respins again."""


class Held(NamedTuple):
    rows: tuple[int, ...]
    coins: Mapping[Cell, Coin]
    respins_left: int

    @property
    def is_full(self) -> bool:
        return len(self.coins) == sum(self.rows)

    @property
    def value(self) -> Rational:
        return sum(coin.value for coin in self.coins.values())

    @property
    def is_over(self) -> bool:
        return self.is_full or not self.respins_left

    def free_cells(self) -> list[Cell]:
        cells = ((col, row) for col, height in enumerate(self.rows) for row in range(height))
        return [cell for cell in cells if cell not in self.coins]


class Respin(NamedTuple):
    held: Held
    landed: Mapping[Cell, Hashable]
    new_coins: Mapping[Cell, Coin]


def start(rules: HoldRules, rows: Sequence[int], coins: Mapping[Cell, Coin | None], draws: Draws) -> Held:
    """Lock the coins, and draw a value for each that has none yet."""
    priced = {cell: rules.coins.draw(draws) if coin is None else coin for cell, coin in coins.items()}
    return Held(tuple(rows), priced, rules.respins)


def respin(rules: HoldRules, held: Held, alphabet: Choice[Any], draws: Draws, number: int = 0) -> Respin:
    """Draw each free cell on its own, lock and price the new coins, then refill or count down."""
    landed = {cell: alphabet.draw(draws, Spot(number, cell)) for cell in held.free_cells()}
    new_coins = {cell: rules.coins.draw(draws) for cell, symbol in landed.items() if symbol == rules.symbol}
    respins_left = rules.respins if new_coins and rules.refills else held.respins_left - 1
    return Respin(Held(held.rows, {**held.coins, **new_coins}, respins_left), landed, new_coins)

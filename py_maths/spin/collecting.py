"""Cash collect: each collector in view wins the values of the coins in view."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.coins import Coin
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell


class Collected(NamedTuple):
    """What one collector wins."""

    symbol: str
    collector: Cell
    coins: Mapping[Cell, Coin]
    value: Rational
    """In total bets."""


def collections(spin: Spin, coins: Mapping[str, Mapping[Cell, Coin]]) -> Iterator[Collected]:
    """`coins` are the spin's, by their symbol."""
    for symbol, of, _ in spin.spinner.evaluator.game.collects:
        if spin.count(symbol):
            in_view = {cell: coins[of.symbol][cell] for cell in spin.cells_counting_as(of.symbol)}
            if value := sum(coin.value for coin in in_view.values()):
                yield from (
                    Collected(symbol, cell, in_view, value) for cell in spin.cells_counting_as(symbol)
                )

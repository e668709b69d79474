"""The coins on a spin's board, and cash collect: each collector in view wins the values of those in view."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.coins import Coin, ValuedSymbol
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell

Coins = Mapping[str, Mapping[Cell, Coin]]
"""By their symbol."""


class Collected(NamedTuple):
    """What one collector wins."""

    symbol: str
    collector: Cell
    coins: Mapping[Cell, Coin]
    value: Rational
    """In total bets."""


def coins_on(spin: Spin, valued: Sequence[ValuedSymbol], drawn: Iterable[Coin]) -> Coins:
    """One for each cell that shows the symbol at any point, so that the screen and the payout agree."""
    coins = iter(drawn)
    return {symbol: {cell: next(coins) for cell in spin.cells_ever_showing(symbol)} for symbol, _ in valued}


def collected_value(spin: Spin, valued: Sequence[ValuedSymbol], drawn: Iterable[Coin]) -> Rational:
    """In total bets. Most boards have no collector, and then where the coins lie does not matter."""
    for collect in spin.spinner.evaluator.game.collects:
        if spin.count(collect.symbol):
            return sum(each.value for each in collections(spin, coins_on(spin, valued, drawn)))
    return 0


def collections(spin: Spin, coins: Coins) -> Iterator[Collected]:
    for symbol, of, _ in spin.spinner.evaluator.game.collects:
        if spin.count(symbol):
            in_view = {cell: coins[of.symbol][cell] for cell in spin.cells_counting_as(of.symbol)}
            if value := sum(coin.value for coin in in_view.values()):
                yield from (
                    Collected(symbol, cell, in_view, value) for cell in spin.cells_counting_as(symbol)
                )

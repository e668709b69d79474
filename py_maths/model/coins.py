"""Coins: symbols that show a prize."""

from typing import NamedTuple

from py_maths.core.draws import Choice
from py_maths.core.money import Rational


class Coin(NamedTuple):
    value: Rational
    """In total bets."""
    jackpot: str = ""
    """The jackpot that it drew, if any. The name stays with the coin, whatever becomes of its value."""


class ValuedSymbol(NamedTuple):
    """A symbol that draws a coin for each cell that shows it."""

    symbol: str
    coins: Choice[Coin]

    @property
    def jackpots(self) -> dict[str, Rational]:
        """Rising."""
        return {coin.jackpot: coin.value for coin in sorted(self.coins.options) if coin.jackpot}

"""Coins: symbols that show a prize."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from py_maths.core.draws import Choice
from py_maths.core.money import Rational

MOST_JACKPOTS = 8

Effect = Literal["collect", "pay", "multiply", "extra_respin"]
"""Of a special coin."""


class Coin(NamedTuple):
    value: Rational
    """In total bets."""
    jackpot: str = ""
    """The jackpot that it drew, if any. The name stays with the coin, whatever becomes of its value."""


PrizeTable = Choice[Coin]


class ValuedSymbol(NamedTuple):
    """A symbol that draws a coin for each cell that shows it."""

    symbol: str
    coins: PrizeTable

    @property
    def jackpots(self) -> dict[str, Rational]:
        return jackpots_in([self.coins])

    @property
    def blank_chance(self) -> float:
        """That a coin is worth nothing."""
        return self.coins.chance_that(lambda coin: not coin.value)


class Collect(NamedTuple):
    """A pay entry by which each `symbol` in view wins the values of all the coins `of` another."""

    symbol: str
    of: ValuedSymbol
    place: int
    """In the file's `pays`."""


def jackpots_in(tables: Iterable[PrizeTable]) -> dict[str, Rational]:
    """Rising, each with the least that it is drawn at."""
    ladder: dict[str, Rational] = {}
    for value, jackpot in sorted(coin for table in tables for coin in table.options):
        if jackpot:
            ladder.setdefault(jackpot, value)
    return ladder


def jackpot_chance(table: PrizeTable, jackpot: str) -> float:
    return table.chance_that(lambda coin: coin.jackpot == jackpot)


def mean_value(table: PrizeTable) -> float:
    return float(sum(coin.value * weight for coin, weight in table.possible()) / table.total)


def top_value(table: PrizeTable) -> Rational:
    return max(coin.value for coin, _ in table.possible())

"""The rules, as players read them."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.coins import PrizeTable
from py_maths.spin.spinner import SpinRules

Labeller = Callable[[str], str]
"""Gives the name by which players know a symbol."""


class Rule(NamedTuple):
    """One part of the rules screen."""

    title: str
    symbol: str | None
    sentences: Sequence[str]
    prizes: Sequence[tuple[str | None, Rational]] = ()
    """Each with its label, in total bets."""
    repriced: SpinRules | None = None
    """The rules of its spins, if the paytable does not give what they pay."""


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def prizes_in(tables: Iterable[PrizeTable]) -> list[tuple[str | None, Rational]]:
    """Rising. Empty if every coin is worth nothing."""
    coins = sorted({coin for table in tables for coin, _ in table.possible()})
    return [(coin.jackpot or None, coin.value) for coin in coins] if coins[-1].value else []

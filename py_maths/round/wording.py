"""The rules, as players read them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from py_maths.core.money import Rational, plain
from py_maths.core.phrases import GivenName, Phrase, Words, listed, phrases
from py_maths.model.cascade import Multipliers
from py_maths.model.coins import PrizeTable
from py_maths.spin.spinner import SpinRules

say_pay_mode = phrases(
    "howSymbolsPay",
    {
        "line": "along a payline, on adjacent reels from the leftmost",
        "ways": "on adjacent reels from the leftmost, in any row, once for each way",
        "consecutive": "on adjacent reels from the leftmost, in any row, once however many ways",
        "anywhere": "for their number anywhere in view",
        "cluster": "in clusters, joined side to side or top to bottom",
        "scatter": "anywhere in view",
        "lineBothWays": "along a payline, on adjacent reels from either end",
    },
)

_MOST_RUNGS = 6

ListedPrize = tuple[Words | None, Rational]
"""Its label, and its amount in total bets."""


class Rule(NamedTuple):
    """One part of the rules screen."""

    title: Words
    symbol: str | None
    sentences: Sequence[Phrase]
    prizes: Sequence[ListedPrize] = ()
    repriced: SpinRules | None = None
    """The rules of its spins, if the paytable does not give what they pay."""
    mode: str | None = None
    """The one that it is about."""


def percent(share: float | Rational) -> float:
    """To six significant digits."""
    return float(f"{float(share * 100):g}")


def ladder_of(multipliers: Multipliers) -> Words:
    """A long climb by equal steps is given by its start and its end."""
    rungs = [f"×{plain(multiplier)}" for multiplier in multipliers]
    is_even = len({after - before for before, after in pairwise(multipliers)}) == 1
    return listed([*rungs[:3], "…", rungs[-1]] if is_even and len(rungs) > _MOST_RUNGS else rungs, "arrow")


def prizes_in(tables: Iterable[PrizeTable]) -> list[ListedPrize]:
    """Rising. Empty if every coin is worth nothing."""
    coins = sorted({coin for table in tables for coin, _ in table.possible()})
    if not coins[-1].value:
        return []
    return [(GivenName(name=coin.jackpot) if coin.jackpot else None, coin.value) for coin in coins]

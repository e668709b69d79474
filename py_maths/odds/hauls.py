"""The coins in view on a spin. Given how many there are, their values are independent of all else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from py_maths.core.draws import Choice
from py_maths.core.money import Rational
from py_maths.model.coins import Collect, ValuedSymbol
from py_maths.odds.budget import BYTES_A_TOTAL, Budget, check_room
from py_maths.odds.prices import binomial
from py_maths.spin.gauges import Gauge, count_of

Wins = Mapping[int, float]
"""The probability of each win."""


class Haul(NamedTuple):
    """All the coins of one symbol."""

    valued: ValuedSymbol
    coins: int
    times: float | Rational
    """How many times over their sum is won."""


Hauls = tuple[Haul, ...]


def collect_gauges(collects: Iterable[Collect]) -> Iterator[Gauge]:
    return (count_of(symbol) for collect in collects for symbol in (collect.symbol, collect.of.symbol))


def collected(collects: Sequence[Collect], counts: Mapping[Gauge, int], multiplier: Rational = 1) -> Hauls:
    collectors: Counter[ValuedSymbol] = Counter()
    for collect in collects:
        collectors[collect.of] += counts[count_of(collect.symbol)]
    hauls = (Haul(of, counts[count_of(of.symbol)], times * multiplier) for of, times in collectors.items())
    return tuple(haul for haul in hauls if haul.coins and haul.times)


def empty_handed(hauls: Hauls) -> float:
    """The chance that nothing is collected."""
    return prod(haul.valued.blank_chance**haul.coins for haul in hauls)


def without_blanks(hauls: Hauls) -> Iterator[tuple[float, Hauls]]:
    """The same hauls by how many of their coins are worth something, each way with its chance."""
    for ways in product(*map(_without_blanks, hauls)):
        yield prod(chance for chance, _ in ways), tuple(haul for _, haul in ways if haul.coins)


def _without_blanks(haul: Haul) -> list[tuple[float, Haul]]:
    valued, coins, times = haul
    if not (weights := [(coin, weight) for coin, weight in valued.coins.possible() if coin.value]):
        return [(1.0, haul._replace(coins=0))]
    rest = ValuedSymbol(valued.symbol, Choice(valued.coins.label, *zip(*weights, strict=True)))
    chances = enumerate(binomial(coins, 1 - valued.blank_chance))
    return [(chance, Haul(rest, count, times)) for count, chance in chances if chance]


def with_hauls(parts: Iterable[tuple[Hauls, Wins]], units: int, budget: Budget) -> dict[int, float]:
    """Adds the coins one at a time, so that spins with the same coins still to add share the work."""
    by_coins_left: defaultdict[int, dict[Hauls, dict[int, float]]] = defaultdict(dict)

    def add(hauls: Hauls, wins: Wins, more: int = 0, chance: float = 1.0) -> None:
        budget.spend(len(wins))
        known = by_coins_left[sum(haul.coins for haul in hauls)].setdefault(hauls, {})
        for win, probability in wins.items():
            known[win + more] = known.get(win + more, 0.0) + probability * chance

    for hauls, wins in parts:
        add(tuple(haul for haul in hauls if haul.times), wins)
    for left in range(max(by_coins_left, default=0), 0, -1):
        for (first, *others), wins in by_coins_left.pop(left, {}).items():
            rest = (first._replace(coins=first.coins - 1), *others) if first.coins > 1 else tuple(others)
            table = first.valued.coins
            for coin, weight in table.possible():
                add(rest, wins, int(coin.value * first.times * units), weight / table.total)
            check_room(sum(map(len, by_coins_left[left - 1].values())) * BYTES_A_TOTAL)
    return by_coins_left[0].get((), {})

"""The held coins as a few sums, or pots, and each thing that can happen to them as a linear change."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, prod
from typing import NamedTuple

from py_maths.bonuses.hold_and_win.rules import HoldRules
from py_maths.bonuses.hold_and_win.specials import Special
from py_maths.model.coins import PrizeTable

REST = 0
"""Not a pot, but the place beside them of what is won whatever they hold."""
COMMON = 1
"""The pot of every coin that no rule tells apart from a plain one."""

Worth = Sequence[float]
"""What each pot will be multiplied by, in the bonus's win."""


class Change(NamedTuple):
    """First the pots add to each other, all at once. Then new values are drawn."""

    additions: tuple[tuple[int, int, float], ...] = ()
    """`(pot, source, times)`."""
    table: PrizeTable | None = None
    coins: int = 0
    shares: tuple[tuple[int, int], ...] = ()
    """`(pot, times)`, for each drawn value."""
    is_respin: bool = False
    collects_leavers: bool | None = None
    """Where plain coins leave, whether any special has collected them."""

    def worth_before(self, after: Worth) -> list[float]:
        """Apart from what is drawn."""
        before = list(after)
        for pot, source, times in self.additions:
            before[source] += times * after[pot]
        return before

    def drawn_worth(self, after: Worth) -> float:
        worth = 0.0
        for pot, times in self.shares:
            worth += times * after[pot]
        return worth


Changes = list[tuple[float, Change]]
"""One of which happens, each with its chance."""


class Pots:
    """A persistent collector or multiplier treats its own kind apart, so it has a pot of its own.

    A persistent payer has pots for its amounts, which are not part of the win.
    """

    def __init__(self, rules: HoldRules, cells: int) -> None:
        self._rules = rules
        apart = [each for each in rules.specials if each.is_persistent and each.effect != "pay"]
        self._own = {special: pot for pot, special in enumerate(apart, start=COMMON + 1)}
        self._paid = [COMMON, *self._own.values()]
        self.size = len(self._paid) + 1
        self._amounts: dict[Special, range] = {}
        for payer in (each for each in rules.specials if each.is_persistent and each.effect == "pay"):
            # Payers that can choose differently among the pots cannot be added together.
            slots = min(payer.most or cells, cells) if payer.targets and apart else 1
            self._amounts[payer] = range(self.size, self.size + slots)
            self.size += slots

    def worth_at_end(self, prize: float) -> list[float]:
        return [prize, *(float(pot in self._paid) for pot in range(COMMON, self.size))]

    def plain_coins(self, coins: int) -> Change | None:
        return Change(table=self._rules.coins, coins=coins, shares=((COMMON, 1),)) if coins else None

    def respin(self, held: Sequence[int]) -> Change:
        """It empties the pots that are empty already, so that futures which differ only in those are one."""
        empty = [] if self._rules.coins_stay else [COMMON]
        for special, count in zip(self._rules.specials, held, strict=True):
            empty += [self._own[special]] if special in self._own and not count else []
            empty += self._amounts.get(special, ())[count:]
        return Change(tuple((pot, pot, -1) for pot in empty), is_respin=True)

    def leaving(self, held: Sequence[int]) -> Change:
        return Change(((COMMON, COMMON, -1),), collects_leavers=any(held))

    def turns_of(self, special: Special, held: int) -> int:
        """The changes that so many persistent specials of one kind make between them."""
        return min(held, len(self._amounts.get(special, [None])))

    def by_new(self, special: Special, showing: int, held: Sequence[int]) -> Changes:
        """`showing` coins, of which `held` are specials of each kind, are there before it."""
        others, own = self._members(showing, held), self._own.get(special, COMMON)
        drawn = Change(table=special.coins, coins=1, shares=((own, 1),))
        match special.effect:
            case "collect":
                sources = [pot for pot in self._paid if pot != own or not special.is_persistent]
                return [(1.0, drawn._replace(additions=tuple((own, pot, 1) for pot in sources)))]
            case "multiply":
                gain = _mean_factor(special, showing) - 1
                return [(1.0, drawn._replace(additions=tuple((pot, pot, gain) for pot in self._paid)))]
            case "pay":
                slots, before = self._amounts.get(special, ()), held[self._rules.specials.index(special)]
                kept = [(slots[min(before, len(slots) - 1)], 1)] if slots else []
                return [
                    (chance, drawn._replace(shares=(*drawn.shares, *kept, *hits.items())))
                    for chance, hits in _hits(special.targets, others)
                ]
        return [(1.0, drawn)]

    def by_held(self, special: Special, turn: int, showing: int, held: Sequence[int]) -> Changes:
        count = held[self._rules.specials.index(special)]
        if special.effect == "pay":
            others, amount = self._members(showing - 1, held), self._amounts[special][turn]
            return [
                (chance, Change(tuple((pot, amount, times) for pot, times in hits.items())))
                for chance, hits in _hits(special.targets, others)
            ]
        own = self._own[special]
        if special.effect == "collect":
            return [(1.0, Change(tuple((own, pot, count) for pot in self._paid if pot != own)))]
        factor = _mean_factor(special, showing - 1)
        return [(1.0, Change(tuple((pot, pot, factor ** (count - (pot == own)) - 1) for pot in self._paid)))]

    def _members(self, coins: int, held: Sequence[int]) -> dict[int, int]:
        """How many of so many coins are in each pot."""
        counts = zip(self._rules.specials, held, strict=True)
        apart = {self._own[special]: count for special, count in counts if special in self._own}
        return {COMMON: coins - sum(apart.values()), **apart}


def _mean_factor(multiplier: Special, others: int) -> float:
    """With targets this is true of each coin on average, which is enough for a mean."""
    share = min(1, multiplier.targets / others) if multiplier.targets and others else 1
    return 1.0 + (multiplier.factor - 1) * share


def _hits(targets: int | None, members: dict[int, int]) -> Iterator[tuple[float, dict[int, int]]]:
    """Each way in which the targets can fall among the pots, with its chance."""
    coins = sum(members.values())
    if targets is None or targets >= coins:
        yield 1.0, members
        return
    for hits in product(*(range(min(count, targets) + 1) for count in members.values())):
        if sum(hits) == targets:
            yield (
                prod(map(comb, members.values(), hits)) / comb(coins, targets),
                dict(zip(members, hits, strict=True)),
            )

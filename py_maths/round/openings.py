"""The price of a spin with all that it starts, whether it is a paid spin or a free one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple

from py_maths.odds.hauls import Haul, Hauls, Wins, collect_gauges, with_hauls
from py_maths.odds.prices import NEVER, Distribution, Price, distribution_of, no_win
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import Watch
from py_maths.round.bonus import Bonus, Entry, EntryPrice
from py_maths.spin.gauges import Gauge

_Prices = Mapping[str, Mapping[Entry, EntryPrice]]


class Start(NamedTuple):
    """A bonus that a spin may start."""

    bonus: str
    entry: Entry
    chance: float


class Opening(NamedTuple):
    """What a spin goes on to. Given this, its board's win, its coins and its bonuses are independent."""

    starts: tuple[Start, ...]
    hauls: Hauls
    """What it collects."""

    @property
    def chance_of_none(self) -> float:
        return prod(1 - start.chance for start in self.starts)


def opening_watch(watch: Watch, bonuses: Iterable[Bonus], pricing: Pricing) -> Watch:
    """Widened to all that decides a spin's opening."""
    gauges = [gauge for bonus in bonuses for gauge in bonus.watch.gauges]
    return watch.wider([*gauges, *collect_gauges(pricing.machine.game.collects)])


def starts_at(
    bonuses: Iterable[Bonus], readings: Mapping[Gauge, int], bought: str | None = None
) -> tuple[Start, ...]:
    return tuple(
        Start(bonus.name, bonus.entry_at(readings), chance)
        for bonus in bonuses
        if (chance := 1.0 if bonus.name == bought else bonus.trigger.probability_with(readings))
    )


class Openings:
    """Some or all of the ways that a spin can go."""

    def __init__(self, bonuses: Sequence[Bonus]) -> None:
        self._bonuses = {bonus.name: bonus for bonus in bonuses}
        self._wins: defaultdict[Opening, dict[int, float]] = defaultdict(dict)
        self._without_bonus: Distribution | None = None
        self._with_bonus: Mapping[Opening, Wins] | None = None

    def add(self, opening: Opening, wins: Wins, share: float = 1.0) -> None:
        """The probability of each of the board's wins together with the opening."""
        known = self._wins[opening]
        for win, probability in wins.items():
            known[win] = known.get(win, 0.0) + probability * share

    def price(self, pricing: Pricing) -> Price:
        if pricing.arc:
            return pricing.spectrum_of(self.without_bonus(pricing)) + self.with_bonus(pricing)
        quiet = (
            self._spin(opening, pricing) * no_win(none)
            for opening in self._wins
            if (none := opening.chance_of_none)
        )
        return sum(quiet, NEVER) + self.with_bonus(pricing)

    def spin_price(self, pricing: Pricing) -> Price:
        """Leaving out what its bonuses win."""
        return sum((self._spin(opening, pricing) for opening in self._wins), NEVER)

    def spin_distribution(self, pricing: Pricing) -> Distribution:
        """Leaving out what its bonuses win."""
        return self._distribution(dict.fromkeys(self._wins, 1.0), pricing)

    def without_bonus(self, pricing: Pricing) -> Distribution:
        """The spins that start none."""
        if self._without_bonus is None:
            shares = {opening: none for opening in self._wins if (none := opening.chance_of_none)}
            self._without_bonus = self._distribution(shares, pricing)
        return self._without_bonus

    def with_bonus(self, pricing: Pricing) -> Price:
        """The other spins. Those that their bonuses play are not counted as spins."""
        prices = self.bonus_prices(pricing)
        parts = (
            pricing.price_of(wins.items()) * self._started(opening, prices, pricing)
            for opening, wins in (self._gathered(pricing) if pricing.arc else self._wins).items()
            if opening.starts
        )
        return replace(sum(parts, NEVER), spins=0.0)

    def bonus_prices(self, pricing: Pricing) -> _Prices:
        entries: defaultdict[str, set[Entry]] = defaultdict(set)
        for opening in self._wins:
            for start in opening.starts:
                entries[start.bonus].add(start.entry)
        return {name: self._bonuses[name].known_prices(pricing, own) for name, own in entries.items()}

    def _gathered(self, pricing: Pricing) -> Mapping[Opening, Wins]:
        """A spectrum is costly to make, so coins that no bonus takes are added to the board's win first."""
        if self._with_bonus is None:
            parts: defaultdict[Opening, list[tuple[Hauls, Wins]]] = defaultdict(list)
            for opening in (opening for opening in self._wins if opening.starts):
                is_shared = any(start.entry.coins for start in opening.starts)
                key, hauls = (opening, ()) if is_shared else (opening._replace(hauls=()), opening.hauls)
                parts[key].append((hauls, self._wins[opening]))
            units, budget = pricing.machine.units, pricing.budget
            self._with_bonus = {opening: with_hauls(own, units, budget) for opening, own in parts.items()}
        return self._with_bonus

    def _spin(self, opening: Opening, pricing: Pricing) -> Price:
        return _with_coins(pricing.price_of(self._wins[opening].items()), opening.hauls, pricing)

    def _distribution(self, shares: Mapping[Opening, float], pricing: Pricing) -> Distribution:
        parts = (
            (opening.hauls, {win: chance * share for win, chance in self._wins[opening].items()})
            for opening, share in shares.items()
        )
        return distribution_of(with_hauls(parts, pricing.machine.units, pricing.budget).items())

    def _started(self, opening: Opening, prices: _Prices, pricing: Pricing) -> Price:
        """The bonuses, where at least one starts; and last the coins, once for all that win them."""
        none = 1.0
        some: dict[Hauls, Price] = {}
        for start in opening.starts:
            before = [*some.items(), *([(opening.hauls, no_win(none))] if none else [])]
            missed = no_win(1 - start.chance)
            some = {hauls: price * missed for hauls, price in some.items() if missed.probability}
            for hauls, price in before:
                for times, rest in prices[start.bonus][start.entry].items():
                    after = self._won_again(hauls, start, times)
                    some[after] = some.get(after, NEVER) + price * no_win(start.chance) * rest
            none *= missed.probability
        return sum((_with_coins(price, hauls, pricing) for hauls, price in some.items()), NEVER)

    def _won_again(self, hauls: Hauls, start: Start, times: float) -> Hauls:
        valued = self._bonuses[start.bonus].valued_symbol
        if valued is None:
            return hauls
        others = [haul for haul in hauls if haul.valued.symbol != valued.symbol]
        already = sum(haul.times for haul in hauls if haul not in others)
        return (*others, Haul(valued, start.entry.coins, already + times))


def _with_coins(price: Price, hauls: Hauls, pricing: Pricing) -> Price:
    return prod((pricing.coins(valued.coins, coins, times) for valued, coins, times in hauls), start=price)

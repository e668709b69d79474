"""The price of each entry to hold-and-win, in as much detail as a job asks for."""

from collections.abc import Collection, Mapping
from functools import cached_property
from math import inf, isfinite
from typing import cast

from py_maths.bonuses.hold_and_win.exact.averages import DivergenceError, Endings, Jackpot, Means, Products
from py_maths.bonuses.hold_and_win.exact.by_worth import Best, Spectra
from py_maths.bonuses.hold_and_win.exact.classic import Ending, classic_endings
from py_maths.bonuses.hold_and_win.exact.course import Course
from py_maths.bonuses.hold_and_win.exact.grid import Grid
from py_maths.bonuses.hold_and_win.exact.pots import COMMON, REST
from py_maths.bonuses.hold_and_win.exact.solving import Solver
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.model.coins import PrizeTable
from py_maths.odds.budget import ROUND_STEPS, Budget, TooLargeError
from py_maths.odds.prices import Moments, Once, Price, mixture, no_win
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import Entry, EntryPrice

_STEPS_FOR_THE_BEST = 1_000_000
_MOST_TERMS_WITH_MEMORY = 10_000
"""Where what persists or is aimed gives the pots a different worth in nearly every future."""

_Prices = Mapping[Entry, EntryPrice]


class HoldPrices:
    def __init__(self, settings: HoldSettings, grid: Grid, pricing: Pricing) -> None:
        self._settings, self._grid, self._pricing = settings, grid, pricing
        self._rules = settings.rules
        self._course, self._solver = pricing.kept(settings, self._new_solver)

    def of(self, entries: Collection[Entry]) -> _Prices:
        """Raises `DivergenceError` for a bonus whose length or mean win has no bound."""
        pricing, specials = self._pricing, self._rules.specials
        if self._rules.coins_stay and not specials:
            return {entry: {1: self._rest(entry, ending)} for entry, ending in self.endings(entries).items()}
        if pricing.jackpot:
            return self._jackpot(pricing.jackpot, entries)
        if not pricing.with_variance:
            return self._means(entries)
        if any(special.targets and special.effect == "multiply" for special in specials):
            raise TooLargeError
        try:
            return self._spectra(entries) if pricing.arc else self._moments(entries)
        except (DivergenceError, OverflowError):
            raise TooLargeError from None

    def endings(self, entries: Collection[Entry]) -> dict[Entry, Ending]:
        known: dict[Entry, Ending] = self._pricing.kept((self._settings, "endings"), dict)
        if missing := [entry for entry in entries if entry not in known]:
            known.update(self._new_endings(missing))
        return {entry: known[entry] for entry in entries}

    def is_full(self, coins: int) -> bool:
        return coins == self._grid.open_cells(coins)

    def _new_solver(self) -> tuple[Course, Solver]:
        course = Course(self._rules, self._grid)
        return course, Solver(course, self._pricing.budget)

    def _new_endings(self, entries: Collection[Entry]) -> dict[Entry, Ending]:
        cells, (chance, *others) = self._grid.most_cells, set(self._settings.coin_chances)
        if self._rules.is_classic and not others:
            by_coins = classic_endings(self._rules, cells, chance)
            return {entry: by_coins[entry.coins] for entry in entries}
        futures = self._solver.futures(Endings(cells, self._pricing.budget), entries)
        return {
            entry: Ending({coins: share for coins, share in enumerate(shares) if share}, respins)
            for entry, (_, respins, *shares) in futures.items()
        }

    def _rest(self, entry: Entry, ending: Ending) -> Price:
        """With no specials, it is a random number of further coins, and the prize for that many."""
        pricing, table = self._pricing, self._rules.coins
        win = mixture(
            (chance, pricing.coins(table, coins - entry.coins) * self._end_price(coins))
            for coins, chance in ending.final_coins.items()
        )
        return win * no_win(spins=ending.mean_respins)

    def _end_price(self, coins: int) -> Price:
        pricing, key = self._pricing, ("prize", self._end_prize(coins))
        if pricing.jackpot:
            return Once(1.0, self._fills_for(pricing.jackpot, coins))
        if key not in pricing.prices:
            pricing.prices[key] = pricing.price_of([(self._end_prize(coins), 1.0)])
        return cast("Price", pricing.prices[key])

    def _jackpot(self, name: str, entries: Collection[Entry]) -> _Prices:
        outlook = Jackpot(name, lambda coins: self._fills_for(name, coins), self._pricing.budget)
        return {
            entry: {int(self._rules.coins_stay or sum(entry.readings) > entry.coins): Once(1.0, without)}
            for entry, (_, without, _) in self._solver.futures(outlook, entries).items()
        }

    def _means(self, entries: Collection[Entry]) -> _Prices:
        try:
            futures = self._solver.futures(self._mean_outlook, entries)
        except OverflowError:
            raise DivergenceError from None
        if not all(isfinite(sums[REST]) for sums in futures.values()):
            raise DivergenceError
        return {entry: {sums[COMMON]: Price(1.0, sums[REST], sums[-1])} for entry, sums in futures.items()}

    def _moments(self, entries: Collection[Entry]) -> _Prices:
        """The first coins count at their mean worth. The rest takes the difference, which is uncorrelated."""
        pricing, prices = self._pricing, {}
        means, best = self._solver.futures(self._mean_outlook, entries), self._best(entries)
        outlook = Products(self._worth_at_end, self._mean_outlook, self._coin, pricing.budget)
        for entry, products in self._solver.futures(outlook, entries).items():
            first = cast("Moments", pricing.coins(self._settings.valued.coins, entry.coins))
            rest, worth = means[entry][REST], means[entry][COMMON]
            worth_variance = products[COMMON * self._course.pots.size + COMMON] - worth**2
            covariance = products[COMMON] - worth * rest
            square = products[REST] + 2 * covariance * first.win + worth_variance * first.win_squared
            if not isfinite(square):
                raise TooLargeError
            largest = max(
                (each[REST] + (each[COMMON] - worth) * first.largest for each in best[entry]), default=inf
            )
            prices[entry] = {worth: Moments(1.0, rest, 0.0, square, max(0.0, largest))}
        return prices

    def _best(self, entries: Collection[Entry]) -> Mapping[Entry, list[tuple[float, ...]]]:
        """Empty where they have no bound, or are too many to compare."""
        try:
            return self._solver.futures(
                Best(self._worth_at_end, self._coin, Budget(_STEPS_FOR_THE_BEST)), entries
            )
        except TooLargeError:
            return {entry: [] for entry in entries}

    def _spectra(self, entries: Collection[Entry]) -> _Prices:
        has_memory = any(special.is_persistent or special.targets for special in self._rules.specials)
        terms = Budget(_MOST_TERMS_WITH_MEMORY if has_memory else ROUND_STEPS)
        prices: dict[Entry, dict[float, Price]] = {entry: {} for entry in entries}
        for entry, future in self._solver.futures(
            Spectra(self._worth_at_end, self._pricing, terms), entries
        ).items():
            for worth, price in future.items():
                known = prices[entry].get(worth[COMMON])
                prices[entry][worth[COMMON]] = known + price if known else price
        return prices

    @cached_property
    def _mean_outlook(self) -> Means:
        return Means(self._worth_at_end, self._coin, self._pricing.budget)

    def _coin(self, table: PrizeTable) -> Moments:
        return cast("Moments", self._pricing.coins(table, 1))

    def _worth_at_end(self, coins: int) -> list[float]:
        return self._course.pots.worth_at_end(self._end_prize(coins))

    def _end_prize(self, coins: int) -> int:
        return int(self._settings.end_prize(coins, is_full=self.is_full(coins)) * self._pricing.machine.units)

    def _fills_for(self, jackpot: str, coins: int) -> bool:
        settings = self._settings
        return bool(settings.full_grid_prize) and jackpot == settings.full_grid_name and self.is_full(coins)

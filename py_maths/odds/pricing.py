"""One job of exact maths."""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from math import fsum
from typing import Any, TypeVar, cast

from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.coins import PrizeTable, jackpot_chance
from py_maths.odds.bought_odds import BoughtOdds
from py_maths.odds.budget import Budget
from py_maths.odds.census.odds import CensusOdds, needs_census
from py_maths.odds.census.taker import CensusTaker
from py_maths.odds.fourier import Arc
from py_maths.odds.prices import (
    Distribution,
    Moments,
    Once,
    Price,
    Spectrum,
    distribution_of,
    moments_of,
    no_win,
)
from py_maths.odds.reels import Reels
from py_maths.odds.signals import InView
from py_maths.odds.spin_odds import SpinOdds
from py_maths.odds.variants import Variant
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spinner

Found = TypeVar("Found")

_STEPS_A_WIN = 2


class Pricing:
    """The machine, the work that it may take, and the odds found so far."""

    def __init__(
        self, machine: Machine, budget: Budget, taker: CensusTaker | None = None, reels: Reels | None = None
    ) -> None:
        """`reels` are those of an earlier job, with the same budget."""
        self.machine = machine
        self._taker = taker or CensusTaker()
        self.budget = budget
        self.reels = reels or Reels(budget)
        self.given: InView | None = None
        """What the paid spin is sure to show, where a bonus is bought."""
        self.with_variance = False
        """Variances need a spin's distribution, which costs far more than its mean."""
        self.arc: Arc | None = None
        """With one, prices are its `Spectrum`s."""
        self.jackpot: str | None = None
        """With one, prices are the chance of winning it `Once`, and no other win counts."""
        self.odds: Memo[Spinner, SpinOdds] = Memo(self._odds_of)
        self._kept: dict[Hashable, Any] = {}
        self.prices: dict[Hashable, Any] = {}
        """Those found so far, in the form that this job combines."""

    def on(self, machine: Machine, given: InView | None = None) -> "Pricing":
        """The same job, for another mode. The budget is shared, and so is all that has been found."""
        pricing = copy(self)
        pricing.machine, pricing.given = machine, given
        return pricing

    def at(self, arc: Arc | None) -> "Pricing":
        """The same job, with variances."""
        pricing = copy(self)
        pricing.with_variance, pricing.arc = True, arc
        pricing.prices = {} if arc else self.kept("moments", dict)
        return pricing

    def seeking(self, jackpot: str) -> "Pricing":
        pricing = self.at(None)
        pricing.jackpot, pricing.prices = jackpot, {}
        return pricing

    def kept(self, key: Hashable, find: Callable[[], Found]) -> Found:
        """What is the same for every mode and every arc, found once."""
        if key not in self._kept:
            self._kept[key] = find()
        return cast("Found", self._kept[key])

    def price_of(self, outcomes: Iterable[tuple[int, float]]) -> Moments:
        """From `(win, probability)` pairs, in the form that this job combines."""
        if self.jackpot:
            return no_win(fsum(probability for _, probability in outcomes))
        return self.spectrum_of(distribution_of(outcomes)) if self.arc else moments_of(outcomes)

    def spectrum_of(self, wins: Distribution) -> Moments:
        if self.arc is None or not wins.largest:
            return wins
        self.budget.spend(
            len(wins.chances) * _STEPS_A_WIN + self.arc.size * self.arc.size.bit_length() * 3 // 4
        )
        return Spectrum(*wins.sums(), values=self.arc.values(wins.chances.items()), budget=self.budget)

    def coins(self, table: PrizeTable, count: int, times: float | Rational = 1) -> Price:
        """The sum of so many coins, won so many times over."""
        if not (count and times):
            return no_win()
        if (table, times) not in self.prices:
            self.prices[table, times] = [self._one_coin(table, times)]
        sums: list[Price] = self.prices[table, times]
        while len(sums) < count:
            sums.append(sums[-1] * sums[0])
        return sums[count - 1]

    @property
    def variants(self) -> list[Variant]:
        return self.reels.variants(self.machine.game, self.machine.game.steps)

    @property
    def paid(self) -> SpinOdds | BoughtOdds:
        spinner, given = self.machine.paid, self.given
        if given is None:
            return self.odds[spinner]
        return self.kept((spinner, given), lambda: BoughtOdds(self.odds[spinner], given))

    def first_board(self, spinner: Spinner) -> SpinOdds:
        """The odds of the board that a spin lands on, as if nothing cascaded."""
        return SpinOdds(spinner, self.reels, self.budget)

    def _odds_of(self, spinner: Spinner) -> SpinOdds:
        if needs_census(spinner):
            return CensusOdds(spinner, self.reels, self.budget, self._taker)
        return self.first_board(spinner)

    def _one_coin(self, table: PrizeTable, times: float | Rational) -> Price:
        if self.jackpot:
            return Once(1.0, jackpot_chance(table, self.jackpot))
        wins = [
            (coin.value * self.machine.units * times, weight / table.total)
            for coin, weight in table.possible()
        ]
        if self.arc:
            return self.price_of((round(win), chance) for win, chance in wins)
        return moments_of((float(win), chance) for win, chance in wins)

"""As much of a candidate's price as a search can afford: its means, and proxies for its other figures."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from math import fsum, log
from typing import NamedTuple

from py_maths.loading.target import Bound
from py_maths.odds.budget import PRICING_STEPS, ROUND_STEPS, Budget, TooLargeError
from py_maths.odds.prices import Moments
from py_maths.odds.pricing import Pricing
from py_maths.odds.reels import Reels
from py_maths.pricing.game_price import (
    PricedBonus,
    base_rtp_by_pay_mode,
    entries_of,
    openings_of,
    priced,
    shares_of,
)
from py_maths.pricing.whole_round import whole_rounds
from py_maths.round.bonus import Bonus, EndlessBonusError, Entry, EntryPrice
from py_maths.round.game import Game
from py_maths.spin.machine import Machine

_LEAST_CHANCE = 1e-9


class EntryPrices(NamedTuple):
    """Of a bonus that is the same in every candidate, and so is priced only once."""

    means: dict[Entry, EntryPrice]
    moments: dict[Entry, EntryPrice]


BonusPrices = dict[str, EntryPrices]


class Sketch(NamedTuple):
    returns: tuple[float, ...]
    """Of the paid spin and then of each bonus, before any cap."""
    squares: tuple[float, float]
    """The mean square win of the paid spin and of the bonuses, as if each win came alone."""
    of_bounds: dict[str, float]
    """Sigma is left out, and a hit rate is given as its `hits_for`."""
    lost: float | None
    """What the cap takes, where that was worked out."""


def hits_for(hit_rate: float) -> float:
    """The mean number of wins that would give this hit rate, if they were independent."""
    return -log(max(_LEAST_CHANCE, 1 - hit_rate))


class Sketcher:
    def __init__(self, bounds: Sequence[Bound], optional: Collection[str]) -> None:
        """The `optional` bonuses need not start."""
        self._bounds = bounds
        self._optional = optional
        self._budget = Budget(0)
        self._reels = Reels(self._budget)
        """Most of a candidate's reels are those of one before it."""
        self.finds_hit_rate = False
        """Several times slower, but needed where its bounds are tight."""
        self.finds_cap = False
        """Far slower, but needed where what the cap takes swings with every edit."""
        self.games_priced = 0
        self.steps_spent = 0

    def sketch(self, game: Game, machine: Machine, known: BonusPrices) -> Sketch | None:
        """None for a game in which a bonus could not start, or would not end."""
        steps = PRICING_STEPS + ROUND_STEPS * self.finds_cap
        self._budget.refill(steps)
        pricing = Pricing(machine, self._budget, reels=self._reels)
        for name, prices in known.items():
            pricing.prices[name], pricing.at(None).prices[name] = prices
        try:
            return self._sketch(game, pricing)
        except EndlessBonusError:
            return None
        finally:
            self.games_priced += 1
            self.steps_spent += steps - pricing.budget.steps_left

    def _sketch(self, game: Game, pricing: Pricing) -> Sketch | None:
        bonuses = {bonus.name: priced(bonus, pricing) for bonus in game.bonuses}
        if not all(bonus.probability or name in self._optional for name, bonus in bonuses.items()):
            return None
        by_mode, yields, units = base_rtp_by_pay_mode(pricing), pricing.paid.yields, pricing.machine.units

        def figure(bound: Bound) -> float:
            if bound.bonus is not None:
                return bonuses[bound.bonus].probability
            if bound.figure == "scatter_rtp":
                return by_mode["scatter"]
            if self.finds_hit_rate:
                return hits_for(pricing.paid.hit_rate())
            return fsum(share.hits for share in yields)

        lost = None
        if self.finds_cap:
            lost = whole_rounds(game, pricing, [openings_of(game, pricing)])[0].lost / units
        mean = fsum(by_mode.values())
        square = fsum((share.win / units) ** 2 / share.hits for share in yields if share.hits)
        spread = square / mean**2 if mean else 0.0
        return Sketch(
            (mean, *(bonus.rtp for bonus in bonuses.values())),
            (square, fsum(self._square(each, bonuses[each.name], pricing, spread) for each in game.bonuses)),
            {bound.key: figure(bound) for bound in self._bounds if bound.figure != "sigma"},
            lost,
        )

    def _square(self, bonus: Bonus, own: PricedBonus, pricing: Pricing, spread: float) -> float:
        """A spin's variance costs too much, so those on the base strips take a paid spin's `spread`."""
        if own.probability and bonus.can_nest and any(bound.figure == "sigma" for bound in self._bounds):
            with suppress(TooLargeError):
                price = bonus.mean_price(pricing.at(None), shares_of(entries_of(bonus, pricing)))
                if isinstance(price, Moments):
                    return own.probability * price.win_squared / pricing.machine.units**2
        of_spins = 0.0 if bonus.can_nest or bonus.own_reels else spread / max(1.0, own.mean_spins)
        return own.rtp * own.mean_win * (1 + of_spins)

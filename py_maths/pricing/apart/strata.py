"""What is known exactly of a cascading spin: the odds and the mean win of its first board."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from math import fsum
from typing import NamedTuple

from py_maths.core.errors import InputError
from py_maths.odds.budget import PRICING_STEPS, ROUND_STEPS, Budget, TooLargeError
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import InView, Watch
from py_maths.pricing.apart.sample import Starts
from py_maths.round.game import Game
from py_maths.spin.gauges import Gauge
from py_maths.spin.machine import Machine

NO_TRIGGER = ""


class FirstBoard(NamedTuple):
    strata: dict[str, float]
    """The probability of each that is possible."""
    mean_win: float | None
    """Scatter pays aside. None for clusters on a large board."""
    by_chance: dict[Starts, float]
    """The probability of each set of the bonuses that start whatever the board shows."""

    @staticmethod
    def of(game: Game, machine: Machine) -> "FirstBoard":
        budget, triggers = Budget(ROUND_STEPS), symbol_triggers(game)
        odds, strata = Pricing(machine, budget).first_board(machine.paid), defaultdict[str, float](float)
        watch = Watch().wider(gauge for gauge, _ in triggers.values())
        try:
            for signal, probability in odds.signals[watch].items():
                strata[stratum_of(triggers, watch.readings(signal).__getitem__)] += probability
        except TooLargeError:
            raise InputError(
                "The triggers can fall in too many ways to price. Use fewer symbols for them."
            ) from None
        budget.refill(PRICING_STEPS // 5)
        mean = None
        with suppress(TooLargeError):
            mean = fsum(share.win for share in odds.yields if share.combination.mode != "scatter")
        return FirstBoard(dict(strata), mean, _by_chance(game))


def _by_chance(game: Game) -> dict[Starts, float]:
    chances: dict[Starts, float] = {(): 1.0}
    for bonus in (bonus for bonus in game.bonuses if bonus.trigger.symbol is None):
        own = bonus.trigger.probability_at(0)
        ways: list[tuple[Starts, float]] = [((), 1 - own), (((bonus.name, 0),), own)]
        chances = {
            starts + more: chance * share
            for starts, chance in chances.items()
            for more, share in ways
            if share
        }
    return chances


def symbol_triggers(game: Game) -> dict[str, InView]:
    """The highest counts come first, so that a rare trigger does not vanish into a common one's stratum."""
    wanted = [(bonus.name, bonus.trigger.in_view) for bonus in game.bonuses if bonus.trigger.in_view]
    return dict(sorted(wanted, key=lambda each: -each[1].least))


def stratum_of(triggers: dict[str, InView], reading: Callable[[Gauge], int]) -> str:
    return next((name for name, (gauge, least) in triggers.items() if reading(gauge) >= least), NO_TRIGGER)

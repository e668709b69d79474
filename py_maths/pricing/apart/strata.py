"""What is known exactly of a cascading spin: the odds and the mean win of its first board."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import fsum
from typing import NamedTuple

from py_maths.odds.budget import PRICING_STEPS, Budget, TooLargeError
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import InView, Watch
from py_maths.round.game import Game
from py_maths.spin.gauges import Gauge
from py_maths.spin.machine import Machine

NO_TRIGGER = ""


class FirstBoard(NamedTuple):
    strata: dict[str, float]
    """The probability of each that is possible."""
    mean_win: float | None
    """Scatter pays aside. None for clusters on a large board."""

    @staticmethod
    def of(game: Game, machine: Machine) -> "FirstBoard":
        odds = Pricing(machine, Budget(PRICING_STEPS // 10)).first_board(machine.paid)
        triggers = dict(symbol_triggers(game))
        watch, strata = Watch().wider(gauge for gauge, _ in triggers.values()), defaultdict[str, float](float)
        for signal, probability in odds.signals[watch].items():
            strata[stratum_of(triggers, watch.readings(signal).__getitem__)] += probability
        try:
            mean = fsum(share.win for share in odds.yields if share.combination.mode != "scatter")
        except TooLargeError:
            return FirstBoard(dict(strata), None)
        return FirstBoard(dict(strata), mean)


def symbol_triggers(game: Game) -> Iterator[tuple[str, InView]]:
    return ((bonus.name, bonus.trigger.in_view) for bonus in game.bonuses if bonus.trigger.in_view)


def stratum_of(triggers: dict[str, InView], reading: Callable[[Gauge], int]) -> str:
    return next((name for name, (gauge, least) in triggers.items() if reading(gauge) >= least), NO_TRIGGER)

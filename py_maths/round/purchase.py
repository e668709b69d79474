"""Buying a bonus: the round is an ordinary one, on draws that are sure to start it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from py_maths.core.draws import Choice, Draws, Option, Spot
from py_maths.odds.bought_spin import BoughtSpin
from py_maths.odds.budget import PRICING_STEPS, Budget
from py_maths.odds.signals import InView
from py_maths.round.game import Game
from py_maths.round.tree import PlayedSpin
from py_maths.spin.cascading import CascadingSpinner
from py_maths.spin.machine import Machine


@lru_cache(maxsize=8)
def draws_in_mode(game: Game, machine: Machine) -> Callable[[Draws], Draws]:
    """Gives the draws for one round of the machine's mode, from a source of ordinary ones."""
    bonus = game.bought(machine.mode)
    if bonus is None:
        return lambda source: source
    if (wanted := bonus.trigger.in_view) is None:
        return lambda source: _SureChance(source, bonus.trigger.choice)
    if isinstance(spinner := machine.paid, CascadingSpinner):
        return lambda source: SureSpin(source, next(filter(None, tries_at(spinner, wanted, source))))
    spin = BoughtSpin(machine.paid, wanted, Budget(PRICING_STEPS))
    return lambda source: SureSpin(source, spin.draw(source))


def tries_at(spinner: CascadingSpinner, wanted: InView, draws: Draws) -> Iterator[list[int] | None]:
    """The stops of each spin whose last board shows enough, and None for each other.

    A cascade ties the reels together, so such a spin cannot be drawn reel by reel.
    """
    while True:
        stops = draws.choose_each(spinner.reels)
        yield stops if spinner.ends_showing(stops, *wanted) else None


def delivers(game: Game, machine: Machine, played: PlayedSpin) -> bool:
    """Whether a round has any bonus that its mode buys, or would have but for the max win."""
    bonus = game.bought(machine.mode)
    if bonus is None or any(each.bonus is bonus for each in played.bonuses):
        return True
    is_due = bonus.trigger.probability_at(bonus.trigger.count_in(played.spin)) > 0
    return is_due and played.total == game.cap(machine)


class SureSpin(Draws):
    """The paid spin's results have been drawn already."""

    def __init__(self, source: Draws, results: list[int]) -> None:
        self._source = source
        self._waiting = results[::-1]

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        return self._waiting.pop() if self._waiting else self._source.choose(choice, spot)

    def choose_each(self, choices: Sequence[Choice[Any]]) -> list[int]:
        return super().choose_each(choices) if self._waiting else self._source.choose_each(choices)

    def draw_each(self, choices: Iterable[Choice[Option]], spots: Iterable[Spot] = (), /) -> list[Option]:
        return super().draw_each(choices, spots) if self._waiting else self._source.draw_each(choices, spots)


class _SureChance(Draws):
    """A trigger by chance fires the first time, which is the paid spin's."""

    def __init__(self, source: Draws, trigger: Choice[bool]) -> None:
        self._source = source
        self._trigger: Choice[bool] | None = trigger

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        if choice is not self._trigger:
            return self._source.choose(choice, spot)
        self._trigger = None
        return choice.options.index(True)

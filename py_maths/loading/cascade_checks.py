"""Refusals of a game that cascades. Where its stops are too many to visit, they rest on seeded spins."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from py_maths.core.draws import FastDraws
from py_maths.core.errors import GameFileError, Place
from py_maths.model.base_game import BaseGame
from py_maths.odds.budget import TooLargeError
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import InView, Watch
from py_maths.round.bonus import Bonus
from py_maths.round.game import Game
from py_maths.round.purchase import tries_at
from py_maths.spin.cascading import CascadingSpinner
from py_maths.spin.falls import EndlessCascadeError
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spinner

_SPINS_TRIED = 150
_MOST_TRIES_AT_A_BUY = 300_000


def check_cascades(game: Game, pricing: Pricing) -> None:
    for place, spinner in _spinners(game):
        try:
            _try_out(spinner, pricing)
        except EndlessCascadeError as error:
            raise GameFileError(place, str(error)) from None


def check_tries(spinner: CascadingSpinner, wanted: InView, place: Place) -> None:
    if not any(islice(tries_at(spinner, wanted, FastDraws("buy")), _MOST_TRIES_AT_A_BUY)):
        raise GameFileError(
            place,
            f"none of {_MOST_TRIES_AT_A_BUY:,} spins started this bonus, so it is too rare to buy. "
            "Give this mode `reels` with more of its trigger.",
        )


def cascades_only_help(game: BaseGame, bonus: Bonus) -> bool:
    """No win removes the trigger's symbols, so what is endless on first boards alone is endless."""
    if game.cascade is None or (rules := bonus.own_spin_rules) is None:
        return False
    removing = [
        pay for pay in game.pays_in(rules.pay_mode) if pay.mode != "scatter" or game.cascade.removes_scatters
    ]
    return not any(bonus.trigger.symbol in game.matching(pay) for pay in removing)


def without_cascades(pricing: Pricing) -> Pricing:
    machine = pricing.machine
    return Pricing(Machine(replace(machine.game, cascade=None), machine.lines, machine.units), pricing.budget)


def _spinners(game: Game) -> Iterator[tuple[Place, Spinner]]:
    yield ("cascade",), game.machine().paid
    yield from (
        (("modes", mode.name), game.machine(mode=mode.name).paid) for mode in game.modes if mode.strips
    )
    for bonus in game.bonuses:
        if rules := bonus.own_spin_rules:
            yield ("bonuses", bonus.name), game.machine().spinner(rules)


def _try_out(spinner: Spinner, pricing: Pricing) -> None:
    try:
        pricing.odds[spinner].signals[Watch()]
    except TooLargeError:
        draws = FastDraws("cascades")
        for _ in range(_SPINS_TRIED):
            spinner.spin(draws)

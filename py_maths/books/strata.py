"""The kinds of round of which a mode's books are samples, each with its known chance."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from py_maths.books.odds import ModeOdds
from py_maths.core.draws import Draws
from py_maths.odds.budget import TooLargeError
from py_maths.round.game import Game
from py_maths.round.purchase import delivers, draws_in_mode
from py_maths.round.tree import PlayedSpin
from py_maths.steering.scenarios import scenarios_of

_SHARE_FOR_BONUSES = 0.08
_SHARE_BEFORE_CLIMBING = 0.3
_SPINS_TRIED_A_BOOK = 50
"""A cascading spin is drawn until it starts the bonus, so a very rare one gets fewer books."""

Holds = Callable[[PlayedSpin], bool]


class Stratum(NamedTuple):
    """The rounds that start one bonus before any other, or the rest. They can be drawn fairly."""

    holds: Holds
    draws: Callable[[Draws], Draws]
    """Makes those of one round from ordinary ones. Not every such round belongs to the stratum."""
    chance: float
    """Of a round that those draws can give."""
    share_of_books: float


class Rarity(NamedTuple):
    """The rounds that win a jackpot or the cap. They can only be steered to."""

    holds: Holds
    scenario: str
    chance: float


def strata_of(game: Game, odds: ModeOdds) -> list[Stratum]:
    """The last holds the mode's ordinary rounds, and takes the books that the others leave."""
    machine = game.machine(mode=odds.mode)
    if machine.mode.bonus:
        return [
            Stratum(partial(delivers, game, machine), draws_in_mode(game, machine), 1, _SHARE_BEFORE_CLIMBING)
        ]
    buys = dict(_buys(game, odds))

    def starts_first(name: str | None, played: PlayedSpin) -> bool:
        return next((each.bonus.name for each in played.bonuses if each.bonus.name in buys), None) == name

    def of_bonus(name: str) -> Stratum:
        chance, share = odds.bonuses[name], _SHARE_FOR_BONUSES / len(buys)
        if game.base.cascade:
            share = min(share, chance * _SPINS_TRIED_A_BOOK)
        return Stratum(partial(starts_first, name), buys[name], chance, share)

    return [
        *map(of_bonus, buys),
        Stratum(partial(starts_first, None), lambda draws: draws, 1, _SHARE_BEFORE_CLIMBING),
    ]


def rarities_of(game: Game, odds: ModeOdds) -> list[Rarity]:
    machine = game.machine(mode=odds.mode)
    scenarios = scenarios_of(game, machine)
    chances = {f"jackpot:{name}": chance for name, chance in odds.jackpots.items()} | {
        "max-win": odds.cap_chance
    }

    def holds(name: str, played: PlayedSpin) -> bool:
        return scenarios[name].is_met(played) and delivers(game, machine, played)

    return [
        Rarity(partial(holds, name), name, chance)
        for name, chance in chances.items()
        if chance and name in scenarios
    ]


def _buys(game: Game, odds: ModeOdds) -> Iterator[tuple[str, Callable[[Draws], Draws]]]:
    """A bonus that is common needs no buying."""
    machine = game.machine(mode=odds.mode)
    for name, chance in odds.bonuses.items():
        if 0 < chance < _SHARE_FOR_BONUSES:
            with suppress(TooLargeError):
                yield name, draws_in_mode(game, machine.in_mode(machine.mode._replace(bonus=name)))

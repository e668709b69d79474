"""A mode's rounds, sorted by the first bonus that they start, so that rare ones can be drawn directly."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from py_maths.books.odds import ModeOdds
from py_maths.core.draws import Draws
from py_maths.odds.budget import TooLargeError
from py_maths.round.game import Game
from py_maths.round.purchase import delivers, draws_in_mode
from py_maths.round.tree import PlayedSpin

_SHARE_FOR_BONUSES = 0.08
_SPINS_TRIED_A_BOOK = 50
"""A cascading spin is drawn until it starts the bonus, so a very rare one gets fewer books."""


class Stratum(NamedTuple):
    draws: Callable[[Draws], Draws]
    """Makes those of one round from ordinary ones. Not every such round belongs to the stratum."""
    chance: float
    """Of a round that those draws can give."""
    holds: Callable[[PlayedSpin], bool]
    share_of_books: float


def strata_of(game: Game, odds: ModeOdds) -> list[Stratum]:
    """The last holds the mode's ordinary rounds, and takes the books that the others leave."""
    machine = game.machine(mode=odds.mode)
    if machine.mode.bonus:
        return [
            Stratum(draws_in_mode(game, machine), 1.0, lambda played: delivers(game, machine, played), 0.5)
        ]
    buys = dict(_buys(game, odds))

    def first_bought(played: PlayedSpin) -> str | None:
        return next((each.bonus.name for each in played.bonuses if each.bonus.name in buys), None)

    def of_bonus(name: str) -> Stratum:
        chance = odds.bonuses[name]
        share = max(_SHARE_FOR_BONUSES, chance) / len(buys)
        if game.base.cascade:
            share = min(share, chance * _SPINS_TRIED_A_BOOK)
        return Stratum(buys[name], chance, lambda played: first_bought(played) == name, share)

    bought = list(map(of_bonus, buys))
    rest = (1 - sum(stratum.share_of_books for stratum in bought)) / 3
    return [*bought, Stratum(lambda draws: draws, 1.0, lambda played: first_bought(played) is None, rest)]


def _buys(game: Game, odds: ModeOdds) -> Iterator[tuple[str, Callable[[Draws], Draws]]]:
    """A bonus that is common needs no buying."""
    machine = game.machine(mode=odds.mode)
    for name, chance in odds.bonuses.items():
        if 0 < chance < _SHARE_FOR_BONUSES:
            with suppress(TooLargeError):
                yield name, draws_in_mode(game, machine.in_mode(machine.mode._replace(bonus=name)))

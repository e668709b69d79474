"""Modes: the ways in which a round can be paid for."""

from dataclasses import replace
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, Strip


class Mode(NamedTuple):
    name: str
    cost: Rational = 1
    """The stake, in total bets."""
    bonus: str | None = None
    """The bonus that it buys: its round is an ordinary one, given that the paid spin starts this."""
    strips: tuple[Strip, ...] | None = None
    """For the paid spin alone, in place of the base strips."""

    @property
    def reels(self) -> tuple[tuple[str, ...], ...] | None:
        return tuple(strip.symbols for strip in self.strips) if self.strips else None

    def paid_game(self, game: BaseGame) -> BaseGame:
        return replace(game, strips=self.strips or game.strips)


BASE_MODE = Mode("base")

"""What a round is played for, and what it has won."""

from dataclasses import dataclass
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.modes import Mode


class Wager(NamedTuple):
    """`Game.wager` makes one that suits the game."""

    bet: int
    """The total bet, in minor units."""
    lines: int
    mode: Mode

    @property
    def stake(self) -> int:
        """What the round costs, in minor units."""
        return int(self.bet * self.mode.cost)


@dataclass(slots=True)
class Payment:
    """In the machine's units."""

    amount: int
    round_win: int
    """The round's win so far, with this amount."""
    uncapped: int | None
    """If it reaches the cap, the amount before it was cut to fit."""


class Ledger:
    """Every win of a round passes through here, and events show only the payments that it gives back."""

    __slots__ = ("cap", "is_closed", "largest", "total")

    def __init__(self, cap: int | None) -> None:
        self.cap = cap
        self.is_closed = False
        """The cap has been reached, so the round must stop."""
        self.total = 0
        self.largest = 0

    def pay(self, units: Rational) -> Payment:
        """A valid bet makes every win a whole number of units."""
        amount, uncapped = int(units), None
        if self.cap is not None and self.total + amount >= self.cap:
            amount, uncapped, self.is_closed = self.cap - self.total, amount, True
        self.total += amount
        if amount > self.largest:
            self.largest = amount
        return Payment(amount, self.total, uncapped)

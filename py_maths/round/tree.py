"""A round in play. It grows as a tree: a spin can start bonuses, and a bonus can play spins.

The tree holds only what a simulation needs. Its events are made afterwards, and only if they are wanted.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from py_maths.core.draws import Draws
from py_maths.core.money import Rational
from py_maths.model.coins import Coin, ValuedSymbol
from py_maths.round.event_log import EventLog
from py_maths.round.trigger import Trigger
from py_maths.round.wager import Ledger, Payment
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spin, Spinner
from py_maths.symbols import Cell, Walker


class BonusOutcome(Protocol):
    """How one bonus went."""

    @property
    def spins(self) -> int: ...

    def add_events(self, log: EventLog, total: int) -> None:
        """`total` is all that the bonus paid, in minor units."""


class Branch(Protocol):
    """All that the tree knows of a bonus."""

    kind: ClassVar[str]

    @property
    def name(self) -> str: ...

    @property
    def trigger(self) -> Trigger: ...

    def play(self, round_: "Round", entry: "PlayedSpin") -> BonusOutcome: ...


@dataclass(frozen=True, slots=True)
class SpinTerms:
    """What a board is played for. No spin has rights but these, not even the paid one."""

    multiplier: Rational = 1
    valued: Sequence[ValuedSymbol] = ()
    starts: Sequence[Branch] = ()


class PlayedBonus(NamedTuple):
    bonus: Branch
    outcome: BonusOutcome
    total: int
    """In units, with all that it started."""
    largest_payment: int


@dataclass(slots=True)
class PlayedSpin:
    spin: Spin
    terms: SpinTerms
    coins: Mapping[str, Mapping[Cell, Coin]]
    """By their symbol."""
    payment: Payment | None
    bonuses: list[PlayedBonus]
    total: int
    """In units, with all that it started."""


class Round:
    """What all the spins and bonuses of one round share."""

    __slots__ = ("draws", "ledger", "machine")

    def __init__(self, machine: Machine, draws: Draws, cap: int | None = None) -> None:
        self.machine = machine
        self.draws = draws
        self.ledger = Ledger(cap)

    def spin(self, spinner: Spinner, terms: SpinTerms, walkers: Sequence[Walker] = ()) -> PlayedSpin:
        """Spins the reels, values the coins, pays the board, and plays each bonus that it starts."""
        draws = self.draws
        spin = spinner.spin(draws, walkers)
        coins = {}
        for valued in terms.valued:
            coins[valued.symbol] = _coins_drawn(valued, spin, draws)
        payment = self.ledger.pay(spin.win * terms.multiplier) if spin.win and terms.multiplier else None
        played = PlayedSpin(spin, terms, coins, payment, [], payment.amount if payment else 0)
        for bonus in terms.starts:
            if not self.ledger.is_closed and bonus.trigger.fires(spin, draws):
                self._branch(played, bonus)
        return played

    def pay_prize(self, bets: Rational) -> Payment:
        """Pays what is won other than on a board."""
        return self.ledger.pay(bets * self.machine.units)

    def would_reach_cap(self, prizes: Iterable[Rational]) -> bool:
        """For prizes, in total bets, that are won but not yet paid."""
        ledger = self.ledger
        return ledger.cap is not None and ledger.total + sum(prizes) * self.machine.units >= ledger.cap

    def _branch(self, entry: PlayedSpin, bonus: Branch) -> None:
        ledger = self.ledger
        before, largest_before, ledger.largest = ledger.total, ledger.largest, 0
        outcome = bonus.play(self, entry)
        total = ledger.total - before
        entry.bonuses.append(PlayedBonus(bonus, outcome, total, ledger.largest))
        ledger.largest = max(ledger.largest, largest_before)
        entry.total += total


def _coins_drawn(valued: ValuedSymbol, spin: Spin, draws: Draws) -> dict[Cell, Coin]:
    """One for each cell that shows the symbol at any point, so that the screen and the payout agree."""
    return {cell: valued.coins.draw(draws) for cell in spin.cells_ever_showing(valued.symbol)}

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
from py_maths.spin.collecting import collections
from py_maths.spin.expanding import ExpandingSymbol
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
    collect_multiplier: Rational = 1
    """On what is collected, besides `multiplier`."""
    expanding: ExpandingSymbol | None = None


class PlayedBonus(NamedTuple):
    bonus: Branch
    outcome: BonusOutcome
    total: int
    """In units, with all that it started."""
    largest_payment: int
    nested: "tuple[PlayedBonus, ...]"
    """Those that its own spins started."""


@dataclass(slots=True)
class PlayedSpin:
    spin: Spin
    terms: SpinTerms
    coins: Mapping[str, Mapping[Cell, Coin]]
    """By their symbol."""
    win: int
    """With what was collected. In units, before any of the terms' multipliers."""
    payment: Payment | None
    bonuses: list[PlayedBonus]
    total: int
    """In units, with all that it started."""
    expanding_payment: Payment | None = None

    @property
    def has_won(self) -> bool:
        """Whatever the bonuses that it started have won."""
        return self.payment is not None or self.expanding_payment is not None

    def all_bonuses(self) -> list[PlayedBonus]:
        return [each for bonus in self.bonuses for each in (bonus, *bonus.nested)]


class Round:
    """What all the spins and bonuses of one round share."""

    __slots__ = ("_played", "draws", "ledger", "machine")

    def __init__(self, machine: Machine, draws: Draws, cap: int | None = None) -> None:
        self.machine = machine
        self.draws = draws
        self.ledger = Ledger(cap)
        self._played: tuple[PlayedBonus, ...] = ()

    def spin(self, spinner: Spinner, terms: SpinTerms, walkers: Sequence[Walker] = ()) -> PlayedSpin:
        """Spins the reels, values the coins, pays the board, and plays each bonus that it starts."""
        draws = self.draws
        spin = spinner.spin(draws, walkers)
        coins = {}
        for valued in terms.valued:
            coins[valued.symbol] = _coins_drawn(valued, spin, draws)
        win, due = spin.win, spin.win * terms.multiplier
        if coins and self.machine.game.collects:
            collected = int(sum(each.value for each in collections(spin, coins)) * self.machine.units)
            win, due = win + collected, due + collected * terms.collect_multiplier * terms.multiplier
        payment = self.ledger.pay(due) if due else None
        played = PlayedSpin(spin, terms, coins, win, payment, [], payment.amount if payment else 0)
        if terms.expanding and not self.ledger.is_closed:
            self._expand(played, terms.expanding)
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

    def _expand(self, played: PlayedSpin, expanding: ExpandingSymbol) -> None:
        if win := expanding.win(expanding.gauge.on_board(played.spin.columns)) * played.terms.multiplier:
            played.expanding_payment = self.ledger.pay(win)
            played.total += played.expanding_payment.amount

    def _branch(self, entry: PlayedSpin, bonus: Branch) -> None:
        ledger = self.ledger
        before, largest_before, ledger.largest = ledger.total, ledger.largest, 0
        earlier, self._played = self._played, ()
        outcome = bonus.play(self, entry)
        total = ledger.total - before
        entry.bonuses.append(PlayedBonus(bonus, outcome, total, ledger.largest, self._played))
        self._played = (*earlier, entry.bonuses[-1])
        ledger.largest = max(ledger.largest, largest_before)
        entry.total += total


def _coins_drawn(valued: ValuedSymbol, spin: Spin, draws: Draws) -> dict[Cell, Coin]:
    """One for each cell that shows the symbol at any point, so that the screen and the payout agree."""
    return {cell: valued.coins.draw(draws) for cell in spin.cells_ever_showing(valued.symbol)}

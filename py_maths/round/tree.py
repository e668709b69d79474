"""A round in play. It grows as a tree: a spin can start bonuses, and a bonus can play spins.

The tree holds only what a simulation needs. Its events are made afterwards, and only if they are wanted.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from py_maths.core.draws import Draws
from py_maths.core.money import Rational
from py_maths.model.coins import Coin, ValuedSymbol
from py_maths.round.event_log import EventLog
from py_maths.round.trigger import Trigger
from py_maths.round.wager import Ledger, Payment
from py_maths.spin.collecting import Coins, coins_on, collected_value
from py_maths.spin.expanding import ExpandingSymbol
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spin, Spinner
from py_maths.symbols import Walker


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
    drawn_coins: list[Coin]
    """In the order drawn. Few rounds need to know where they lie, which `coins` works out."""
    win: int
    """With what was collected. In units, before any of the terms' multipliers."""
    payment: Payment | None
    total: int
    """In units, with all that it started."""
    bonuses: tuple[PlayedBonus, ...] = ()
    expanding_payment: Payment | None = None

    @property
    def coins(self) -> Coins:
        return coins_on(self.spin, self.terms.valued, self.drawn_coins)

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
        draws, ledger = self.draws, self.ledger
        spin = spinner.spin(draws, walkers)
        drawn_coins = []
        for valued in terms.valued:
            if coins := spin.count_ever_showing(valued.symbol):
                drawn_coins += draws.draw_each([valued.coins] * coins)
        win, due = spin.win, spin.win * terms.multiplier
        if drawn_coins and self.machine.game.collects:
            collected = int(collected_value(spin, terms.valued, drawn_coins) * self.machine.units)
            win, due = win + collected, due + collected * terms.collect_multiplier * terms.multiplier
        payment = ledger.pay(due) if due else None
        played = PlayedSpin(spin, terms, drawn_coins, win, payment, payment.amount if payment else 0)
        if terms.expanding and not ledger.is_closed:
            self._expand(played, terms.expanding)
        for bonus in terms.starts:
            if not ledger.is_closed and bonus.trigger.fires(spin, draws):
                self._branch(played, bonus)
        return played

    def pay_prize(self, bets: Rational) -> Payment:
        """Pays what is won other than on a board."""
        return self.ledger.pay(bets * self.machine.units)

    @property
    def has_cap(self) -> bool:
        return self.ledger.cap is not None

    def would_reach_cap(self, bets: Rational) -> bool:
        """With what is won but not yet paid."""
        ledger = self.ledger
        return ledger.cap is not None and ledger.total + bets * self.machine.units >= ledger.cap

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
        entry.bonuses += (PlayedBonus(bonus, outcome, total, ledger.largest, self._played),)
        self._played = (*earlier, entry.bonuses[-1])
        ledger.largest = max(ledger.largest, largest_before)
        entry.total += total

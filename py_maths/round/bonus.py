"""What every kind of bonus provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import fsum
from typing import ClassVar, NamedTuple, Protocol

from py_maths.core.draws import Choice, Draws, by_chance
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.core.money import Rational, exact, plain
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.file_part import FilePart
from py_maths.odds.prices import Moments
from py_maths.odds.signals import Watch
from py_maths.odds.spin_odds import Pricing
from py_maths.round.spin_events import Book
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell

MOST_SPINS = 1_000_000
"""Loading refuses a bonus that would not end. This stops one that was too large to check."""

Labeller = Callable[[str], str]
"""Gives the name by which players know a symbol."""


class EndlessBonusError(InputError):
    """A bonus would not end, on average, from some state that it can reach."""

    def __init__(self, bonus: str, reason: str) -> None:
        super().__init__(bonus, reason)
        self.bonus = bonus
        self.reason = reason

    def __str__(self) -> str:
        return f"The bonus {self.bonus!r} would not end: {self.reason}"


@dataclass(frozen=True)
class Trigger:
    """At least `count` of `symbol` in view or, with no symbol, a `chance` on each spin."""

    symbol: str | None = None
    count: int = 1
    chance: float | Fraction = 0

    @staticmethod
    def read(part: FilePart) -> "Trigger":
        if set(part.value) == {"chance"}:
            return Trigger(chance=part["chance"].number())
        if set(part.value) != {"symbol", "count"}:
            raise part.fault("give either `symbol` and `count`, or `chance` alone.")
        return Trigger(part["symbol"].symbol(), part["count"].value)

    @property
    def watched(self) -> tuple[str, ...]:
        return () if self.symbol is None else (self.symbol,)

    @cached_property
    def choice(self) -> Choice[bool]:
        return by_chance("trigger", exact(self.chance))

    def fires(self, spin: Spin, draws: Draws) -> bool:
        if self.symbol is None:
            return self.choice.draw(draws)
        return spin.count(self.symbol) >= self.count

    def count_in(self, spin: Spin) -> int:
        return 0 if self.symbol is None else spin.count(self.symbol)

    def cells_in(self, spin: Spin) -> list[Cell]:
        return [] if self.symbol is None else spin.cells_counting_as(self.symbol)

    def probability_at(self, count: int) -> float:
        return float(self.chance if self.symbol is None else count >= self.count)

    def entries(self, pricing: Pricing) -> dict[int, float]:
        """The probability that a paid spin starts the bonus with each count in view."""
        signals = pricing.paid.signals(Watch(self.watched))
        by_count = sorted((sum(signal.counts), probability) for signal, probability in signals.items())
        return {count: share * chance for count, share in by_count if (chance := self.probability_at(count))}

    def wording(self, label: Labeller) -> str:
        if self.symbol is None:
            return f"Starts at random, on {plain(exact(self.chance) * 100):g}% of paid spins."
        return f"Starts when {self.count} or more {label(self.symbol)} symbols are in view on a paid spin."


class Coin(NamedTuple):
    """A symbol that is given a value, in total bets, whenever a paid spin shows it."""

    symbol: str
    values: Choice[Rational]
    jackpots: Mapping[str, Rational]


class Entry(NamedTuple):
    """The paid spin that starts a bonus."""

    machine: Machine
    spin: Spin
    coins: Mapping[str, Mapping[Cell, Rational]]


class BonusOutcome(Protocol):
    @property
    def win(self) -> int:
        """In the machine's units."""

    @property
    def spins(self) -> int: ...

    def add_events(self, book: Book) -> None: ...


@dataclass(frozen=True)
class BonusPrice:
    """For each entry to the bonus. Wins are in total bets."""

    mean_win: float
    mean_spins: float
    by_count: Mapping[int, Moments] = field(default_factory=dict)
    """By the trigger count. The squares hold only if the pricing was `with_variance`."""
    details: Json = field(default_factory=dict)

    @staticmethod
    def of(by_count: Mapping[int, Moments], counts: Mapping[int, float], details: Json) -> "BonusPrice":
        return BonusPrice(
            fsum(share * by_count[count].win for count, share in counts.items()),
            fsum(share * by_count[count].spins for count, share in counts.items()),
            by_count,
            details,
        )


class Rule(NamedTuple):
    """One part of the rules screen."""

    title: str
    symbol: str | None
    sentences: Sequence[str]
    prizes: Sequence[tuple[str | None, Rational]] = ()
    """Each with its label, in total bets."""


@dataclass(frozen=True)
class Bonus(ABC):
    kind: ClassVar[str]
    has_exact_variance: ClassVar[bool] = True
    name: str
    trigger: Trigger

    @property
    def coin(self) -> Coin | None:
        return None

    @property
    def own_reels(self) -> tuple[tuple[str, ...], ...] | None:
        return None

    def can_spin(self, game: BaseGame) -> bool:
        """False for a bonus that is always over as soon as it starts."""
        del game
        return True

    def check_ends(self, pricing: Pricing) -> None:
        """Raise `EndlessBonusError` if it would not."""
        del pricing

    @abstractmethod
    def prizes(self, game: BaseGame) -> Iterable[Prize]:
        """Amounts of which every win of the bonus is a sum of whole multiples."""

    @abstractmethod
    def play(self, entry: Entry, draws: Draws) -> BonusOutcome: ...

    @abstractmethod
    def price(self, pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
        """`counts` is the share of entries that have each trigger count."""

    @abstractmethod
    def wording(self, label: Labeller) -> Rule: ...

"""A game without its bonuses, as immutable data."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import prod
from typing import Literal, NamedTuple, get_args

from py_maths.core.draws import Choice
from py_maths.core.money import Rational, common_measure
from py_maths.model.cascade import Cascade, Multipliers
from py_maths.model.coins import Collect, ValuedSymbol
from py_maths.model.steps import Step, can_become

PayMode = Literal["line", "ways", "consecutive", "anywhere", "cluster", "scatter"]
WinMode = Literal[PayMode, "collect"]
PAY_MODES: tuple[PayMode, ...] = get_args(PayMode)
RUN_MODES: tuple[PayMode, ...] = ("ways", "consecutive")
AREA_MODES: tuple[PayMode, ...] = ("anywhere", "cluster")
FACTOR_MODES: tuple[PayMode, ...] = ("line", *RUN_MODES)
"""Those in which symbols' multipliers count."""
CREDIT_MODES: tuple[PayMode, ...] = ("line", "ways", *AREA_MODES)
"""These pay in credits. The others pay in total bets."""

FactorRule = Literal["multiply", "once", "add"]

View = tuple[str, ...]
"""The symbols that one reel shows, top row first."""

WildReels = tuple[tuple[int, str], ...]
"""Reels that one wild fills: `(reel, wild)` pairs, left to right."""


class Symbol(NamedTuple):
    name: str
    pays_as: str
    """Its own name, or for a split symbol the one that it splits."""
    wild: bool = False
    wild_replace: bool = True
    expands_on: tuple[int, ...] = ()
    multiplier: Rational = 1
    split_count: int = 1
    stack: int = 1

    def stands_in_for(self, other: "Symbol") -> bool:
        return self.wild and other.wild_replace and not other.wild

    def matches(self, paying: "Symbol") -> bool:
        return self.pays_as == paying.name or self.stands_in_for(paying)


class Strip(NamedTuple):
    symbols: tuple[str, ...]
    weights: tuple[int, ...]

    @staticmethod
    def even(symbols: tuple[str, ...]) -> "Strip":
        """With every stop equally likely."""
        return Strip(symbols, (1,) * len(symbols))

    def views(self, rows: int) -> list[View]:
        """What each stop shows: itself and those after it, wrapping."""
        wrapped = self.symbols * (rows // len(self.symbols) + 2)
        return [wrapped[stop : stop + rows] for stop in range(len(self.symbols))]


class CountTable(NamedTuple):
    """Amounts by count. A count takes the entry with the highest count not above it, else nothing."""

    entries: tuple[tuple[int, Rational], ...]
    """`(count, amount)`, by rising count."""

    def at(self, count: int) -> Rational:
        for least, amount in reversed(self.entries):
            if least <= count:
                return amount
        return 0

    @property
    def least_count(self) -> int:
        return self.entries[0][0]

    @property
    def amounts(self) -> list[Rational]:
        return [amount for _, amount in self.entries]


class Pay(NamedTuple):
    symbol: str
    mode: PayMode
    table: CountTable
    place: int
    """In the file's `pays`."""
    mix: tuple[str, ...] = ()
    """Of a line entry for any mix of several symbols, of which `symbol` is the first."""

    @property
    def symbols(self) -> tuple[str, ...]:
        return self.mix or (self.symbol,)


class Prize(NamedTuple):
    """An amount that a game can pay. A bet is valid only if it makes every prize whole."""

    amount: Rational
    in_credits: bool = False
    multiplier: Rational = 1
    """The part of `amount` that a bonus adds to a board's win."""


@dataclass(frozen=True, eq=False)
class BaseGame:
    rows: tuple[int, ...]
    symbols: Mapping[str, Symbol]
    strips: tuple[Strip, ...]
    paylines: tuple[tuple[int, ...], ...]
    credits: Rational | None
    pays: tuple[Pay, ...]
    steps: tuple[Step, ...]
    factor_rule: FactorRule
    counts_before_expansion: bool
    valued: tuple[ValuedSymbol, ...] = ()
    """The symbols that show a value on every spin."""
    collects: tuple[Collect, ...] = ()
    pays_both_ways: bool = False
    heights: tuple[Choice[int], ...] | None = None
    """What each reel draws its height from, if that varies. `rows` are then the most."""
    cascade: Cascade | None = None
    bombs: Mapping[str, Choice[Rational]] = field(default_factory=dict)
    """The factors of each symbol that is one."""

    @property
    def cycle(self) -> int:
        stops = prod(sum(strip.weights) for strip in self.strips)
        return stops * prod(heights.total for heights in self.heights or ())

    @property
    def is_ragged(self) -> bool:
        """Its reels may differ in height."""
        return self.heights is not None or len(set(self.rows)) > 1

    def heights_of(self, reel: int) -> list[tuple[int, int]]:
        """Each that the reel can have, with its weight."""
        return self.heights[reel].possible() if self.heights else [(self.rows[reel], 1)]

    def with_multipliers(self, multipliers: Multipliers | None) -> "BaseGame":
        if multipliers is None or self.cascade is None:
            return self
        return replace(self, cascade=self.cascade._replace(multipliers=multipliers))

    def matching(self, pay: Pay) -> frozenset[str]:
        """The symbols that count towards an entry: its own, and the wilds that stand in."""
        paying = [self.symbols[name] for name in pay.symbols]
        return frozenset(name for name, each in self.symbols.items() if any(map(each.matches, paying)))

    def with_steps(self, steps: tuple[Step, ...] | None) -> "BaseGame":
        return self if steps is None else replace(self, steps=steps)

    def forms_of(self, symbol: str) -> tuple[str, ...]:
        """It and its splits."""
        return tuple(name for name, each in self.symbols.items() if each.pays_as == symbol)

    def showing(
        self, reels: Iterable[Iterable[str]] | None = None, placed: Iterable[tuple[int, str]] = ()
    ) -> list[set[str]]:
        """The symbols that each reel can show once the steps have run, and with some placed on it."""
        shown = [
            {result for name in set(strip) for result in can_become(self.steps, name, reel)}
            for reel, strip in enumerate(reels or (strip.symbols for strip in self.strips))
        ]
        for reel, name in placed:
            shown[reel].add(name)
        return shown

    def credits_at(self, lines: int) -> Rational:
        return self.credits or lines

    def forfeited_lines(self, lines: int) -> int:
        """Those that are not played, although the bet buys the same credits as it would with them."""
        return len(self.paylines) - lines if self.credits else 0

    def pays_in(self, mode: PayMode | None) -> tuple[Pay, ...]:
        """The paytable, with `mode` in place of each entry's own if it is given."""
        return tuple(pay._replace(mode=mode or pay.mode) for pay in self.pays)

    def can_pay_in(self, mode: PayMode) -> bool:
        """With every entry in that mode."""
        is_barred = (mode == "cluster" and self.is_ragged) or (
            mode in RUN_MODES and self.factor_rule == "add"
        )
        return not is_barred and not any(pay.mix for pay in self.pays)

    def line_pay(self, symbol: str, mode: PayMode | None) -> Pay | None:
        """The symbol's `line` entry, or the one that `mode` makes into one."""
        own = (pay for pay in self.pays if pay.symbol == symbol and not pay.mix)
        return next((pay for pay in own if "line" in (pay.mode, mode)), None)

    def prizes(
        self, mode: PayMode | None = None, multiplier: Rational = 1, shown: Sequence[set[str]] | None = None
    ) -> Iterator[Prize]:
        """Amounts of which every win of a spin is a sum of whole multiples."""
        has_fractions = any(symbol.multiplier % 1 for symbol in self.symbols.values())
        shown = (shown or self.showing()) if has_fractions else []
        for pay in self.pays_in(mode):
            longest_runs = [count - 1 for count, _ in pay.table.entries[1:]] + [len(self.rows)]
            for amount, length in zip(pay.table.amounts, longest_runs, strict=True):
                factor = self._finest_factor(pay, shown[: None if self.pays_both_ways else length])
                factor *= 1 if pay.mode == "scatter" else self._finest_cascade_factor()
                yield Prize(amount * factor * multiplier, pay.mode in CREDIT_MODES, multiplier)
        yield from (Prize(coin.value) for valued in self.valued for coin in valued.coins.options)
        yield from self.collect_prizes(multiplier)

    def collect_prizes(self, multiplier: Rational) -> Iterator[Prize]:
        for collect in self.collects:
            for coin in collect.of.coins.options:
                yield Prize(coin.value * multiplier, multiplier=multiplier)

    def _finest_factor(self, pay: Pay, shown: Sequence[set[str]]) -> Rational:
        """Every factor that a run over these reels can carry is a whole multiple of this."""
        if pay.mode not in FACTOR_MODES:
            return 1
        counting = [self.symbols[name] for name in self.matching(pay)]
        if self.factor_rule == "once":
            counting = [each for each in counting if each.pays_as not in pay.symbols]
        if self.factor_rule == "add":
            counting = [each for each in counting if each.multiplier > 1]
        by_reel = [
            common_measure([1, *(each.multiplier for each in counting if each.name in names)])
            for names in shown
        ]
        return prod(by_reel) if self.factor_rule == "multiply" else common_measure([1, *by_reel])

    def _finest_cascade_factor(self) -> Rational:
        if self.cascade is None:
            return 1
        bombs = (factor for factors in self.bombs.values() for factor, _ in factors.possible())
        return common_measure([1, *self.cascade.multipliers]) * common_measure([1, *bombs])

"""What starts a bonus."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from py_maths.core.draws import Choice, Draws, by_chance
from py_maths.core.money import exact
from py_maths.core.phrases import Phrase, labelled, listed, phrases
from py_maths.model.file_part import FilePart
from py_maths.model.reach import Reach
from py_maths.odds.signals import InView
from py_maths.round.wording import percent
from py_maths.spin.gauges import Gauge
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell

_MOST_MISSING_FOR_SUSPENSE = 2
_say = phrases(
    "trigger",
    {
        "chance": "Starts at random, on {percent, number}% of paid spins.",
        "symbols": "Starts when {count} or more {symbols} symbols are in view on a paid spin.",
        "reels": "Starts when {count} or more reels show {symbols} symbols on a paid spin.",
        "symbolsOrSpecials": (
            "Starts when {count} or more {symbol} symbols or special coins are in view on a paid spin."
        ),
        "reelsOrSpecials": (
            "Starts when {count} or more reels show {symbol} symbols or special coins on a paid spin."
        ),
    },
)


@dataclass(frozen=True, slots=True)
class Trigger:
    """At least `count` of `symbol` in view or, with no symbol, a `chance` on each spin."""

    symbol: str | None = None
    count: int = 1
    chance: float | Fraction = 0
    counts_reels: bool = False
    """The count is of the reels that show it."""
    alike: tuple[str, ...] = ()
    """Other symbols that count as it."""
    gauge: Gauge = field(init=False, repr=False, compare=False)
    """For a trigger by chance, it always reads 0."""
    choice: Choice[bool] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        # Every spin reads the trigger, and a `cached_property` would slow every attribute.
        symbols = () if self.symbol is None else (self.symbol, *self.alike)
        chance = self.chance if 0 <= self.chance <= 1 else 0  # Loading refuses any other, and says why.
        object.__setattr__(self, "gauge", Gauge(symbols, self.counts_reels))
        object.__setattr__(self, "choice", by_chance("trigger", exact(chance)))

    @staticmethod
    def read(part: FilePart) -> "Trigger":
        match sorted(part.value):
            case ["chance"]:
                return Trigger(chance=part["chance"].number())
            case ["count", "symbol"]:
                return Trigger(part["symbol"].symbol(), part["count"].value)
            case ["reels", "symbol"]:
                return Trigger(part["symbol"].symbol(), part["reels"].value, counts_reels=True)
        raise part.fault("give either `symbol` and `count`, `symbol` and `reels`, or `chance` alone.")

    @property
    def in_view(self) -> InView | None:
        return None if self.symbol is None else InView(self.gauge, self.count)

    def fires(self, spin: Spin, draws: Draws) -> bool:
        if self.symbol is None:
            return self.choice.draw(draws)
        if self.counts_reels or self.alike:
            return self.count_in(spin) >= self.count
        return spin.count(self.symbol) >= self.count

    def count_in(self, spin: Spin) -> int:
        if self.counts_reels or self.alike:
            return self.gauge.on_board(spin.columns)
        return 0 if self.symbol is None else spin.count(self.symbol)

    def cells_in(self, spin: Spin) -> list[Cell]:
        return list(self.symbols_in(spin))

    def symbols_in(self, spin: Spin) -> dict[Cell, str]:
        """Those that count, column by column."""
        symbols = self.gauge.symbols
        return {
            (col, row): symbol
            for col, column in enumerate(spin.columns)
            for row, symbol in enumerate(column.counted)
            if symbol in symbols
        }

    def most_within(self, reach: Reach) -> int:
        """No such spin has a higher count."""
        by_reel = reach.most_on_each_reel(*self.gauge.symbols)
        return sum(map(bool, by_reel) if self.counts_reels else by_reel)

    def suspense_in(self, spin: Spin) -> list[int]:
        """The reels that can really complete a trigger which the reels before them have nearly made."""
        reels, in_view, last = [], 0, len(spin.columns) - 1
        for reel, column in enumerate(spin.first_columns):
            missing = self.count - in_view
            is_close = missing == 1 or (reel == last and missing <= _MOST_MISSING_FOR_SUSPENSE)
            if is_close and 0 < missing <= min(in_view, spin.spinner.most_on(reel, self.gauge)):
                reels.append(reel)
            in_view += self.gauge.on_reel(reel, column)
        return reels

    def probability_at(self, count: int) -> float:
        return float(self.chance if self.symbol is None else count >= self.count)

    def probability_with(self, readings: Mapping[Gauge, int]) -> float:
        return self.probability_at(readings[self.gauge])

    def wording(self) -> Phrase:
        if self.symbol is None:
            return _say("chance", percent=percent(exact(self.chance)))
        counted = "reels" if self.counts_reels else "symbols"
        if len(self.alike) > 1:
            return _say(f"{counted}OrSpecials", count=self.count, symbol=labelled(self.symbol))
        return _say(counted, count=self.count, symbols=listed(map(labelled, self.gauge.symbols), "or"))

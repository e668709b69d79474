"""What starts a bonus."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from py_maths.core.draws import Choice, Draws, by_chance
from py_maths.core.money import exact, plain
from py_maths.model.file_part import FilePart
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import InView, Watch
from py_maths.round.wording import Labeller
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell

_MOST_MISSING_FOR_SUSPENSE = 2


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

    @property
    def in_view(self) -> InView | None:
        return None if self.symbol is None else InView(self.symbol, self.count)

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

    def suspense_in(self, spin: Spin) -> list[int]:
        """The reels that can really complete a trigger which the reels before them have nearly made."""
        if self.symbol is None:
            return []
        reels, in_view, last = [], 0, len(spin.columns) - 1
        for reel, column in enumerate(spin.columns):
            missing = self.count - in_view
            is_close = missing == 1 or (reel == last and missing <= _MOST_MISSING_FOR_SUSPENSE)
            if is_close and 0 < missing <= min(in_view, spin.spinner.most_in_view(reel, self.symbol)):
                reels.append(reel)
            in_view += column.counted.count(self.symbol)
        return reels

    def probability_at(self, count: int) -> float:
        return float(self.chance if self.symbol is None else count >= self.count)

    def entries(self, pricing: Pricing) -> dict[int, float]:
        """The probability that a paid spin starts the bonus with each count in view."""
        signals = pricing.paid.signals[Watch(self.watched)]
        by_count = sorted((sum(signal.counts), probability) for signal, probability in signals.items())
        return {count: share * chance for count, share in by_count if (chance := self.probability_at(count))}

    def wording(self, label: Labeller) -> str:
        if self.symbol is None:
            return f"Starts at random, on {plain(exact(self.chance) * 100):g}% of paid spins."
        return f"Starts when {self.count} or more {label(self.symbol)} symbols are in view on a paid spin."

"""Things to count on a board. Each is a sum over the reels, which is what lets it be priced."""

from collections.abc import Sequence
from typing import NamedTuple

from py_maths.spin.column import Column


class Gauge(NamedTuple):
    """By default, how many of some symbols are in view, counted as scatters are."""

    symbols: tuple[str, ...]
    counts_reels: bool = False
    """A reel that has any counts as one."""
    reels: tuple[int, ...] | None = None
    """The only ones that it looks at."""
    as_shown: bool = False
    """Whatever an expanded wild covers is hidden, and a split symbol goes by its own name."""

    def on_reel(self, reel: int, column: Column) -> int:
        if self.reels is not None and reel not in self.reels:
            return 0
        count = sum(map((column.shown if self.as_shown else column.counted).count, self.symbols))
        return min(1, count) if self.counts_reels else count

    def on_board(self, columns: Sequence[Column]) -> int:
        return sum(self.on_reel(reel, column) for reel, column in enumerate(columns))


def count_of(symbol: str) -> Gauge:
    return Gauge((symbol,))

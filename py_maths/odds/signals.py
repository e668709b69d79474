"""What a spin tells the bonuses besides its win, packed so that the signals of reels add up."""

from dataclasses import dataclass
from typing import NamedTuple

from py_maths.model.base_game import WildReels
from py_maths.spin.evaluator import Column

_FIELD_BITS = 8
_FIELD_MASK = (1 << _FIELD_BITS) - 1


class Signal(NamedTuple):
    counts: tuple[int, ...]
    """Of each watched symbol."""
    expanded: WildReels


class InView(NamedTuple):
    """That a spin shows at least so many of a symbol."""

    symbol: str
    least: int


@dataclass(frozen=True)
class Watch:
    """The symbols to count, and the `(reel, wild)` expansions to note."""

    symbols: tuple[str, ...] = ()
    expansions: WildReels = ()

    @property
    def bits(self) -> int:
        return len(self.symbols) * _FIELD_BITS + len(self.expansions)

    def packed(self, reel: int, column: Column) -> int:
        counts = sum(
            column.counted.count(name) << index * _FIELD_BITS for index, name in enumerate(self.symbols)
        )
        if (reel, column.expanded_wild) not in self.expansions:
            return counts
        flag = self.expansions.index((reel, column.expanded_wild))
        return counts | 1 << (len(self.symbols) * _FIELD_BITS + flag)

    def unpacked(self, packed: int) -> Signal:
        counts = tuple(packed >> index * _FIELD_BITS & _FIELD_MASK for index in range(len(self.symbols)))
        flags = packed >> len(self.symbols) * _FIELD_BITS
        return Signal(counts, tuple(pair for flag, pair in enumerate(self.expansions) if flags >> flag & 1))

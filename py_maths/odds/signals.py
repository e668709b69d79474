"""What a spin tells the bonuses besides its win, packed so that the signals of reels add up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from py_maths.model.base_game import WildReels
from py_maths.odds.budget import BYTES_A_TOTAL, Budget, check_room
from py_maths.odds.reels import Aspect, Focus
from py_maths.spin.column import Column
from py_maths.spin.gauges import Gauge

_FIELD_BITS = 8
_FIELD_MASK = (1 << _FIELD_BITS) - 1


class Signal(NamedTuple):
    counts: tuple[int, ...]
    """The reading of each gauge."""
    expanded: WildReels
    cascades: int = 0


class InView(NamedTuple):
    """That a gauge reads at least so much."""

    gauge: Gauge
    least: int


@dataclass(frozen=True)
class Watch:
    """The gauges to read, and the `(reel, wild)` expansions to note, and how far to count cascades."""

    gauges: tuple[Gauge, ...] = ()
    expansions: WildReels = ()
    cascades: int = 0

    @property
    def bits(self) -> int:
        return len(self.gauges) * _FIELD_BITS + len(self.expansions)

    @property
    def aspect(self) -> Aspect:
        """A reel's packed signal."""
        symbols = frozenset(symbol for gauge in self.gauges for symbol in gauge.symbols)
        return Aspect(Watch.packed, self, Focus(symbols))

    def wider(self, gauges: Iterable[Gauge]) -> "Watch":
        """With these too, after its own."""
        more = dict.fromkeys(gauge for gauge in gauges if gauge not in self.gauges)
        return Watch((*self.gauges, *more), self.expansions, self.cascades)

    def joined(self, other: "Watch") -> "Watch":
        """With all that the other watches too."""
        expansions = tuple(sorted({*self.expansions, *other.expansions}))
        return Watch(self.wider(other.gauges).gauges, expansions, max(self.cascades, other.cascades))

    def seen_in(self, other: "Watch", signal: Signal) -> Signal:
        """Its own part of the signal of a watch that it has joined."""
        counts = tuple(map(other.readings(signal).__getitem__, self.gauges))
        return Signal(counts, tuple(pair for pair in self.expansions if pair in signal.expanded))

    def narrowed(self, signal: Signal) -> Signal:
        """Its own part of a wider watch's signal."""
        return Signal(signal.counts[: len(self.gauges)], signal.expanded, signal.cascades)

    def readings(self, signal: Signal) -> dict[Gauge, int]:
        return dict(zip(self.gauges, signal.counts, strict=True))

    def packed(self, reel: int, column: Column) -> int:
        counts = sum(
            gauge.on_reel(reel, column) << index * _FIELD_BITS for index, gauge in enumerate(self.gauges)
        )
        if (reel, column.expanded_wild) not in self.expansions:
            return counts
        flag = self.expansions.index((reel, column.expanded_wild))
        return counts | 1 << (len(self.gauges) * _FIELD_BITS + flag)

    def unpacked(self, packed: int) -> Signal:
        counts = tuple(packed >> index * _FIELD_BITS & _FIELD_MASK for index in range(len(self.gauges)))
        flags = packed >> len(self.gauges) * _FIELD_BITS
        return Signal(counts, tuple(pair for flag, pair in enumerate(self.expansions) if flags >> flag & 1))


def summed(reels: Iterable[Mapping[int, int]], budget: Budget) -> Mapping[int, int]:
    """The weight of each sum of the reels' counts, or of their packed signals."""
    sums = {0: 1}
    for reel in reels:
        budget.spend(len(sums) * len(reel))
        so_far, sums = sums, defaultdict(int)
        for more, more_weight in reel.items():
            for count, weight in so_far.items():
                sums[count + more] += weight * more_weight
            check_room((len(so_far) + len(sums)) * BYTES_A_TOTAL)
    return sums

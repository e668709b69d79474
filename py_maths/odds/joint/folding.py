"""Carrying one count of the signal in the weights, so that boards which differ only in that are one.

A weight becomes a polynomial, with a digit for each count. Multiplying two then adds their counts.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from py_maths.odds.joint.packing import Totals
from py_maths.odds.reels import ReelOdds
from py_maths.odds.signals import Watch
from py_maths.spin.column import Column

WeightedReels = tuple[int, Sequence[ReelOdds]]
"""What the weight of each of a variant's boards is multiplied by, and its reels."""

_MOST_WEIGHT_BITS = 600
"""Longer weights cost more to multiply than they save."""


class Folding:
    """Of the first gauge, whose count is the lowest part of a signal."""

    def __init__(self, watch: Watch, variants: Sequence[WeightedReels]) -> None:
        cycle = sum(weight * prod(sum(reel.values()) for reel in reels) for weight, reels in variants)
        self._digit_bits = cycle.bit_length()
        self._gauge = watch.gauges[0] if watch.gauges else None
        most = max(
            sum(max(self.count(index, column) for column in reel) for index, reel in enumerate(reels))
            for _, reels in variants
        )
        if most * self._digit_bits > _MOST_WEIGHT_BITS:
            self._gauge = None
        self.rest = replace(watch, gauges=watch.gauges[1:]) if self._gauge else watch
        """What is left for the totals to carry."""
        self._count_bits = watch.bits - self.rest.bits

    def count(self, reel: int, column: Column) -> int:
        return self._gauge.on_reel(reel, column) if self._gauge else 0

    def folded(self, weight: int, count: int) -> int:
        return weight << count * self._digit_bits

    def unfolded(self, totals: Totals) -> Totals:
        """With the whole signal."""
        bits, mask = self._digit_bits, (1 << self._digit_bits) - 1
        return {
            total << self._count_bits | count: weight
            for total, digits in totals.items()
            for count in range(1 + digits.bit_length() // bits)
            if (weight := digits >> count * bits & mask)
        }

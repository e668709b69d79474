"""The last reel, which has by far the most states to take across.

Nothing stays open after it, so a column's outcome is only a total. Those of all the columns lie side by
side in one integer, each in a lane of its own, and one sum serves for them all.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from struct import Struct
from sys import byteorder
from typing import Literal

from py_maths.core.memo import Memo
from py_maths.odds.budget import TooLargeError
from py_maths.odds.joint.crossing import MOST_TOTALS, Crossing
from py_maths.odds.joint.outlooks import NO_REELS, NextReel
from py_maths.odds.joint.packing import OUTLOOK_MASK, States

LANE_BITS = 40
"""For a total. The rest of a lane's 64 say which weight its column has."""
_NARROW_LANE_BITS = 32
_MOST_LANES_HELD = 1_000_000
_FEW_LANES = 20
"""So few are not worth merging."""

_Flat = tuple[int, ...]
"""Some totals, and then their weights."""


class LastCrossing(Crossing):
    def after(self, states: States) -> States:
        """States with the same outlook and the same totals so far, as most have, are counted together."""
        alike: defaultdict[int, defaultdict[_Flat, list[int]]] = defaultdict(lambda: defaultdict(list))
        for state, totals in states.items():
            alike[state & OUTLOOK_MASK][*totals, *totals.values()].append(state)
        final: defaultdict[int, int] = defaultdict(int)
        for outlook, groups in alike.items():
            successors_of = self._counter_for(self._outlooks.next_reel(outlook))
            for group in groups.values():
                own_totals = states[group[0]].items()
                for successors in successors_of(group):
                    self._budget.spend(len(successors) * (len(own_totals) + 1))
                    for total, so_far in own_totals:
                        for added, weight in successors:
                            final[total + added] += so_far * weight
                        if len(final) > MOST_TOTALS:
                            raise TooLargeError
        return {NO_REELS: final}

    def _counter_for(self, reel: NextReel) -> Callable[[Sequence[int]], Iterator[list[tuple[int, int]]]]:
        """It gives what some states add on the reel, with weights, in lists of a bounded length."""
        columns, weights = len(reel.weights), {weight: place for place, weight in enumerate(reel.weights)}
        bits, total_mask = self._packing.total_bits, self._packing.total_mask
        width: Literal["I", "Q"] = "I" if bits + columns.bit_length() <= _NARROW_LANE_BITS else "Q"
        layout, most_held = Struct(f"{columns}{width}"), 1 + _MOST_LANES_HELD // columns

        def in_lanes(numbers: Sequence[int]) -> int:
            return int.from_bytes(layout.pack(*numbers), byteorder)

        def of_wins(open_wins: int) -> int:
            outcomes = [0] * columns
            return self._add_effects([open_wins], reel, outcomes) * ones + in_lanes(outcomes)

        ones = in_lanes([1] * columns)
        start = in_lanes(reel.signals) + (in_lanes([weights[weight] for weight in reel.weights]) << bits)
        masks = [self._fields.masks[lens] for lens in reel.showing]
        by_entry = Memo(of_wins, most_held)
        by_lens = Memo[int, int](
            lambda part: sum(map(by_entry.__getitem__, self._fields.entries(part))), most_held
        )

        def outcomes_of(state: int) -> bytes:
            lanes = start
            for mask in masks:
                lanes += by_lens[state & mask]
            return lanes.to_bytes(layout.size, byteorder)

        def successors_of(group: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
            self._budget.spend(len(group) * columns)
            for first in range(0, len(group), most_held):
                lanes = memoryview(b"".join(map(outcomes_of, group[first : first + most_held]))).cast(width)
                counts = Counter(lanes).items() if len(lanes) > _FEW_LANES else zip(lanes, repeat(1))
                yield [(lane & total_mask, times * reel.weights[lane >> bits]) for lane, times in counts]

        return successors_of

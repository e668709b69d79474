"""After some reels, all that matters for the rest is which wins are still open, and the outlook for them.

That state maps to the weights of each total so far, and equal states merge, even those of two variants.
"""

import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from py_maths.odds.budget import Budget, TooLargeError
from py_maths.odds.joint.crossing import Crossing
from py_maths.odds.joint.folding import Folding, WeightedReels
from py_maths.odds.joint.last_reel import LANE_BITS, LastCrossing
from py_maths.odds.joint.open_wins import first_open_wins, lenses_of
from py_maths.odds.joint.outlooks import NO_REELS, Outlooks
from py_maths.odds.joint.packing import Packing, StateFields, States, Totals
from py_maths.odds.signals import Watch
from py_maths.spin.evaluator import Evaluator


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """The states hold no cycles, yet the collector would go through them all again and again."""
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def win_totals(
    evaluator: Evaluator,
    variants: Sequence[WeightedReels],
    watch: Watch,
    budget: Budget,
    *,
    losses_only: bool,
) -> Totals:
    """With `losses_only`, a spin is dropped as soon as it is sure to win, which is far cheaper."""
    with suppress(TooLargeError), _no_garbage_collection():
        return _across_reels(evaluator, variants, watch, budget, losses_only=losses_only)
    # Its tables may have filled their room, and would linger through the next try: their memos are cycles.
    gc.collect()
    raise TooLargeError


def _across_reels(
    evaluator: Evaluator,
    variants: Sequence[WeightedReels],
    watch: Watch,
    budget: Budget,
    *,
    losses_only: bool,
) -> Totals:
    folding = Folding(watch, variants)
    packing = Packing(evaluator, folding.rest, losses_only=losses_only)
    # Few losses are still open after the third reel, so narrowing would cost them more than it saves.
    outlooks = Outlooks(lenses_of(evaluator), folding, budget, narrows=not losses_only)
    fields = StateFields(packing.field_bits)
    all_open = sum(fields.ones[open_win] for open_win in first_open_wins(evaluator))
    starts: Counter[int] = Counter()
    for weight, reels in variants:
        starts[all_open | outlooks.of(reels)] += weight
    states: States = {state: {0: weight} for state, weight in starts.items()}
    for reel in range(packing.reels):
        is_in_lanes = reel + 1 == packing.reels and packing.total_bits <= LANE_BITS and not losses_only
        crossing = (LastCrossing if is_in_lanes else Crossing)(packing, outlooks, fields, reel, budget)
        states, fields = crossing.after(states), crossing.fields_after
    return folding.unfolded(states.get(NO_REELS, {}))

"""The reels that have still to stop, as far as the wins that are open can tell their columns apart.

Once a run has ended, nothing looks through its lens. Columns that differed only there become one, and
so do variants: to a run of tens, it is all one whether a mystery shows kings or queens.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from py_maths.core.memo import Memo
from py_maths.odds.budget import Budget
from py_maths.odds.joint.folding import Folding
from py_maths.odds.joint.open_wins import Lens, Sight, sight_of
from py_maths.odds.reels import ReelOdds
from py_maths.spin.column import Column
from py_maths.spin.runs import RunPay

_SIGHT_BITS = 24
_SIGHT_MASK = (1 << _SIGHT_BITS) - 1
_STEPS_A_SIGHT = 3
_STEPS_AN_OUTLOOK = 20

NO_REELS = 0
"""The number of the outlook after the last reel."""


class _Outlook(NamedTuple):
    reel: int
    labels: tuple[tuple[int, int], ...]
    """With their weights. A label is a column's signal and then, for each lens, the number of its sight."""
    in_use: int
    """The bits of a label that still matter."""
    rest: int
    """The number of the outlook for the reels after this."""


class NextReel(NamedTuple):
    """The first reel of an outlook. The first three have an item for each column."""

    weights: list[int]
    signals: list[int]
    outlooks: list[int]
    """Those that follow."""
    heavy: list[tuple[int, int]]
    """Each column that weighs more than 1, and by how much."""
    showing: dict[Lens, dict[int, list[int]]]
    """For each lens in use, the columns that give each sight, by its number."""


class Outlooks:
    """Numbers them, so that equal outlooks have the same number."""

    def __init__(self, lenses: Sequence[Lens], folding: Folding, budget: Budget, *, narrows: bool) -> None:
        """Unless it `narrows`, an outlook keeps the sights of runs that have ended."""
        self._narrows = narrows
        self._watch, self._folding, self._budget = folding.rest, folding, budget
        self._shifts = {lens: self._watch.bits + place * _SIGHT_BITS for place, lens in enumerate(lenses)}
        self._everything = (1 << self._watch.bits + len(lenses) * _SIGHT_BITS) - 1
        self._outlooks = [_Outlook(-1, (), 0, NO_REELS)]
        self._numbers: Memo[_Outlook, int] = Memo(self._new_number)
        self._labels: Memo[tuple[int, Column], tuple[int, int]] = Memo(lambda key: self._label(*key))
        self._narrowed: Memo[tuple[int, int], int] = Memo(lambda key: self._narrow(*key))
        self._in_use_after: Memo[int, int] = Memo(self._without_ended_runs)
        self.columns_in = [0]
        """By an outlook's number, how many its first reel has."""
        self.sights: defaultdict[tuple[int, Lens], dict[Sight, int]] = defaultdict(dict)
        """For each reel and lens, the number of each sight that it can give."""

    def of(self, reels: Sequence[ReelOdds]) -> int:
        outlook = NO_REELS
        for index, reel in reversed(list(enumerate(reels))):
            labels = []
            for column, weight in reel.items():
                label, count = self._labels[index, column]
                labels.append((label, self._folding.folded(weight, count)))
            outlook = self._number_of(index, labels, self._everything, outlook)
        return outlook

    def next_reel(self, outlook: int) -> NextReel:
        _, weighted, in_use, rest = self._outlooks[outlook]
        labels, weights = map(list, zip(*weighted, strict=True))
        showing: dict[Lens, dict[int, list[int]]] = {}
        for lens, shift in self._shifts.items():
            if in_use >> shift & 1:
                self._budget.spend(len(labels) * _STEPS_A_SIGHT)
                columns = showing[lens] = defaultdict(list)
                for column, label in enumerate(labels):
                    columns[label >> shift & _SIGHT_MASK].append(column)
        signal_mask = (1 << self._watch.bits) - 1
        if rest and self._narrows:
            outlooks = [self._narrowed[rest, in_use & self._in_use_after[label]] for label in labels]
        else:
            outlooks = [rest] * len(labels)
        heavy = [(column, weight - 1) for column, weight in enumerate(weights) if weight != 1]
        return NextReel(weights, [label & signal_mask for label in labels], outlooks, heavy, showing)

    def _label(self, reel: int, column: Column) -> tuple[int, int]:
        """With the count that is folded. The sight that ends a run is 0, like one that is not in use."""
        self._budget.spend(len(self._shifts) * _STEPS_A_SIGHT)
        label = self._watch.packed(reel, column)
        for lens, shift in self._shifts.items():
            # A row that this reel lacks is one where no line crosses it.
            if not isinstance(lens, int) or lens < len(column.shown):
                numbers, sight = self.sights[reel, lens], sight_of(column.shown, lens)
                label |= numbers.setdefault(sight, 0 if sight == () else len(numbers) + 1) << shift
        return label, self._folding.count(reel, column)

    def _without_ended_runs(self, label: int) -> int:
        return self._everything - sum(
            _SIGHT_MASK << shift
            for lens, shift in self._shifts.items()
            if isinstance(lens, RunPay) and not label >> shift & _SIGHT_MASK
        )

    def _narrow(self, outlook: int, in_use: int) -> int:
        reel, labels, _, rest = self._outlooks[outlook]
        return self._number_of(reel, labels, in_use, rest and self._narrowed[rest, in_use])

    def _number_of(self, reel: int, labels: Sequence[tuple[int, int]], in_use: int, rest: int) -> int:
        self._budget.spend(_STEPS_AN_OUTLOOK + 2 * len(labels))
        weights: defaultdict[int, int] = defaultdict(int)
        for label, weight in labels:
            weights[label & in_use] += weight
        return self._numbers[_Outlook(reel, tuple(sorted(weights.items())), in_use, rest)]

    def _new_number(self, outlook: _Outlook) -> int:
        self._outlooks.append(outlook)
        self.columns_in.append(len(outlook.labels))
        return len(self._outlooks) - 1

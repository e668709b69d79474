"""Stops that a board cannot tell apart, which a census visits as one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import or_

from py_maths.spin.cell_sets import CellSet
from py_maths.spin.column import COUNT_MASK, ENOUGH, Column, head_start
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.falls import Pile

_Partial = tuple[tuple["Group", ...], int, int]
"""The groups of the first reels, the runs that they leave unbroken, and their counts."""


class Group:
    """Some of one reel's piles, each with its weight."""

    __slots__ = ("column", "fallen", "mask", "most", "parts", "piles", "signals", "weight")

    def __init__(self, piles: dict[Pile, int], mask: int, most: int) -> None:
        self.piles = piles
        self.weight = sum(piles.values())
        self.column = next(iter(piles))[0]
        """It stands for them all, on a board that cannot tell them apart."""
        self.mask = mask
        """The runs that any of them carries on."""
        self.most = most
        """The highest count that any of them has, for each pay that goes by a count."""
        self.parts: dict[tuple[int, int], list[Group]] = {}
        self.fallen: dict[CellSet, Group] = {}
        self.signals: dict[int, int] = {}


class Grouper:
    """A cell matters only if it carries on a run that is unbroken, or adds to a count that may yet pay."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._masks = evaluator.masks
        self._breaks_runs = not evaluator.game.pays_both_ways
        self._areas = evaluator.areas_by_shift
        self._scatters = {evaluator.count_shifts[pay.symbol]: pay for pay in evaluator.scatter_pays}
        counted = {**self._scatters, **{shift: area.pay for shift, area in self._areas.items()}}
        self._fields = [COUNT_MASK << shift for shift in counted]
        self._head_start = head_start({shift: pay.table.least_count for shift, pay in counted.items()})
        self._enough = sum(ENOUGH << shift for shift in counted)

    def group(self, reel: int, weighted: Iterable[tuple[Pile, int]]) -> Group:
        piles: dict[Pile, int] = {}
        for pile, weight in weighted:
            piles[pile] = piles.get(pile, 0) + weight
        columns, of_cells = [column for column, _ in piles], self._masks.of_cells
        masks = (of_cells[reel, row, name] for column in columns for row, name in enumerate(column.shown))
        most = sum(max(column.counts & field for column in columns) for field in self._fields)
        return Group(piles, reduce(or_, masks), most)

    def boards(self, groups: Sequence[Group]) -> Iterator[tuple[Group, ...]]:
        """The groups, split until all the boards of each choice of one on every reel win alike."""
        at_best = list(accumulate((group.most for group in reversed(groups)), initial=self._head_start))
        partials: Iterable[_Partial] = [((), -1, 0)]
        for reel, group in enumerate(groups):
            partials = self._one_more(partials, reel, group, at_best[len(groups) - reel])
        return (board for board, _, _ in partials)

    def _one_more(
        self, partials: Iterable[_Partial], reel: int, group: Group, at_best: int
    ) -> Iterator[_Partial]:
        for before, alive, counts in partials:
            matter = alive & group.mask, (counts + at_best) & self._enough
            parts = group.parts.get(matter) or self._split(reel, group, matter)
            for part in parts:
                yield (*before, part), alive & part.mask if self._breaks_runs else alive, counts + part.most

    def _split(self, reel: int, group: Group, matter: tuple[int, int]) -> list[Group]:
        by_look: defaultdict[Hashable, list[tuple[Pile, int]]] = defaultdict(list)
        for pile, weight in group.piles.items() if len(group.piles) > 1 else ():
            by_look[self._look(reel, pile[0], *matter)].append((pile, weight))
        parts = [self.group(reel, piles) for piles in by_look.values()] if len(by_look) > 1 else [group]
        group.parts[matter] = parts
        return parts

    def _look(self, reel: int, column: Column, alive: int, hopeful: int) -> Hashable:
        """The cells that matter."""
        areas = [area.matching.names for shift, area in self._areas.items() if hopeful >> shift & ENOUGH]
        scatters = [pay.symbol for shift, pay in self._scatters.items() if hopeful >> shift & ENOUGH]
        shown = [
            (row, name)
            for row, name in enumerate(column.shown)
            if self._masks.of_cells[reel, row, name] & alive or any(name in names for names in areas)
        ]
        return *shown, None, *(cell for cell in enumerate(column.counted) if cell[1] in scatters)

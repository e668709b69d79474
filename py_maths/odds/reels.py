"""The columns that one reel can end as, within a variant.

Tiles that are revealed one by one multiply the columns. But most questions care about a few symbols,
and to them all the other reveals are as good as one.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import product
from math import gcd, prod
from typing import Any, NamedTuple

from py_maths.core.memo import Memo
from py_maths.model.base_game import BaseGame, View
from py_maths.model.steps import Step
from py_maths.odds.budget import Budget
from py_maths.odds.frozen import Frozen
from py_maths.odds.variants import NamedFates, TileOdds, Variant, variants_of
from py_maths.spin.column import Column
from py_maths.spin.spinner import Spinner

_STEPS_A_COLUMN = 60
_STEPS_A_TILE = 6
_STEPS_A_READING = 6
_COLUMNS_A_STOP_UNFOCUSED = 20
_STRIPS_KEPT = 64

ReelOdds = dict[Column, int]
"""The weight of each column."""

Covered = tuple[tuple[int, str], ...]
"""Each row that a walker covers, with its symbol."""


class Focus(NamedTuple):
    """What a question can tell apart: some symbols anywhere on the reel, and all symbols on one row."""

    symbols: frozenset[str] = frozenset()
    row: int | None = None

    def seen(self, game: BaseGame, reel: int, odds: TileOdds) -> TileOdds:
        """Those of a tile's results that it tells from the rest. A wild that expands would hide them."""
        return tuple(
            (name, weight)
            for name, weight in odds
            if name in self.symbols
            or game.symbols[name].pays_as in self.symbols
            or reel in game.symbols[name].expands_on
        )


class Aspect(NamedTuple):
    """One thing to know of a column, such as its ways for a pay: `read(subject, reel, column)`."""

    read: Callable[[Any, int, Column], Hashable]
    subject: Hashable
    focus: Focus | None


Marginal = Frozen[Any, int]
"""The weight of each value of an aspect."""


class Reel:
    def __init__(self, index: int, odds_for: Callable[[Focus | None], ReelOdds], budget: Budget) -> None:
        self.index = index
        self.odds_for = odds_for
        """Gives odds that are true for all that a focus can see; with None, for everything."""
        self.marginals: Memo[Aspect, Marginal] = Memo(self._marginal)
        self._budget = budget

    def with_odds(self, odds_for: Callable[[Focus | None], ReelOdds]) -> "Reel":
        return Reel(self.index, odds_for, self._budget)

    def _marginal(self, aspect: Aspect) -> Marginal:
        read, subject, focus = aspect
        odds, weights = self.odds_for(focus), defaultdict[Hashable, int](int)
        self._budget.spend(len(odds) * _STEPS_A_READING)
        for column, weight in odds.items():
            weights[read(subject, self.index, column)] += weight
        return Frozen(weights)


class Reels:
    """Those met so far. Games that differ only in their strips and weights can share them."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._variants: dict[tuple[Step, ...], list[Variant]] = {}
        self._told_apart: dict[tuple[tuple[Step, ...], Focus], list[Variant]] = {}
        self._by_strip: Memo[Hashable, dict[tuple[NamedFates, Covered], Reel]] = Memo(
            lambda _: {}, _STRIPS_KEPT
        )

    def variants(self, game: BaseGame, steps: tuple[Step, ...]) -> list[Variant]:
        if steps not in self._variants:
            self._variants[steps] = variants_of(game.with_steps(steps), self._budget)
        return self._variants[steps]

    def told_apart(self, game: BaseGame, steps: tuple[Step, ...], focus: Focus | None) -> list[Variant]:
        """Of variants that look alike to the focus, the first stands for all, and has all their chance."""
        variants = self.variants(game, steps)
        if focus is None or focus.row is not None or len(variants) == 1:
            return variants
        if (steps, focus) not in self._told_apart:
            self._told_apart[steps, focus] = self._merged(game, variants, focus)
        return self._told_apart[steps, focus]

    def _merged(self, game: BaseGame, variants: list[Variant], focus: Focus) -> list[Variant]:
        def look_of(key: tuple[int, NamedFates]) -> Hashable:
            reel, fates = key
            self._budget.spend(len(fates) * _STEPS_A_TILE)
            return tuple((focus.seen(game, reel, odds), _total(odds)) for odds in fates.values())

        looks, merged = Memo(look_of), dict[Hashable, Variant]()
        for variant in variants:
            self._budget.spend(len(variant.fates) * _STEPS_A_READING)
            look = tuple(looks[key] for key in enumerate(variant.fates))
            first = merged.get(look)
            merged[look] = first._replace(chance=first.chance + variant.chance) if first else variant
        return list(merged.values())

    def of(self, spinner: Spinner, fates: NamedFates, index: int, covered: Covered = ()) -> Reel:
        known = self._by_strip[spinner.evaluator, index, spinner.stuck.get(index) or spinner.strips[index]]
        if (key := (fates, covered)) not in known:
            columns = _Columns(spinner, index, *key, self._budget)
            known[key] = Reel(index, columns.odds_for, self._budget)
        return known[key]


class _Columns:
    def __init__(
        self, spinner: Spinner, reel: int, fates: NamedFates, covered: Covered, budget: Budget
    ) -> None:
        self._evaluator, self._reel, self._fates, self._budget = spinner.evaluator, reel, fates, budget
        self._stops, self._stuck = spinner.reels[reel], spinner.stuck.get(reel)
        self._covered = dict(covered)
        self._tile_total = _total(next(iter(fates.values())))
        self._odds: Memo[Focus | None, ReelOdds] = Memo(self._odds_with)
        self._is_varied = any(len(odds) > 1 for odds in fates.values())
        # Each focus takes a pass over the strip, which pays only where columns far outnumber stops.
        views = self._stops.options
        self._is_focused = self._is_varied and (
            sum(prod(len(fates[name]) for name in view) for view in views)
            > len(views) * _COLUMNS_A_STOP_UNFOCUSED
        )

    def odds_for(self, focus: Focus | None) -> ReelOdds:
        return self._odds[focus if self._is_focused else None]

    def _odds_with(self, focus: Focus | None) -> ReelOdds:
        columns = self._evaluator.columns[self._reel]
        if self._stuck is not None:
            heights = self._evaluator.game.heights_of(self._reel)
            return {columns[(self._stuck,) * height]: weight for height, weight in heights}
        settled: defaultdict[View, int] = defaultdict(int)
        for view, weight in self._varied_views(focus) if self._is_varied else self._sure_views():
            settled[view] += weight
        divisor = gcd(*settled.values())
        return {columns[view]: weight // divisor for view, weight in settled.items()}

    def _sure_views(self) -> Iterator[tuple[View, int]]:
        """Where each stop ends in only one way."""
        self._budget.spend(len(self._stops.options) * _STEPS_A_COLUMN)
        ending = {name: result for name, ((result, _),) in self._fates.items()}
        for view, weight in self._stops.possible():
            names = map(ending.__getitem__, view)
            yield tuple(map(self._covered.get, range(len(view)), names) if self._covered else names), weight

    def _varied_views(self, focus: Focus | None) -> Iterator[tuple[View, int]]:
        rows = self._evaluator.game.rows[self._reel]
        for view, weight in self._stops.possible():
            tiles = [self._tile(name, row, focus) for row, name in enumerate(view)]
            self._budget.spend(prod(map(len, tiles)) * (_STEPS_A_COLUMN + len(view) * _STEPS_A_TILE))
            # Each tile multiplies the weights by its total, so a shorter reel's must be made up.
            scaled = weight * self._tile_total ** (rows - len(view))
            for ending in product(*tiles):
                names, weights = zip(*ending, strict=True)
                yield names, scaled * prod(weights)

    def _tile(self, drawn: str, row: int, focus: Focus | None) -> TileOdds:
        odds = ((self._covered[row], self._tile_total),) if row in self._covered else self._fates[drawn]
        if focus is None or row == focus.row:
            return odds
        seen = focus.seen(self._evaluator.game, self._reel, odds)
        rest = tuple(result for result in odds if result not in seen)
        return (*seen, (rest[0][0], _total(rest))) if rest else odds


def _total(odds: TileOdds) -> int:
    return sum(weight for _, weight in odds)

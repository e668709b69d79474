"""The columns that one reel can end as, within a variant.

Tiles that are revealed one by one multiply the columns. But most questions care about a few symbols,
and to them all the other reveals are as good as one.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from math import gcd, prod
from typing import NamedTuple

from py_maths.model.base_game import View
from py_maths.odds.budget import Budget
from py_maths.odds.variants import TileOdds, Variant
from py_maths.spin.column import Column
from py_maths.spin.spinner import Spinner

_STEPS_A_COLUMN = 60
_STEPS_A_TILE = 6
_COLUMNS_A_STOP_UNFOCUSED = 20

ReelOdds = dict[Column, int]
"""The weight of each column."""


class Focus(NamedTuple):
    """What a question can tell apart: some symbols anywhere on the reel, and all symbols on one row."""

    symbols: frozenset[str] = frozenset()
    row: int | None = None


ReelByFocus = Callable[[Focus | None], ReelOdds]
"""Gives odds that are true for all that a focus can see; with None, for everything."""


def reel_in(
    spinner: Spinner, variant: Variant, reel: int, budget: Budget, walkers: dict[int, str] | None = None
) -> ReelByFocus:
    """`walkers` is the symbol on each row that a walker covers."""
    game, columns = spinner.evaluator.game, spinner.evaluator.columns[reel]
    symbols = game.symbols
    fates = variant.fates[reel]
    tile_total = sum(weight for _, weight in next(iter(fates.values())))
    covered = {row: ((name, tile_total),) for row, name in (walkers or {}).items()}

    def tile(name: str, row: int, focus: Focus | None) -> TileOdds:
        odds = covered.get(row) or fates[name]
        if focus is None or row == focus.row:
            return odds
        seen = [
            (name, weight)
            for name, weight in odds
            if symbols[name].pays_as in focus.symbols or reel in symbols[name].expands_on
        ]
        rest = [result for result in odds if result not in seen]
        return (*seen, (rest[0][0], sum(weight for _, weight in rest))) if rest else odds

    @cache
    def odds_for(focus: Focus | None) -> ReelOdds:
        if reel in spinner.stuck:
            heights = game.heights_of(reel)
            return {columns[(spinner.stuck[reel],) * height]: weight for height, weight in heights}
        settled: Counter[View] = Counter()
        for view, weight in spinner.reels[reel].possible():
            tiles = [tile(name, row, focus) for row, name in enumerate(view)]
            budget.spend(prod(map(len, tiles)) * (_STEPS_A_COLUMN + len(view) * _STEPS_A_TILE))
            # Each tile multiplies the weights by its total, so a shorter reel's must be made up.
            scaled = weight * tile_total ** (game.rows[reel] - len(view))
            for ending in product(*tiles):
                names, weights = zip(*ending, strict=True)
                settled[names] += scaled * prod(weights)
        divisor = gcd(*settled.values())
        return {columns[view]: weight // divisor for view, weight in settled.items()}

    # Each focus takes a pass over the strip, which pays only where the columns are far more than the stops.
    views = spinner.reels[reel].options
    is_varied = any(len(odds) > 1 for odds in fates.values())
    all_columns = sum(prod(len(fates[name]) for name in view) for view in views) if is_varied else 0
    is_focused = all_columns > len(views) * _COLUMNS_A_STOP_UNFOCUSED
    return lambda focus: odds_for(focus if is_focused else None)

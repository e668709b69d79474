"""A game on its way to a target, priced in full as `par` would price it."""

from collections.abc import Sequence
from functools import reduce
from math import hypot, inf
from operator import getitem
from typing import Any, NamedTuple

from py_maths.core.json_data import Json
from py_maths.generation.goal import Figures, Goal
from py_maths.loading.games import unchecked_game
from py_maths.loading.target import Bound
from py_maths.model.file_part import FilePart
from py_maths.pricing.game_price import pricing_of
from py_maths.pricing.measures import Measure
from py_maths.pricing.sheet import tuning_split

_INNER_SHARE = 0.8
"""Of an interval. A likely RTP is kept within it, so that centring that brings the target inside."""


class Reading(NamedTuple):
    file: FilePart
    split: Json
    measures: dict[str, Measure]
    """Named as `Figures` are."""
    likely_rtp: float
    """An estimate is weighed against what was expected of it, so that the search does not chase its noise."""
    doubt: float
    """The 95% margin of that."""
    is_final: bool = True
    """False for a rough estimate, which can steer but not decide."""

    @property
    def is_estimate(self) -> bool:
        return "rtp" in self.split["estimated"]

    def expecting(self, rtp: float, doubt: float) -> "Reading":
        if not self.doubt or doubt == inf:
            return self
        value, low, high = self.measures["rtp"]
        both = hypot(doubt, self.doubt)
        likely = value + (rtp - value) * (self.doubt / both) ** 2
        least, most = (value + _INNER_SHARE * (end - value) for end in (low, high))
        return self._replace(likely_rtp=min(max(likely, least), most), doubt=doubt * self.doubt / both)

    def figures_for(self, goal: Goal) -> Figures:
        """An estimate meets whatever its interval reaches."""
        wanted = {bound.key: (bound.low, bound.high) for bound in goal.bounds} | {"rtp": (goal.rtp, goal.rtp)}
        figures = {key: measure.value for key, measure in self.measures.items()}
        for key, (low, high) in wanted.items():
            if low <= self.measures[key].high and self.measures[key].low <= high:
                figures[key] = min(max(figures[key], low), high)
        return figures


def reading_of(
    file: FilePart, bounds: Sequence[Bound], effort: float, *, with_spread: bool, with_modes: bool
) -> Reading:
    game = unchecked_game(file)
    split = tuning_split(game, effort, with_spread=with_spread, with_modes=with_modes)
    if "hit_rate" not in split["base"] and any(bound.figure == "hit_rate" for bound in bounds):
        split["base"]["hit_rate"] = pricing_of(game).paid.hit_rate()
    paths = {"rtp": ("rtp",)} | {bound.key: _path_of(bound) for bound in bounds}
    measures = {key: _measure_in(split, path) for key, path in paths.items()}
    rtp, low, high = measures["rtp"]
    return Reading(file, split, measures, rtp, (high - low) / 2)


def _path_of(bound: Bound) -> tuple[str, ...]:
    if bound.bonus is not None:
        return "bonuses", bound.bonus, bound.figure
    return ("sigma",) if bound.figure == "sigma" else ("base", bound.figure)


def _measure_in(split: Json, path: tuple[str, ...]) -> Measure:
    value: Any = reduce(getitem, path, split)
    return Measure(value, *split["estimated"].get(".".join(path), (value, value)))

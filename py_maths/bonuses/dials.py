"""Weights that tuning may move, all by one amount. The more, the more the game pays."""

from collections.abc import Callable, Mapping, Sequence
from math import exp, log1p
from typing import NamedTuple

from py_maths.core.errors import Place
from py_maths.core.json_data import Json


class Turn(NamedTuple):
    amount: float
    """At 1, the odds move by a factor of e at most."""
    scale: int | None = None
    """With one, weights are multiplied by it and made whole."""

    def of(self, weight: float, share: float) -> float:
        """The weight, moved by its share of the amount."""
        moved = weight * exp(self.amount * share)
        return max(1, round(moved * self.scale)) if self.scale and weight else moved

    def of_prizes(self, prizes: Sequence[float], weights: Sequence[float]) -> list[float]:
        """The higher a prize, the more its weight moves, so the table keeps its shape."""
        heights = list(map(log1p, prizes))
        lowest, spread = min(heights), max(heights) - min(heights) or 1
        return [
            self.of(weight, (height - lowest) / spread)
            for weight, height in zip(weights, heights, strict=True)
        ]

    def of_table(self, table: Sequence[Json]) -> list[Json]:
        weights = self.of_prizes([each["prize"] for each in table], [each["weight"] for each in table])
        return [{**each, "weight": weight} for each, weight in zip(table, weights, strict=True)]


class Dial(NamedTuple):
    change: str
    """Its name in a target's `change`."""
    turned: Callable[[Json, Turn], Mapping[Place, object]]
    """Given the game file, what to put at each place that it moves."""


def _symbol_values(document: Json, turn: Turn) -> dict[Place, object]:
    symbols = document["symbols"].items()
    return {
        ("symbols", name, "values"): turn.of_table(each["values"])
        for name, each in symbols
        if "values" in each
    }


SYMBOL_VALUES = Dial("coin_weights", _symbol_values)

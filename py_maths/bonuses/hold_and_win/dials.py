"""The weights of hold-and-win that tuning may move."""

from math import exp, log1p

from py_maths.bonuses.hold_and_win.reading import DEFAULT_COIN_VALUES
from py_maths.bonuses.kind import Dial, Weights
from py_maths.core.json_data import Json


def _coin_weights(bonus: Json, amount: float) -> Weights:
    """The higher a coin, the more its weight moves, so the table keeps its shape."""
    heights = list(map(log1p, bonus.get("coin_values", DEFAULT_COIN_VALUES)))
    weights = bonus.get("coin_value_weights") or [1] * len(heights)
    lowest, spread = min(heights), max(heights) - min(heights) or 1
    return [
        weight * exp(amount * (height - lowest) / spread)
        for weight, height in zip(weights, heights, strict=True)
    ]


def _respin_weights(bonus: Json, amount: float) -> Weights:
    coin = bonus["trigger"]["symbol"]
    return {name: weight * exp(amount * (name == coin)) for name, weight in bonus["symbol_weights"].items()}


DIALS = (
    Dial("coin_weights", "coin_value_weights", _coin_weights),
    Dial("respin_weights", "symbol_weights", _respin_weights),
)

"""Draws in which rare prizes come up far more often, by a factor that is known."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from py_maths.core.draws import Choice, Draws, PrizeChoice, Spot

_RAREST = Fraction(1, 40)


class BoostedDraws(Draws):
    """Notes its results. With `is_on` false it leaves the odds alone, and only measures the boost."""

    def __init__(self, source: Draws, *, is_on: bool) -> None:
        self._source, self._is_on = source, is_on
        self.results: list[int] = []
        self.boost = 1.0
        """How many times likelier these results are with the boost than without it."""

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        if type(choice) is PrizeChoice:
            boosted = _boosted(choice)
            result = self._source.choose(boosted if self._is_on else choice, spot)
            self.boost *= boosted.weights[result] * choice.total / (choice.weights[result] * boosted.total)
        else:
            result = self._source.choose(choice, spot)
        self.results.append(result)
        return result


@lru_cache(maxsize=256)
def _boosted(choice: Choice[Any]) -> Choice[Any]:
    least = choice.total * _RAREST
    weights = [least if 0 < weight < least else weight for weight in choice.weights]
    return Choice(choice.label, choice.options, weights)

"""Variations on a round: most of its draws are kept, and the rest are made again at their true odds."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from py_maths.core.draws import Choice, Draws, ReplayedDraws, Spot

Rolls = Mapping[tuple[str, Spot | None], list[float]]
"""A number from 0 to 1 for each draw, filed by what it was for.

In one list, a coin more or less would hand every later roll to another draw, and nothing would be kept.
"""


class VariedDraws(Draws):
    """`change` is the chance that a roll is made again."""

    def __init__(self, earlier: Rolls, change: float, random: Random) -> None:
        self._earlier, self._change, self._uniform = earlier, change, random.random
        self.rolls: Rolls = defaultdict(list)

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        purpose = choice.label, spot
        own, earlier = self.rolls[purpose], self._earlier.get(purpose, ())
        is_kept = len(own) < len(earlier) and self._uniform() >= self._change
        own.append(earlier[len(own)] if is_kept else self._uniform())
        return bisect(choice.shares, own[-1])


class RolledReplay(ReplayedDraws):
    """Gives recorded results again, and makes up rolls that would have given them."""

    def __init__(self, results: Sequence[int], random: Random) -> None:
        super().__init__(results)
        self._random = random
        self.rolls: Rolls = defaultdict(list)

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        result = super().choose(choice, spot)
        share = choice.weights[result] / choice.total
        before = choice.shares[result - 1] if result else 0.0
        self.rolls[choice.label, spot].append(before + share * self._random.random())
        return result

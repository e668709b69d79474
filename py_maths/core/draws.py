"""All randomness in play: a `Choice` says what can happen, and a `Draws` source says what does."""

import random
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, zip_longest
from math import floor
from typing import Any, Generic, NamedTuple, TypeVar

from py_maths.core.errors import InputError
from py_maths.core.money import Rational, whole_weights
from py_maths.core.rng import Isaac

Option = TypeVar("Option")


class Choice(Generic[Option]):
    """Options with whole-number weights. The label lets a scenario or a script tell draws apart."""

    __slots__ = ("bounds", "even_size", "label", "options", "shares", "total", "weights")

    def __init__(
        self, label: str, options: Iterable[Option], weights: Iterable[float | Fraction] | None = None
    ) -> None:
        self.label = label
        self.options = tuple(options)
        self.weights = (1,) * len(self.options) if weights is None else whole_weights(weights)
        self.even_size = float(len(self.options)) if set(self.weights) == {1} else None
        """How many options there are, if all weigh 1. It is a float because it multiplies one."""
        self.bounds = list(accumulate(self.weights))
        self.total = self.bounds[-1]
        self.shares = [bound / self.total for bound in self.bounds]

    def draw(self, draws: "Draws", spot: "Spot | None" = None) -> Option:
        return self.options[draws.choose(self, spot)]

    def possible(self) -> list[tuple[Option, int]]:
        """Each option that can be drawn, with its weight."""
        return [(option, weight) for option, weight in zip(self.options, self.weights, strict=True) if weight]

    def probability(self, wanted: Option) -> float:
        return self.chance_that(lambda option: option == wanted)

    def chance_that(self, holds: Callable[[Option], bool]) -> float:
        return sum(weight for option, weight in self.possible() if holds(option)) / self.total


class PrizeChoice(Choice[Option]):
    """A choice of things to win, of which the greater are the better."""

    __slots__ = ()


def by_name(label: str, weights: Mapping[str, float]) -> Choice[str]:
    """Names go in sorted order, because JavaScript reorders keys such as "7" and "10"."""
    names = sorted(weights)
    return Choice(label, names, [weights[name] for name in names])


def by_chance(label: str, chance: Rational) -> Choice[bool]:
    return Choice(label, (False, True), (1 - chance, chance))


class Spot(NamedTuple):
    """The cell that a respin's draw is for. Respins count from 0."""

    respin: int
    cell: tuple[int, int]


class Draws(ABC):
    @abstractmethod
    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        """The index of one option, never one of weight zero."""

    def choose_each(self, choices: Sequence[Choice[Any]]) -> list[int]:
        return [self.choose(choice) for choice in choices]

    def draw_each(self, choices: Iterable[Choice[Option]], spots: Iterable[Spot] = (), /) -> list[Option]:
        return [choice.draw(self, spot) for choice, spot in zip_longest(choices, spots)]


class SeededDraws(Draws):
    """Exact odds from one ISAAC stream, the same on every platform."""

    def __init__(self, seed: int) -> None:
        self._isaac = Isaac(seed)

    def choose(self, choice: Choice[Any], _spot: Spot | None = None, /) -> int:
        return bisect(choice.bounds, self._isaac.below(choice.total))


class FastDraws(Draws):
    """For simulation: the Mersenne Twister, with odds true to 53 bits."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def choose(self, choice: Choice[Any], _spot: Spot | None = None, /) -> int:
        return bisect(choice.shares, self._random())

    def choose_each(self, choices: Sequence[Choice[Any]]) -> list[int]:
        uniform = self._random
        results = []
        # Before Python 3.12 a comprehension is a call of its own, which shows in a simulation's speed.
        for choice in choices:
            size = choice.even_size
            results.append(floor(uniform() * size) if size is not None else bisect(choice.shares, uniform()))
        return results

    def draw_each(self, choices: Iterable[Choice[Option]], _spots: Iterable[Spot] = (), /) -> list[Option]:
        uniform = self._random
        drawn = []
        for choice in choices:
            drawn.append(choice.options[bisect(choice.shares, uniform())])  # noqa: PERF401 - as above
        return drawn


class RecordingDraws(Draws):
    """Notes what another source draws."""

    def __init__(self, source: Draws) -> None:
        self._source = source
        self.results: list[int] = []

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        self.results.append(self._source.choose(choice, spot))
        return self.results[-1]


class ReplayedDraws(Draws):
    """Gives recorded results again, and refuses any that the game could not have drawn."""

    def __init__(self, results: Sequence[int]) -> None:
        self._results = results
        self._used = 0

    def choose(self, choice: Choice[Any], _spot: Spot | None = None, /) -> int:
        if self._used == len(self._results):
            raise InputError("These draws do not fit this game: they end before the round does.")
        result = self._results[self._used]
        if type(result) is not int or not 0 <= result < len(choice.options) or not choice.weights[result]:
            raise InputError(f"These draws do not fit this game: draw {self._used} is no {choice.label}.")
        self._used += 1
        return result

    def check_all_used(self) -> None:
        if self._used < len(self._results):
            raise InputError("These draws do not fit this game: the round ends before they do.")

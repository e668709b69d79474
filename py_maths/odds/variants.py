"""A spin as a mixture of variants, in each of which the reels are independent.

Whether a step happens, and what a shared reveal shows, is common to all the reels, so each outcome
is a variant of the whole game. A per-tile reveal only changes the odds of each reel's columns.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from py_maths.model.base_game import BaseGame
from py_maths.model.steps import RevealStep, Step
from py_maths.odds.budget import Budget

STEPS_A_FATE = 60

TileOdds = tuple[tuple[str, int], ...]
"""What one tile ends as. Within a variant the weights of every tile have the same sum."""

Fates = tuple[TileOdds, ...]
"""The odds for each of the game's symbols, in their order."""


class Variant(NamedTuple):
    probability: float
    fates: dict[str, TileOdds]


class Branch(NamedTuple):
    """One way that a step can go for the whole board."""

    chance: Fraction
    happens: bool
    results: dict[str, list[tuple[str, int]]]
    """What it makes of each symbol, with weights."""

    def applied_to(self, fates: Fates) -> Fates:
        return tuple(map(self._composed, fates))

    def _composed(self, tile: TileOdds) -> TileOdds:
        weights: Counter[str] = Counter()
        for name, weight in tile:
            for result, result_weight in self.results[name]:
                weights[result] += weight * result_weight
        return tuple(sorted(weights.items()))


def variants_of(game: BaseGame, budget: Budget) -> list[Variant]:
    mixture = {as_drawn(game): 1.0}
    for step in game.steps:
        branches = list(branches_of(step, game))
        budget.spend(len(mixture) * len(branches) * len(game.symbols) * STEPS_A_FATE)
        after: dict[Fates, float] = {}
        for fates, probability in mixture.items():
            for branch in branches:
                composed = branch.applied_to(fates)
                after[composed] = after.get(composed, 0.0) + probability * branch.chance
        mixture = after
    return [Variant(chance, dict(zip(game.symbols, fates, strict=True))) for fates, chance in mixture.items()]


def as_drawn(game: BaseGame) -> Fates:
    return tuple(((name, 1),) for name in game.symbols)


def branches_of(step: Step, game: BaseGame) -> Iterator[Branch]:
    unchanged = {name: [(name, 1)] for name in game.symbols}
    chance = Fraction(step.happens.weights[True], step.happens.total) if step.happens else Fraction(1)
    if chance < 1:
        yield Branch(1 - chance, happens=False, results=unchanged)
    if not chance:
        return
    if isinstance(step, RevealStep) and step.shared:
        for name, weight in step.choice.possible():
            results = {**unchanged, step.mystery: [(name, 1)]}
            yield Branch(chance * weight / step.choice.total, happens=True, results=results)
    else:
        yield Branch(chance, happens=True, results={name: step.results(name) for name in game.symbols})

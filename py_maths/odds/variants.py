"""A spin as a mixture of variants, in each of which the reels are independent.

Whether a step happens, and what a shared reveal shows, is common to all the reels, so each outcome
is a variant of the whole game. A per-tile reveal only changes the odds of each reel's columns.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from py_maths.model.base_game import BaseGame
from py_maths.model.steps import RevealStep, Step
from py_maths.odds.budget import Budget

_STEPS_A_FATE = 60

TileOdds = tuple[tuple[str, int], ...]
"""What one tile ends as. Within a variant the weights of every tile have the same sum."""

Fates = tuple[TileOdds, ...]
"""The odds for each of the game's symbols, in their order."""


class Variant(NamedTuple):
    probability: float
    fates: dict[str, TileOdds]


def variants_of(game: BaseGame, budget: Budget) -> list[Variant]:
    mixture: dict[Fates, float] = {tuple(((name, 1),) for name in game.symbols): 1.0}
    for step in game.steps:
        branches = list(_branches(step, game))
        budget.spend(len(mixture) * len(branches) * len(game.symbols) * _STEPS_A_FATE)
        after: dict[Fates, float] = {}
        for fates, probability in mixture.items():
            for chance, results in branches:
                composed = tuple(_composed(tile, results) for tile in fates)
                after[composed] = after.get(composed, 0.0) + probability * chance
        mixture = after
    return [Variant(chance, dict(zip(game.symbols, fates, strict=True))) for fates, chance in mixture.items()]


def _branches(step: Step, game: BaseGame) -> Iterator[tuple[float, dict[str, list[tuple[str, int]]]]]:
    """Each way that a step can go for the whole board: its chance, and what it makes of each symbol."""
    unchanged = {name: [(name, 1)] for name in game.symbols}
    if step.happens and step.happens.probability(wanted=False):
        yield step.happens.probability(wanted=False), unchanged
    chance = step.happens.probability(wanted=True) if step.happens else 1.0
    if not chance:
        return
    if isinstance(step, RevealStep) and step.shared:
        for name, weight in step.choice.possible():
            yield chance * weight / step.choice.total, {**unchanged, step.mystery: [(name, 1)]}
    else:
        yield chance, {name: step.results(name) for name in game.symbols}


def _composed(tile: TileOdds, results: dict[str, list[tuple[str, int]]]) -> TileOdds:
    weights: Counter[str] = Counter()
    for name, weight in tile:
        for result, result_weight in results[name]:
            weights[result] += weight * result_weight
    return tuple(sorted(weights.items()))

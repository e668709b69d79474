"""A spin as a mixture of variants, in each of which the reels are independent.

Whether a step happens, and what a shared reveal shows, is common to all the reels, so each outcome
is a variant of the whole game. A per-tile reveal only changes the odds of each reel's columns.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from py_maths.model.base_game import BaseGame
from py_maths.model.steps import GiantStep, RevealStep, Step
from py_maths.odds.budget import Budget
from py_maths.odds.frozen import Frozen

STEPS_A_FATE = 60

TileOdds = tuple[tuple[str, int], ...]
"""What one tile ends as. Within a variant the weights of every tile of a reel have the same sum."""

ReelFates = tuple[TileOdds, ...]
"""The odds for each of the game's symbols, in their order."""

Fates = tuple[ReelFates, ...]
"""For each reel."""

NamedFates = Frozen[str, TileOdds]
"""One reel's, by symbol."""

Results = dict[str, list[tuple[str, int]]]
"""What a step makes of each symbol, with weights."""


class Variant(NamedTuple):
    chance: Fraction
    fates: tuple[NamedFates, ...]
    """For each reel."""

    @property
    def probability(self) -> float:
        return float(self.chance)


class Branch(NamedTuple):
    """One way that a step can go for the whole board."""

    step: Step
    chance: Fraction
    results: Results | None
    """None if it does not happen."""
    drawn: int | None = None
    """The result of the one draw that it makes for the whole board."""

    def on_reel(self, reel: int) -> Results | None:
        return self.results if self.step.touches(reel) else None

    def applied_to(self, fates: Fates) -> Fates:
        if (results := self.results) is None:
            return fates
        after = {before: tuple(_composed(tile, results) for tile in before) for before in set(fates)}
        return tuple(after[own] if self.step.touches(reel) else own for reel, own in enumerate(fates))


def variants_of(game: BaseGame, budget: Budget) -> list[Variant]:
    mixture = {as_drawn(game): Fraction(1)}
    for step in game.steps:
        branches = list(branches_of(step, game))
        budget.spend(len(mixture) * len(branches) * len(game.symbols) * STEPS_A_FATE)
        after: dict[Fates, Fraction] = {}
        for fates, probability in mixture.items():
            for branch in branches:
                composed = branch.applied_to(fates)
                after[composed] = after.get(composed, 0) + probability * branch.chance
        mixture = after
    return [Variant(chance, _by_name(fates, game)) for fates, chance in mixture.items()]


def as_drawn(game: BaseGame) -> Fates:
    return (tuple(((name, 1),) for name in game.symbols),) * len(game.rows)


def branches_of(step: Step, game: BaseGame) -> Iterator[Branch]:
    chance = Fraction(step.happens.weights[True], step.happens.total) if step.happens else Fraction(1)
    if chance < 1:
        yield Branch(step, 1 - chance, None)
    if not chance:
        return
    if isinstance(step, GiantStep) or (isinstance(step, RevealStep) and step.shared):
        changing = game.symbols if isinstance(step, GiantStep) else step.sources
        for drawn, weight in step.choice.possible():
            results = {name: [(drawn if name in changing else name, 1)] for name in game.symbols}
            yield Branch(step, chance * weight / step.choice.total, results, step.choice.options.index(drawn))
    else:
        yield Branch(step, chance, {name: step.results(name) for name in game.symbols})


def _composed(tile: TileOdds, results: Results) -> TileOdds:
    weights: Counter[str] = Counter()
    for name, weight in tile:
        for result, result_weight in results[name]:
            weights[result] += weight * result_weight
    return tuple(sorted(weights.items()))


def _by_name(fates: Fates, game: BaseGame) -> tuple[NamedFates, ...]:
    """Reels that are alike share one."""
    named = {own: Frozen(zip(game.symbols, own, strict=True)) for own in set(fates)}
    return tuple(named[own] for own in fates)

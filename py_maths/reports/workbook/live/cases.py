"""The ways in which a spin's steps can go, with whole weights. Within each, the reels are independent."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from py_maths.documents.formulas import BeyondFormulasError
from py_maths.model.base_game import BaseGame
from py_maths.model.steps import GiantStep, RevealStep, Step
from py_maths.odds.variants import Branch, Fates, ReelFates, as_drawn, branches_of

LONGEST_CYCLE = 10**200
"""A spreadsheet's numbers end near 10³⁰⁸, and pays and factors need room above the cycle."""
_MOST_CASES = 500


class Case(NamedTuple):
    outcomes: tuple[str, ...]
    """Of each step, in words."""
    weight: int
    fates: Fates


def cases_of(game: BaseGame) -> list[Case]:
    """In every case, the weights of a tile's results add up to `tile_total`."""
    cases = [Case((), 1, as_drawn(game))]
    for step in game.steps:
        branches = list(branches_of(step, game))
        if len(cases) * len(branches) > _MOST_CASES:
            raise BeyondFormulasError
        scale = _step_total(step)
        cases = [
            Case((*outcomes, _outcome(branch)), weight * int(branch.chance * scale), branch.applied_to(fates))
            for outcomes, weight, fates in cases
            for branch in branches
        ]
    total = tile_total(game)
    return [case._replace(fates=tuple(_scaled(own, total) for own in case.fates)) for case in cases]


def tile_total(game: BaseGame) -> int:
    """Of the draws that each cell makes for itself."""
    return prod(step.choice.total for step in game.steps if isinstance(step, RevealStep) and not step.shared)


def cycle_of(game: BaseGame) -> int:
    """Of the stops, the heights and the steps together."""
    return game.cycle * prod(map(_step_total, game.steps)) * int(tile_total(game) ** sum(game.rows))


def _step_total(step: Step) -> int:
    """Of the draws that it makes for the whole board."""
    happens = step.happens.total if step.happens else 1
    if isinstance(step, GiantStep) or (isinstance(step, RevealStep) and step.shared):
        return happens * step.choice.total
    return happens


def _outcome(branch: Branch) -> str:
    if branch.results is None:
        return "does not happen"
    if branch.drawn is not None and isinstance(branch.step, GiantStep | RevealStep):
        return branch.step.choice.options[branch.drawn]
    return "happens"


def _scaled(fates: ReelFates, total: int) -> ReelFates:
    own = sum(weight for _, weight in fates[0])
    return tuple(tuple((name, weight * total // own) for name, weight in tile) for tile in fates)


def alike_cases(cases: Sequence[Case], looks: dict[str, object]) -> list[list[int]]:
    """The places of the cases, grouped where they cannot be told apart by the symbols' `looks`."""

    def seen(tile: Sequence[tuple[str, int]]) -> frozenset[tuple[object, int]]:
        weights: Counter[object] = Counter()
        for name, weight in tile:
            weights[looks[name]] += weight
        return frozenset(weights.items())

    groups: dict[object, list[int]] = {}
    for place, case in enumerate(cases):
        groups.setdefault(tuple(tuple(map(seen, own)) for own in case.fates), []).append(place)
    return list(groups.values())

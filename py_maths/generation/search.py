"""The search for strips.

One edit moves the RTP by far more than the tolerance. But edits to different reels very nearly add up,
so pricing a few dozen predicts thousands of combinations, and only the best of those are priced.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations
from math import fsum, isclose
from typing import NamedTuple

from py_maths.core.rng import Isaac
from py_maths.generation.craft import Craft
from py_maths.generation.goal import Figures, Goal
from py_maths.generation.rings import Ring, Rings, with_ring

_EDITS_A_ROUND = 24
_TRIES_A_ROUND = 1_500
_COMBINED_AT_MOST = 3
_FEWEST_CHECKED = 3
_MOST_CHECKED = 20
_WORTH_CHECKING = 0.0005
"""A prediction is often out by this much, so any that is nearer may be a hit."""
_DOUBT_OF_AN_EDIT = 0.01
"""As a share of its effect on the RTP. Edits that pull against each other predict badly, and change more."""
_MOST_ROUNDS = 150
_STALLS_BEFORE_SPECIALS = 3
_STALLS_BEFORE_GIVING_UP = 12
_PROGRESS = 0.99
_FAR_RTP = 0.15
_NEAR = 0.005
_STALLS_BEFORE_DOUBLING = 10


class Candidate(NamedTuple):
    reels: Rings
    figures: Figures | None
    distance: float


def _distance(candidate: Candidate) -> float:
    return candidate.distance


class _Edit(NamedTuple):
    place: int
    reel: Ring
    effects: Figures


class Search:
    def __init__(
        self, craft: Craft, goal: Goal, figures_of: Callable[[Rings], Figures | None], rng: Isaac
    ) -> None:
        self._craft = craft
        self._goal = goal
        self._figures_of = figures_of
        self._rng = rng

    def rounds_from(self, reels: Rings) -> Iterator[Candidate]:
        """The best so far: at first, and after each round until the goal is met or the search stalls."""
        yield (best := self._priced(reels))
        start, stalls = best, 0
        for _ in range(_MOST_ROUNDS):
            is_near = (
                best.figures is not None and best.distance < _NEAR and not self._goal.breach(best.figures)
            )
            if not best.distance or (stalls >= _STALLS_BEFORE_GIVING_UP and not is_near):
                break
            neighbour = self._best_neighbour(start, self._fixed_symbols(start, stalls))
            if neighbour is start and stalls > _STALLS_BEFORE_DOUBLING:
                break
            stalls = 0 if neighbour.distance < best.distance * _PROGRESS else stalls + 1
            yield (best := min(best, neighbour, key=_distance))
            # Near the target a neighbourhood soon has nothing new, so move on even to worse strips.
            start = neighbour if is_near else best
            if is_near and stalls and stalls % _STALLS_BEFORE_DOUBLING == 0:
                start = best._replace(reels=self._craft.doubled(best.reels))

    def _best_neighbour(self, start: Candidate, fixed: Collection[str]) -> Candidate:
        neighbours = []
        for candidate in self._neighbours(start, fixed):
            if not candidate.distance:
                return candidate
            neighbours.append(candidate)
        return min(neighbours, key=_distance, default=start)

    def _fixed_symbols(self, start: Candidate, stalls: int) -> Collection[str]:
        """Wilds and triggers set a game's character, so they stay as they are if the rest can do the job."""
        if start.figures is None or stalls >= _STALLS_BEFORE_SPECIALS:
            return ()
        if abs(start.figures["rtp"] - self._goal.rtp) > _FAR_RTP:
            return ()
        return self._craft.wilds if self._goal.breach(start.figures) else self._craft.special

    def _neighbours(self, start: Candidate, fixed: Collection[str]) -> Iterator[Candidate]:
        flaws = self._craft.flaws(start.reels)
        edits: list[_Edit] = []
        tried = set(enumerate(start.reels))
        for _ in range(_TRIES_A_ROUND):
            edit = self._craft.random_edit(start.reels, self._rng, fixed)
            reels = with_ring(start.reels, *edit)
            if edit in tried or not self._craft.flaws(reels).are_within(flaws):
                continue
            tried.add(edit)
            candidate = self._priced(reels)
            if not start.figures:
                yield candidate
            # An edit that changes no figure, such as a move in a lines game, leads nowhere.
            elif candidate.figures and (effects := _effects(start.figures, candidate.figures)):
                edits.append(_Edit(*edit, effects))
                yield candidate
            if len(tried) == len(reels) + _EDITS_A_ROUND:
                break
        checked = 0
        for distance, reels in self._predictions(start.reels, start.figures, edits) if start.figures else ():
            if checked >= (_MOST_CHECKED if distance < _WORTH_CHECKING else _FEWEST_CHECKED):
                break
            if self._craft.flaws(reels).are_within(flaws):
                checked += 1
                yield self._priced(reels)

    def _predictions(
        self, reels: Rings, figures: Figures, edits: list[_Edit]
    ) -> Iterator[tuple[float, Rings]]:
        """Edits combined, each with the distance that it should have. The most promising come first."""

        def distance(group: tuple[_Edit, ...]) -> float:
            return self._goal.distance(
                {key: figure + fsum([edit.effects[key] for edit in group]) for key, figure in figures.items()}
            )

        def promise(group: tuple[_Edit, ...]) -> float:
            return distance(group) + _DOUBT_OF_AN_EDIT * fsum([abs(edit.effects["rtp"]) for edit in group])

        groups = (
            group
            for size in range(2, _COMBINED_AT_MOST + 1)
            for group in combinations(edits, size)
            if len({edit.place for edit in group}) == size
        )
        # Far from the target, the longest stride is the best edit of every reel at once.
        stride = {edit.place: edit for edit in sorted(edits, key=lambda edit: -distance((edit,)))}
        for group in sorted([tuple(stride.values()), *groups], key=promise) if edits else ():
            changed = {edit.place: edit.reel for edit in group}
            yield distance(group), tuple(changed.get(place, reel) for place, reel in enumerate(reels))

    def _priced(self, reels: Rings) -> Candidate:
        figures = self._figures_of(reels)
        return Candidate(reels, figures, self._goal.distance(figures))


def _effects(before: Figures, after: Figures) -> Figures | None:
    is_same = all(isclose(after[key], figure, rel_tol=1e-12) for key, figure in before.items())
    return None if is_same else {key: after[key] - figure for key, figure in before.items()}

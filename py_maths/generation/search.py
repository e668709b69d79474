"""The search for strips.

One edit moves the RTP by far more than the tolerance. But edits to different reels very nearly add up,
so pricing a few dozen predicts thousands of combinations, and only the best of those are priced.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations, islice
from math import fsum
from typing import NamedTuple

from py_maths.core.rng import Isaac
from py_maths.generation.craft import Craft
from py_maths.generation.goal import Figures, Goal
from py_maths.generation.rings import Ring, Rings, with_ring

_EDITS_A_ROUND = 24
_TRIES_A_ROUND = 1_500
_COMBINED_AT_MOST = 3
_PREDICTIONS_CHECKED = 6
_MOST_ROUNDS = 150
_MOST_STEPS = 400_000_000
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
    figures: Figures


class Search:
    def __init__(
        self, craft: Craft, goal: Goal, rng: Isaac, on_progress: Callable[[int, float], object] | None
    ) -> None:
        self._craft = craft
        self._goal = goal
        self._rng = rng
        self._on_progress = on_progress
        self.strips_priced = 0

    def best_from(self, reels: Rings) -> Candidate:
        best = start = self._priced(reels)
        stalls = 0
        for _ in range(_MOST_ROUNDS):
            is_near = best.distance < _NEAR
            if not best.distance or self.is_spent or (stalls >= _STALLS_BEFORE_GIVING_UP and not is_near):
                break
            neighbour = self._best_neighbour(start, self._fixed_symbols(start, stalls))
            stalls = 0 if neighbour.distance < best.distance * _PROGRESS else stalls + 1
            best = min(best, neighbour, key=_distance)
            # Near the target a neighbourhood soon has nothing new, so move on even to worse strips.
            start = neighbour if is_near else best
            if is_near and stalls and stalls % _STALLS_BEFORE_DOUBLING == 0:
                start = best._replace(reels=self._craft.doubled(best.reels))
            if self._on_progress and best.figures:
                self._on_progress(self.strips_priced, best.figures[0])
        return best

    @property
    def is_spent(self) -> bool:
        return self._goal.steps_spent > _MOST_STEPS

    def _best_neighbour(self, start: Candidate, fixed: Collection[str]) -> Candidate:
        neighbours = []
        for candidate in self._candidates(start, fixed):
            if not candidate.distance:
                return candidate
            # An edit that changes no figure, such as a move in a lines game, leads nowhere.
            if candidate.figures != start.figures:
                neighbours.append(candidate)
        return min(neighbours, key=_distance, default=start)

    def _fixed_symbols(self, start: Candidate, stalls: int) -> Collection[str]:
        """Wilds and triggers set a game's character, so they stay as they are if the rest can do the job."""
        if start.figures is None or stalls >= _STALLS_BEFORE_SPECIALS:
            return ()
        if abs(start.figures[0] - self._goal.rtp) > _FAR_RTP:
            return ()
        return self._craft.wilds if self._goal.breach(start.figures) else self._craft.special

    def _candidates(self, start: Candidate, fixed: Collection[str]) -> Iterator[Candidate]:
        flaws = self._craft.flaws(start.reels)
        edits: list[_Edit] = []
        tried = set(enumerate(start.reels))
        for _ in range(_TRIES_A_ROUND):
            edit = self._craft.random_edit(start.reels, self._rng, fixed)
            reels = with_ring(start.reels, *edit)
            if edit in tried or not self._craft.flaws(reels).are_within(flaws):
                continue
            tried.add(edit)
            yield (candidate := self._priced(reels))
            if candidate.figures:
                edits.append(_Edit(*edit, candidate.figures))
            if len(tried) == len(reels) + _EDITS_A_ROUND:
                break
        if start.figures:
            combined = self._most_promising(start.reels, start.figures, edits)
            sound = (reels for reels in combined if self._craft.flaws(reels).are_within(flaws))
            yield from map(self._priced, islice(sound, _PREDICTIONS_CHECKED))

    def _most_promising(self, reels: Rings, figures: Figures, edits: list[_Edit]) -> Iterator[Rings]:
        def predicted_distance(group: tuple[_Edit, ...]) -> float:
            columns = zip(figures, *(edit.figures for edit in group), strict=True)
            return self._goal.distance(
                tuple(fsum(after) - (len(after) - 1) * before for before, *after in columns)
            )

        groups = (
            group
            for size in range(2, _COMBINED_AT_MOST + 1)
            for group in combinations(edits, size)
            if len({edit.place for edit in group}) == size
        )
        # Far from the target, the longest stride is the best edit of every reel at once.
        stride = {edit.place: edit for edit in sorted(edits, key=lambda edit: -predicted_distance((edit,)))}
        for group in sorted([tuple(stride.values()), *groups], key=predicted_distance):
            changed = {edit.place: edit.reel for edit in group}
            yield tuple(changed.get(place, reel) for place, reel in enumerate(reels))

    def _priced(self, reels: Rings) -> Candidate:
        self.strips_priced += 1
        figures = self._goal.figures(reels)
        return Candidate(reels, figures, self._goal.distance(figures))

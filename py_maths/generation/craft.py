"""What a designer asks of strips, whatever their figures."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import combinations
from typing import NamedTuple

from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.core.rng import Isaac
from py_maths.generation.rings import Ring, Rings, any_of, edited, strip_of, with_ring
from py_maths.loading.base_game import MOST_STOPS
from py_maths.loading.layout import Run, crowding
from py_maths.model.steps import can_become
from py_maths.spin.evaluator import Evaluator

_LONGEST_SHORT_REEL = 160
_MOST_GROWTH = 3
_LARGEST_SHARE = 0.3
_SHARE_SCALE = 10_000
_STOPS_AN_EDIT = 30
_TIDYING_TRIES = 4_000
_REELS_KEPT = 200


class Flaws(NamedTuple):
    missing_runs: int
    broken_stacks: int
    crowded_specials: int
    touching_twins: int
    wrong_length: int
    dominant_stops: int
    out_of_order: int = 0
    """By how many stops, over all reels, higher pays fail to be rarer than lower ones."""
    out_of_order_by_share: int = 0

    def are_within(self, other: "Flaws") -> bool:
        return all(mine <= theirs for mine, theirs in zip(self, other, strict=True))


class _Survey(NamedTuple):
    flaws: Flaws
    counts: Counter[str]
    shares: Counter[str]


class Craft:
    """Each reel keeps the kinds of run that it starts with, and gains any symbol that could not land.

    The `optional` symbols land on other strips, so they are not gained. Bombs stay as they are, since
    the search cannot price them.
    """

    def __init__(
        self, evaluator: Evaluator, special: Collection[str], start: Rings, optional: Collection[str]
    ) -> None:
        self._optional = {*optional, *evaluator.game.bombs}
        self._game = evaluator.game
        self.special = special
        self.wilds = [name for name in special if self._game.symbols[name].wild]
        self._palettes = [self._palette(evaluator, start, reel) for reel in range(len(start))]
        self._longest = [
            min(MOST_STOPS, max(_LONGEST_SHORT_REEL, _MOST_GROWTH * len(strip_of(reel).symbols)))
            for reel in start
        ]
        values = self._values(evaluator)
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        self._rarer_pairs = [
            (high, low) for high, low in combinations(ranked, 2) if values[high] > values[low]
        ]
        self._surveys: Memo[tuple[int, Ring], _Survey] = Memo(lambda key: self._survey(*key), _REELS_KEPT)

    def flaws(self, reels: Rings) -> Flaws:
        surveys = [self._surveys[index, reel] for index, reel in enumerate(reels)]
        counts = sum((survey.counts for survey in surveys), Counter[str]())
        shares = sum((survey.shares for survey in surveys), Counter[str]())
        return Flaws(*map(sum, zip(*(survey.flaws for survey in surveys), strict=True)))._replace(
            out_of_order=sum(max(0, counts[high] - counts[low] + 1) for high, low in self._rarer_pairs),
            out_of_order_by_share=sum(max(0, shares[high] - shares[low]) for high, low in self._rarer_pairs),
        )

    def random_edit(self, reels: Rings, rng: Isaac, fixed: Collection[str]) -> tuple[int, Ring]:
        index = rng.below(len(reels))
        reel = reels[index]

        def any_run(runs: list[Run]) -> Run | None:
            return any_of(
                [None, None, *(run for run in runs if run[0] not in {*fixed, *self._game.bombs})], rng
            )

        removed, added = any_run(sorted({piece.run for piece in reel})), any_run(self._palettes[index])
        times = 1 + rng.below(1 + len(reel) // _STOPS_AN_EDIT) * rng.below(2)
        return index, edited(reel, removed, added, times, rng)

    def doubled(self, reels: Rings) -> Rings:
        """Twice round the same ring has the same odds, and can be edited twice as finely."""
        return tuple(
            reel * 2 if 2 * len(strip_of(reel).symbols) <= longest else reel
            for reel, longest in zip(reels, self._longest, strict=True)
        )

    def tidied(self, reels: Rings, rng: Isaac) -> Rings:
        """With as few flaws as random edits can leave. The flaws that come first matter most."""
        flaws = self.flaws(reels)
        for _ in range(_TIDYING_TRIES):
            if not any(flaws):
                break
            fixed = (
                () if flaws.missing_runs or flaws.broken_stacks or flaws.crowded_specials else self.special
            )
            candidate = with_ring(reels, *self.random_edit(reels, rng, fixed))
            if (fewer := self.flaws(candidate)) < flaws and self._keeps_specials(reels, candidate, flaws):
                reels, flaws = candidate, fewer
        return reels

    def _keeps_specials(self, before: Rings, after: Rings, flaws: Flaws) -> bool:
        """Crowded specials are mended by moving them or making room, not by dropping them."""

        def specials(reels: Rings) -> list[list[Run]]:
            return [sorted(piece.run for piece in reel if piece.run[0] in self.special) for reel in reels]

        return bool(flaws.missing_runs or flaws.broken_stacks) or specials(before) == specials(after)

    def _palette(self, evaluator: Evaluator, start: Rings, reel: int) -> list[Run]:
        symbols = self._game.symbols
        runs = [piece.run for piece in start[reel] if any(piece.weights)]
        drawn = {piece.run[0] for each in start for piece in each if any(piece.weights)}
        landing = {result for name in drawn for result in can_become(self._game.steps, name, reel)}
        wanted = sorted(
            {*self.special, *(name for pay in evaluator.pays for name in pay.symbols)}
            - landing.union(self._optional)
        )
        runs += [(name,) for name in wanted]
        return sorted({(run[0],) * stack if (stack := symbols[run[0]].stack) > 1 else run for run in runs})

    def _values(self, evaluator: Evaluator) -> Mapping[str, Rational]:
        """The top pay of each symbol that should be rarer the more it pays. Stacked wilds are exempt."""
        stacked = {run[0] for palette in self._palettes for run in palette if len(run) > 1}
        on_reels = {run[0] for palette in self._palettes for run in palette}
        values: dict[str, Rational] = {}
        for name, _, table, *_ in (pay for pay in evaluator.pays if not pay.mix):
            is_plain_wild = self._game.symbols[name].wild and name not in stacked
            has_only_scatters = all(pay.mode == "scatter" for pay in evaluator.pays)
            if name in on_reels and (name not in self.special or is_plain_wild or has_only_scatters):
                values[name] = max(values.get(name, 0), *table.amounts)
        return values

    def _survey(self, index: int, reel: Ring) -> _Survey:
        runs, strip = [piece.run for piece in reel], strip_of(reel)
        counts, length, rows = Counter(strip.symbols), len(strip.symbols), self._game.rows[index]
        weights: Counter[str] = Counter()
        for piece in reel:
            weights[piece.run[0]] += sum(piece.weights)
        most_of_one = int(length * max(_LARGEST_SHARE, 2 / len(counts)))
        flaws = Flaws(
            missing_runs=len(
                set(self._palettes[index]) - {piece.run for piece in reel if any(piece.weights)}
            ),
            broken_stacks=sum(len(run) % self._game.symbols[run[0]].stack != 0 for run in runs),
            crowded_specials=crowding(runs, self.special, rows),
            touching_twins=sum(run[0] == runs[place - 1][0] for place, run in enumerate(runs)),
            wrong_length=max(0, rows - length, length - self._longest[index]),
            dominant_stops=sum(max(0, count - most_of_one) for count in counts.values()),
        )
        total = max(1, weights.total())
        return _Survey(
            flaws, counts, Counter({name: weight * _SHARE_SCALE // total for name, weight in weights.items()})
        )

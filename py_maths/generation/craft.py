"""What a designer asks of strips, whatever their figures."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.core.rng import Isaac
from py_maths.generation.rings import Ring, Rings, any_of, edited, ring_of, separated, strip_of, with_ring
from py_maths.loading.base_game import MOST_STOPS
from py_maths.loading.layout import Run, crowding
from py_maths.model.base_game import Strip
from py_maths.model.steps import can_become
from py_maths.spin.evaluator import Evaluator

_LONGEST_SHORT_REEL = 160
_MOST_GROWTH = 3
_LARGEST_SHARE = 0.3
_LARGEST_SHARE_OF_FEW = 0.5
_SHARE_SCALE = 10_000
_STOPS_AN_EDIT = 30
_TIDYING_TRIES = 20_000
_TRIES_IN_VAIN = 1_500
_REELS_KEPT = 200


class Flaws(NamedTuple):
    missing_runs: int
    broken_stacks: int
    touching_twins: int
    dominant_stops: int
    crowded_specials: int
    wrong_length: int
    out_of_order: int = 0
    """By how many stops, over all reels, higher pays fail to be rarer than lower ones."""
    out_of_order_by_share: int = 0

    def are_within(self, other: "Flaws") -> bool:
        return all(mine <= theirs for mine, theirs in zip(self, other, strict=True))

    @property
    def are_glaring(self) -> bool:
        return any((self.missing_runs, self.broken_stacks, self.touching_twins, self.dominant_stops))


class Brief(NamedTuple):
    """What the strips in hand allow."""

    special: Collection[str]
    keep: Collection[str]
    optional: Collection[str]
    """The symbols that need not land on these strips."""
    is_laid_by_hand: bool
    """A short run is then taken for a stack, though its symbol has no `stack`."""


class _Survey(NamedTuple):
    flaws: Flaws
    counts: list[int]
    """Of each ranked symbol."""
    shares: list[int]


class Craft:
    """Each reel keeps the kinds of run that it starts with, and gains any symbol that could not land.

    Bombs stay as they are, since the search cannot price them.
    """

    def __init__(self, evaluator: Evaluator, strips: Sequence[Strip], brief: Brief) -> None:
        self._game = evaluator.game
        self._brief = brief
        self._kept = {*brief.keep, *self._game.bombs}
        self.special = brief.special
        self.wilds = [name for name in brief.special if self._game.symbols[name].wild]
        self._is_varied = [self._has_variety(strip) for strip in strips]
        start = self.rings(strips)
        self._palettes = [self._palette(evaluator, start, reel) for reel in range(len(start))]
        self._longest = [
            min(MOST_STOPS, max(_LONGEST_SHORT_REEL, _MOST_GROWTH * len(strip.symbols))) for strip in strips
        ]
        values = self._values(evaluator)
        self._ranked = sorted(values, key=values.__getitem__, reverse=True)
        self._rarer_pairs = [
            (high, low)
            for high, low in combinations(range(len(values)), 2)
            if values[self._ranked[high]] > values[self._ranked[low]]
        ]
        self._surveys: Memo[tuple[int, Ring], _Survey] = Memo(lambda key: self._survey(*key), _REELS_KEPT)

    def rings(self, strips: Sequence[Strip]) -> Rings:
        """A run that is not a stack comes apart into pieces, which then count as touching twins."""
        return tuple(ring_of(strip, partial(self._piece_length, reel)) for reel, strip in enumerate(strips))

    def flaws(self, reels: Rings) -> Flaws:
        surveys = [self._surveys[index, reel] for index, reel in enumerate(reels)]
        flaws, counts, shares = (
            list(map(sum, zip(*part, strict=True))) for part in zip(*surveys, strict=True)
        )
        return Flaws(*flaws)._replace(
            out_of_order=sum(max(0, counts[high] - counts[low] + 1) for high, low in self._rarer_pairs),
            out_of_order_by_share=sum(max(0, shares[high] - shares[low]) for high, low in self._rarer_pairs),
        )

    def random_edit(self, reels: Rings, rng: Isaac, fixed: Collection[str]) -> tuple[int, Ring]:
        index = rng.below(len(reels))
        reel, barred = reels[index], {*fixed, *self._kept}

        def any_run(runs: list[Run]) -> Run | None:
            return any_of([None, None, *(run for run in runs if run[0] not in barred)], rng)

        removed, added = any_run(sorted({piece.run for piece in reel})), any_run(self._palettes[index])
        times = 1 + rng.below(1 + len(reel) // _STOPS_AN_EDIT) * rng.below(2)
        return index, edited(reel, removed, added, times, rng)

    def doubled(self, reels: Rings) -> Rings:
        """Twice round the same ring has the same odds, and can be edited twice as finely."""
        return tuple(
            reel * 2
            if 2 * len(symbols := strip_of(reel).symbols) <= longest and self._kept.isdisjoint(symbols)
            else reel
            for reel, longest in zip(reels, self._longest, strict=True)
        )

    def tidied(self, reels: Rings, rng: Isaac, *, only_glaring: bool) -> Rings:
        """With as few flaws as random edits can leave. The flaws that come first matter most."""
        reels = tuple(separated(reel, rng) for reel in reels)
        flaws, last_gain = self.flaws(reels), 0
        for tries in range(_TIDYING_TRIES):
            if not (flaws.are_glaring if only_glaring else any(flaws)) or tries - last_gain > _TRIES_IN_VAIN:
                break
            may_recount = flaws.missing_runs or flaws.broken_stacks
            fixed = () if may_recount or flaws.crowded_specials else self.special
            candidate = with_ring(reels, *self.random_edit(reels, rng, fixed))
            # Crowded specials are mended by moving them or making room, not by dropping them.
            if (fewer := self.flaws(candidate)) < flaws and (
                may_recount or self._specials_on(reels) == self._specials_on(candidate)
            ):
                reels, flaws, last_gain = candidate, fewer, tries
        return reels

    def _specials_on(self, reels: Rings) -> list[list[Run]]:
        return [sorted(piece.run for piece in reel if piece.run[0] in self.special) for reel in reels]

    def _has_variety(self, strip: Strip) -> bool:
        """A reel of coins and blanks, say, cannot do without long runs of one symbol."""
        names = set(strip.symbols)
        return len(names) > 2 and len(names.difference(self.special)) > 1

    def _piece_length(self, reel: int, run: Run) -> int:
        if (stack := self._game.symbols[run[0]].stack) > 1:
            return stack
        is_short = len(run) <= max(2, self._game.rows[reel])
        is_stack = self._brief.is_laid_by_hand and (is_short or run[0] in self.special)
        return len(run) if is_stack or not self._is_varied[reel] else 1

    def _palette(self, evaluator: Evaluator, start: Rings, reel: int) -> list[Run]:
        symbols = self._game.symbols
        runs = [piece.run for piece in start[reel] if any(piece.weights)]
        drawn = {piece.run[0] for each in start for piece in each if any(piece.weights)}
        landing = {result for name in drawn for result in can_become(self._game.steps, name, reel)}
        wanted = sorted(
            {*self.special, *(name for pay in evaluator.pays for name in pay.symbols)}
            - landing.union(self._brief.optional, self._kept)
        )
        runs += [(name,) for name in wanted]
        stacks = {name: symbol.stack for name, symbol in symbols.items() if name not in self._kept}
        return sorted({(run[0],) * stack if (stack := stacks.get(run[0], 1)) > 1 else run for run in runs})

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
        share = min(max(_LARGEST_SHARE, 2 / len(counts)), _LARGEST_SHARE_OF_FEW)
        most_of_one = int(length * share) if self._is_varied[index] else length
        flaws = Flaws(
            missing_runs=len(
                set(self._palettes[index]) - {piece.run for piece in reel if any(piece.weights)}
            ),
            broken_stacks=sum(
                len(run) % self._game.symbols[run[0]].stack != 0 for run in runs if run[0] not in self._kept
            ),
            touching_twins=sum(run[0] == runs[place - 1][0] for place, run in enumerate(runs)),
            dominant_stops=sum(max(0, count - most_of_one) for count in counts.values()),
            crowded_specials=crowding(runs, self.special, rows),
            wrong_length=max(0, rows - length, length - self._longest[index]),
        )
        total = max(1, weights.total())
        return _Survey(
            flaws,
            [counts[name] for name in self._ranked],
            [weights[name] * _SHARE_SCALE // total for name in self._ranked],
        )

"""The exact mean of walking wilds, without visiting the thousands of sets of walkers. See docs/pricing.md."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from itertools import product
from math import fsum, prod

from py_maths.core.memo import Memo
from py_maths.odds.frozen import Frozen
from py_maths.odds.means import yields
from py_maths.odds.prices import Price
from py_maths.odds.pricing import Pricing
from py_maths.odds.reels import Aspect, Focus, Marginal, Reel
from py_maths.round.trigger import Trigger
from py_maths.spin.column import Column
from py_maths.symbols import Walker, step_walkers

_WEIGHT_SCALE = 2**80
_STEPS_A_BOARD = 100
_STEPS_A_VALUE = 3

_Rows = tuple[int, ...]
_ReelWalkers = tuple[tuple[_Rows, float], ...]
"""The probability of each set of rows that walkers can hold on one reel."""
_Board = tuple[_ReelWalkers, ...]
_Mixture = dict[_Board, float]
"""Weights may be negative, to take one event out of another."""

_NO_WALKER: _ReelWalkers = (((), 1.0),)


class WalkerOdds:
    def __init__(self, pricing: Pricing, symbol: str, step: int) -> None:
        self._pricing = pricing
        self._symbol = symbol
        self._step = step
        self._shape = [[symbol] * rows for rows in pricing.machine.game.rows]
        self._variants = list(enumerate(variant.probability for variant in pricing.variants))
        self._empty: _Board = (_NO_WALKER,) * len(self._shape)
        self._lifetime = (len(self._shape) - 1) // abs(step)
        self._covered: Memo[tuple[int, int, _Rows], Reel] = Memo(lambda key: self._covered_reel(*key))
        self._mixed: Memo[tuple[int, int, _ReelWalkers], Mapping[Aspect, Marginal]] = Memo(
            lambda key: Memo(partial(self._mixed_marginal, *key))
        )
        self._joined: Memo[tuple[int, int, _ReelWalkers], _ReelWalkers] = Memo(lambda key: self._join(*key))
        self._moved: Memo[tuple[int, _ReelWalkers], _ReelWalkers] = Memo(lambda key: self._move(*key))

    def empty_chance(self) -> float:
        """In the long run. At zero the bonus never ends."""
        clear_of = [
            [dict(self._joined[variant, reel, _NO_WALKER]).get((), 0.0) for reel in range(len(self._shape))]
            for variant, _ in self._variants
        ]

        def none_left_after(steps: int) -> float:
            reels = [
                reel for reel in range(len(self._shape)) if 0 <= reel + steps * self._step < len(self._shape)
            ]
            return fsum(
                chance * prod(clear_of[variant][reel] for reel in reels) for variant, chance in self._variants
            )

        return prod(none_left_after(steps) for steps in range(1, self._lifetime + 1))

    def price(self, trigger: Trigger) -> Price:
        """What the first walkers add to an empty board, plus the long-run win of each respin."""
        start = self._triggers(trigger)
        probability = fsum(start.values())
        start[self._empty] -= probability
        surplus: _Mixture = start
        long_run = {self._empty: 1.0}
        added: _Mixture = defaultdict(float)
        for _ in range(self._lifetime):
            for board, weight in surplus.items():
                added[board] += weight
            surplus, long_run = self._after_respin(surplus), self._after_respin(long_run)
        added_empty = fsum(weight * _empty_chance(board) for board, weight in added.items())
        respins = -added_empty / self.empty_chance()
        win = self._mean_win(added) + self._mean_win(long_run) * respins
        return Price(1.0, win / probability, respins / probability)

    def _triggers(self, trigger: Trigger) -> _Mixture:
        """The walkers after their first step: every paid spin, less those with too few."""
        mixture: _Mixture = defaultdict(float)
        counted: Callable[[_Rows], int] = bool if trigger.counts_reels else len
        for variant, chance in self._variants:
            drawn = [self._paid_for(variant, reel) for reel in range(len(self._shape))]
            mixture[self._stepped(tuple(drawn))] += chance
            for board, probability in self._with_at_most(drawn, trigger.count - 1, counted):
                mixture[self._stepped(board)] -= chance * probability
        return mixture

    def _paid_for(self, variant: int, reel: int) -> _ReelWalkers:
        """Those that the paid spin draws on a reel, whose strip may be a mode's own."""
        pricing = self._pricing
        if pricing.machine.paid is pricing.machine.base:
            return self._joined[variant, reel, _NO_WALKER]
        paid = pricing.reels.of(pricing.machine.paid, pricing.variants[variant].fates[reel], reel)
        return tuple(sorted(self._held_after(paid, ()).items()))

    def _with_at_most(
        self, reels: list[_ReelWalkers], most: int, counted: Callable[[_Rows], int]
    ) -> Iterator[tuple[_Board, float]]:
        """One board for each way of sharing out so few walkers among the reels."""
        self._pricing.budget.spend(_STEPS_A_BOARD)
        if not reels:
            yield (), 1.0
            return
        for count in range(most + 1):
            cases = [(rows, probability) for rows, probability in reels[0] if counted(rows) == count]
            if total := fsum(probability for _, probability in cases):
                given = tuple((rows, probability / total) for rows, probability in cases)
                for rest, probability in self._with_at_most(reels[1:], most - count, counted):
                    yield (given, *rest), total * probability

    def _after_respin(self, mixture: _Mixture) -> _Mixture:
        self._pricing.budget.spend(len(mixture) * len(self._variants) * _STEPS_A_BOARD)
        after: _Mixture = defaultdict(float)
        for board, weight in mixture.items():
            for variant, chance in self._variants:
                joined = tuple(self._joined[variant, reel, walkers] for reel, walkers in enumerate(board))
                after[self._stepped(joined)] += weight * chance
        return after

    def _stepped(self, board: _Board) -> _Board:
        after = list(self._empty)
        for reel, walkers in enumerate(board):
            if 0 <= reel + self._step < len(board):
                after[reel + self._step] = self._moved[reel, walkers]
        return tuple(after)

    def _move(self, reel: int, walkers: _ReelWalkers) -> _ReelWalkers:
        stepped = step_walkers(
            self._shape, [Walker(reel, row, "", self._step) for row in range(len(self._shape[reel]))]
        )
        moved: defaultdict[_Rows, float] = defaultdict(float)
        for rows, probability in walkers:
            moved[tuple(sorted({stepped[row].row for row in rows}))] += probability
        return tuple(sorted(moved.items()))

    def _join(self, variant: int, reel: int, walkers: _ReelWalkers) -> _ReelWalkers:
        """A reel's walkers together with those that a spin draws there."""
        joined: defaultdict[_Rows, float] = defaultdict(float)
        for rows, probability in walkers:
            for after, share in self._held_after(self._covered[variant, reel, rows], rows).items():
                joined[after] += probability * share
        return tuple(sorted(joined.items()))

    def _held_after(self, reel: Reel, rows: _Rows) -> dict[_Rows, float]:
        weights = reel.marginals[Aspect(_rows_held, (self._symbol, rows), Focus(frozenset([self._symbol])))]
        self._pricing.budget.spend(len(weights) * _STEPS_A_VALUE)
        total = sum(weights.values())
        return {after: weight / total for after, weight in weights.items()}

    def _mean_win(self, mixture: _Mixture) -> float:
        self._pricing.budget.spend(len(mixture) * len(self._variants) * len(self._shape))
        cases = [
            (weight * chance, [self._mixed[variant, reel, walkers] for reel, walkers in enumerate(board)])
            for (board, weight), (variant, chance) in product(mixture.items(), self._variants)
        ]
        shares = yields(self._pricing.machine.base.evaluator, lambda _: cases, self._pricing.budget)
        return fsum(share.win for share in shares)

    def _mixed_marginal(self, variant: int, reel: int, walkers: _ReelWalkers, aspect: Aspect) -> Marginal:
        mixed: defaultdict[Hashable, int] = defaultdict(int)
        for rows, probability in walkers:
            weights = self._covered[variant, reel, rows].marginals[aspect]
            self._pricing.budget.spend(len(weights) * _STEPS_A_VALUE)
            scale, total = round(probability * _WEIGHT_SCALE), sum(weights.values())
            for value, weight in weights.items():
                mixed[value] += weight * scale // total
        return Frozen(mixed)

    def _covered_reel(self, variant: int, reel: int, rows: _Rows) -> Reel:
        pricing, covered = self._pricing, tuple((row, self._symbol) for row in rows)
        return pricing.reels.of(pricing.machine.base, pricing.variants[variant].fates[reel], reel, covered)


def _rows_held(walking: tuple[str, _Rows], _reel: int, column: Column) -> _Rows:
    symbol, rows = walking
    return tuple(row for row, name in enumerate(column.counted) if name == symbol or row in rows)


def _empty_chance(board: _Board) -> float:
    return prod(dict(walkers).get((), 0.0) for walkers in board)

"""The `ways` and `consecutive` pay modes: the run of reels from the left that show a symbol."""

from collections.abc import Iterable
from functools import reduce
from itertools import takewhile
from math import prod

from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, Pay, View
from py_maths.spin.cell_sets import CellFinder
from py_maths.spin.factors import Factor, applied, cell_factor, combined
from py_maths.symbols import splits, ways_with_splits

WaysByFactor = tuple[tuple[Factor, Rational], ...]
"""How many ways carry each factor. Empty where there is no way through."""

BEFORE_FIRST_REEL: WaysByFactor = ((None, 1),)
_VIEWS_KEPT = 5_000
_CASCADING_VIEWS_KEPT = 50_000


class RunPay:
    """One `ways` or `consecutive` entry of the paytable."""

    def __init__(self, game: BaseGame, pay: Pay) -> None:
        self.pay = pay
        self._game = game
        self._symbol = game.symbols[pay.symbol]
        self.factors = {
            name: cell_factor(game, symbol, standing_in=symbol.stands_in_for(self._symbol))
            for name, symbol in game.symbols.items()
            if symbol.matches(self._symbol)
        }
        self.matching = CellFinder(self.factors, len(game.rows))
        self._folds_factors = game.factor_rule == "multiply"
        self._amounts = [pay.table.at(length) for length in range(len(game.rows) + 1)]
        self._splits = splits((name, symbol.split_count) for name, symbol in game.symbols.items())
        self.through: Memo[View, WaysByFactor] = Memo(
            self._through, _CASCADING_VIEWS_KEPT if game.cascade else _VIEWS_KEPT
        )

    def extended(self, ways: WaysByFactor, through_reel: WaysByFactor) -> WaysByFactor:
        """The ways after one more reel."""
        return self._merged(
            (combined(self._game, factor, next_factor), count * next_count)
            for factor, count in ways
            for next_factor, next_count in through_reel
        )

    def amount(self, ways: WaysByFactor, length: int) -> int:
        return int(self._amounts[length] * sum(applied(factor, count) for factor, count in ways))

    def read(self, board: Iterable[View]) -> tuple[int, int]:
        """The amount won on a board, and the length of the run."""
        reels = list(takewhile(bool, map(self.through.__getitem__, board)))
        if self._folds_factors:
            return int(self._amounts[len(reels)] * prod([count for ((_, count),) in reels])), len(reels)
        return self.amount(reduce(self.extended, reels, BEFORE_FIRST_REEL), len(reels)), len(reels)

    def plain_ways(self, board: Iterable[View]) -> int:
        """The number of ways, whatever their factors."""
        if self.pay.mode == "consecutive":
            return 1
        return ways_with_splits(list(board), self.factors.__contains__, self._splits).ways

    def _through(self, view: View) -> WaysByFactor:
        matching = [name for name in view if name in self.factors]
        if self.pay.mode == "ways" or not matching:
            return self._merged((self.factors[name], self._splits[name]) for name in matching)
        factors = [factor for name in matching if (factor := self.factors[name]) is not None]
        return self._merged([(max(factors, default=None), 1)])

    def _merged(self, ways: Iterable[tuple[Factor, Rational]]) -> WaysByFactor:
        counts: dict[Factor, Rational] = {}
        for factor, count in ways:
            # Factors that multiply can be folded into the count, which leaves fewer states to price.
            key, share = (None, applied(factor, count)) if self._folds_factors else (factor, count)
            counts[key] = counts.get(key, 0) + share
        return tuple(counts.items())

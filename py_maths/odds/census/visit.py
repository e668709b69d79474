"""Playing out every board of one block of stops."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from math import ceil, prod
from typing import NamedTuple

from py_maths.core.blocks import Block
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, PayMode, Strip, View
from py_maths.odds.census.groups import Group, Grouper
from py_maths.odds.signals import Watch
from py_maths.odds.yields import Combination
from py_maths.spin.cell_sets import CellSet
from py_maths.spin.column import Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.falls import Falls, check_chain
from py_maths.spin.wins import wins_of

_FIRST_REEL_FINER = 10

Landing = tuple[View, int, int]
"""What a reel can show once the steps have run, the stop at its top, and its weight."""


class Ending(NamedTuple):
    """How a spin went, before any multiplier."""

    signal: int
    """Of its last board, packed."""
    wins: tuple[int, ...]
    """Of each board in turn, scatter pays aside. Past the watch's `cascades`, they are added together."""
    scatter_win: int


@dataclass
class Census:
    """Whole weights, so that the order of adding cannot matter."""

    endings: Counter[Ending] = field(default_factory=Counter)
    hits: Counter[tuple[int, int, Combination]] = field(default_factory=Counter)
    """By the spin's signal, the board's place, and what it won."""
    wins: Counter[tuple[int, int, Combination]] = field(default_factory=Counter)

    def add(self, other: "Census") -> None:
        self.endings.update(other.endings)
        self.hits.update(other.hits)
        self.wins.update(other.wins)


@dataclass(frozen=True, eq=False)
class Plan:
    """Plain data, so that it can be sent to another process."""

    game: BaseGame
    lines: int
    units: int
    mode: PayMode | None
    strips: Sequence[Strip]
    reels: Sequence[Sequence[Landing]]
    watch: Watch
    block_stops: int

    @property
    def stops(self) -> int:
        return prod(map(len, self.reels))

    def blocks(self) -> list[Block]:
        sizes = product(*([len(share) for share in shares] for shares in self._shares()))
        return list(enumerate(map(prod, sizes)))

    def block(self, index: int) -> Sequence[Sequence[Landing]]:
        reels = []
        for shares in reversed(self._shares()):
            index, own = divmod(index, len(shares))
            reels.append(shares[own])
        return reels[::-1]

    def _shares(self) -> list[list[Sequence[Landing]]]:
        """Of each reel. Dividing one parts stops that could be visited as one, which the first has few of."""
        stops, most, shares = self.stops, self.block_stops // _FIRST_REEL_FINER, []
        for reel in self.reels:
            parts = min(len(reel), ceil(stops / most))
            shares.append([reel[first::parts] for first in range(parts)])
            stops, most = stops // parts, self.block_stops
        return shares


def visit_block(plan: Plan, index: int, _stops: int) -> Census:
    return _Visit(plan, *_tools(plan)).census_of(plan.block(index))


@lru_cache(maxsize=1)
def _tools(plan: Plan) -> tuple[Evaluator, Falls]:
    evaluator = Evaluator(plan.game, plan.lines, plan.units, plan.mode)
    return evaluator, Falls(evaluator, plan.strips)


class _Past(NamedTuple):
    """The boards that a spin has been paid for so far."""

    boards: int = 0
    wins: tuple[int, ...] = ()
    scatter_win: int = 0
    combinations: tuple[tuple[int, Combination, Rational], ...] = ()
    """Each with its board's place and its amount."""


class _Visit:
    def __init__(self, plan: Plan, evaluator: Evaluator, falls: Falls) -> None:
        self._watch, self._cascade = plan.watch, plan.game.cascade
        self._evaluator, self._falls = evaluator, falls
        self._grouper = Grouper(evaluator)
        self._census = Census()

    def census_of(self, reels: Sequence[Sequence[Landing]]) -> Census:
        columns = self._evaluator.columns
        first = [
            self._grouper.group(
                reel, (((columns[reel][view], top), weight) for view, top, weight in landings)
            )
            for reel, landings in enumerate(reels)
        ]
        # A stack, since a chain can be deeper than Python's.
        stack = [(self._grouper.boards(first), _Past(), Counter[int]())]
        while stack:
            boards, past, losing = stack[-1]
            for board in boards:
                if after := self._visit(board, past, losing):
                    stack.append((self._grouper.boards(after[0]), after[1], Counter()))
                    break
            else:
                self._end(stack.pop()[1], losing.items())
        return self._census

    def _visit(
        self, board: Sequence[Group], past: _Past, losing: Counter[int]
    ) -> tuple[list[Group], _Past] | None:
        """Gives the next board, if there is one. `losing` gathers the signals of those that win nothing."""
        columns = [group.column for group in board]
        win, scatter_win, _, _, cells = self._evaluator.evaluate(columns)
        if not win:
            for signal, weight in self._signals(board):
                losing[signal] += weight
            return None
        if not (self._cascade and cells):
            self._end(self._paid(past, columns, win - scatter_win, scatter_win), self._signals(board))
            return None
        check_chain(won_boards=past.boards + 1)
        paid = self._paid(
            past, columns, win - scatter_win, scatter_win if self._cascade.removes_scatters else 0
        )
        reels = enumerate(zip(board, self._falls.reel_cells, strict=True))
        return [self._fallen(reel, group, cells & own) for reel, (group, own) in reels], paid

    def _paid(self, past: _Past, columns: list[Column], win: int, scatter_win: int) -> _Past:
        place = min(past.boards, self._watch.cascades)
        combinations = (
            (place, Combination(each.mode, each.symbol, each.length, mix=each.mix), each.amount)
            for each in wins_of(self._evaluator, columns)
            if scatter_win or each.mode != "scatter"
        )
        is_counted = win or (self._cascade and self._cascade.removes_scatters)
        wins = (*past.wins[:place], sum(past.wins[place:]) + win) if is_counted else past.wins
        return _Past(
            past.boards + 1, wins, past.scatter_win + scatter_win, (*past.combinations, *combinations)
        )

    def _fallen(self, reel: int, group: Group, removed: CellSet) -> Group:
        if removed and removed not in group.fallen:
            fall = self._falls.on_reel[reel]
            piles = ((fall[pile, removed], weight) for pile, weight in group.piles.items())
            group.fallen[removed] = self._grouper.group(reel, piles)
        return group.fallen[removed] if removed else group

    def _signals(self, board: Sequence[Group]) -> Iterable[tuple[int, int]]:
        """The weight of each."""
        if not self._watch.bits:
            return [(0, prod([group.weight for group in board]))]
        signals = {0: 1}
        for reel, group in enumerate(board):
            for (column, _), weight in () if group.signals else group.piles.items():
                signal = self._watch.packed(reel, column)
                group.signals[signal] = group.signals.get(signal, 0) + weight
            before, signals = signals, {}
            for (signal, weight), (more, times) in product(before.items(), group.signals.items()):
                signals[signal + more] = signals.get(signal + more, 0) + weight * times
        return signals.items()

    def _end(self, past: _Past, signals: Iterable[tuple[int, int]]) -> None:
        census = self._census
        for signal, weight in signals:
            census.endings[Ending(signal, past.wins, past.scatter_win)] += weight
            for place, combination, amount in past.combinations:
                census.hits[signal, place, combination] += weight
                census.wins[signal, place, combination] += int(amount) * weight

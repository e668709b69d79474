"""Wins in the making. An open win is a payline, or a pay of another mode, that can still grow."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from py_maths.spin.areas import AreaPay
from py_maths.spin.column import Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.lines import LineNode, paid_both_ways
from py_maths.spin.runs import BEFORE_FIRST_REEL, RunPay, WaysByFactor

Move = tuple["OpenWin | None", int]
"""The open win after a column, or None if it has ended; and what it wins if it goes no further."""


class OpenWin(Protocol):
    def __hash__(self) -> int: ...

    def moves(self, columns: Sequence[Column]) -> list[Move]: ...


class _OpenLine(NamedTuple):
    """Lines that have read alike and have the same rows ahead are the same open win."""

    node: LineNode
    rows_ahead: tuple[int, ...]

    def moves(self, columns: Sequence[Column]) -> list[Move]:
        row, rest = self.rows_ahead[0], self.rows_ahead[1:]
        nodes = [self.node.after(column.shown[row]) for column in columns]
        return [(None if node.ended else _OpenLine(node, rest), node.amount) for node in nodes]


class _OpenBothWays(NamedTuple):
    """A win from the right can begin on any reel, so the line stays open to the last."""

    left: LineNode
    right: LineNode
    rows_ahead: tuple[int, ...]

    def moves(self, columns: Sequence[Column]) -> list[Move]:
        names = [column.shown[self.rows_ahead[0]] for column in columns]
        moves = {name: self._move(self.left.after(name), self.right.after(name)) for name in set(names)}
        return [moves[name] for name in names]

    def _move(self, left: LineNode, right: LineNode) -> Move:
        if rest := self.rows_ahead[1:]:
            return _OpenBothWays(left, right, rest), left.amount
        return None, sum(win.amount for win in paid_both_ways(left, right))


class _OpenCount(NamedTuple):
    """An `anywhere` pay. It is closed as soon as the reels ahead could not make it enough."""

    area: AreaPay
    so_far: int
    rows_ahead: tuple[int, ...]

    def moves(self, columns: Sequence[Column]) -> list[Move]:
        area, rest = self.area, self.rows_ahead[1:]
        counts = (
            self.so_far + sum(map(area.matching.names.__contains__, column.shown)) for column in columns
        )
        fewest = area.pay.table.least_count - sum(rest)
        return [
            (_OpenCount(area, count, rest) if count >= fewest else None, area.amounts[count])
            for count in counts
        ]


class _OpenRun(NamedTuple):
    run: RunPay
    ways: WaysByFactor
    length: int

    def moves(self, columns: Sequence[Column]) -> list[Move]:
        through = [self.run.through[column.shown] for column in columns]
        moves = {ways: self._move(ways) for ways in dict.fromkeys(through)}
        return [moves[ways] for ways in through]

    def _move(self, through_reel: WaysByFactor) -> Move:
        if not through_reel:
            return None, self.run.amount(self.ways, self.length)
        longer = _OpenRun(self.run, self.run.extended(self.ways, through_reel), self.length + 1)
        return longer, self.run.amount(longer.ways, longer.length)


def first_open_wins(evaluator: Evaluator) -> list[OpenWin]:
    """Clusters are not among them: they need a census."""
    lines, left, right = (
        evaluator.paylines if evaluator.line_pays else (),
        evaluator.line_start,
        evaluator.tail_start,
    )
    return [
        *(_OpenBothWays(left, right, rows) if right else _OpenLine(left, rows) for rows in lines),
        *(_OpenRun(run, BEFORE_FIRST_REEL, 0) for run in evaluator.run_pays),
        *(_OpenCount(area, 0, evaluator.game.rows) for area in evaluator.area_pays),
    ]

"""Wins in the making. An open win is one payline or one run pay that can still grow on the next reel."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from py_maths.spin.evaluator import Column, Evaluator
from py_maths.spin.lines import LineNode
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
    lines = evaluator.paylines if evaluator.line_tables else ()
    return [
        *(_OpenLine(evaluator.line_start, rows) for rows in lines),
        *(_OpenRun(run, BEFORE_FIRST_REEL, 0) for run in evaluator.run_pays),
    ]

"""Wins in the making. A thread is one payline or one run pay that can still grow on the next reel."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from py_maths.spin.evaluator import Column, Evaluator
from py_maths.spin.lines import LineNode
from py_maths.spin.runs import BEFORE_FIRST_REEL, RunPay, Ways

Move = tuple["Thread | None", int]
"""The thread after a column, or None if it has ended; and what it wins if it goes no further."""


class Thread(Protocol):
    def __hash__(self) -> int: ...

    def moves(self, columns: Sequence[Column]) -> list[Move]: ...


class _LineThread(NamedTuple):
    """Lines that have read alike and have the same rows ahead are the same thread."""

    node: LineNode
    rows_ahead: tuple[int, ...]

    def moves(self, columns: Sequence[Column]) -> list[Move]:
        row, rest = self.rows_ahead[0], self.rows_ahead[1:]
        nodes = [self.node.after(column.shown[row]) for column in columns]
        return [(None if node.ended else _LineThread(node, rest), node.amount) for node in nodes]


class _RunThread(NamedTuple):
    run: RunPay
    ways: Ways
    length: int

    def moves(self, columns: Sequence[Column]) -> list[Move]:
        through = [self.run.through[column.shown] for column in columns]
        moves = {ways: self._move(ways) for ways in dict.fromkeys(through)}
        return [moves[ways] for ways in through]

    def _move(self, through_reel: Ways) -> Move:
        if not through_reel:
            return None, self.run.amount(self.ways, self.length)
        longer = _RunThread(self.run, self.run.extended(self.ways, through_reel), self.length + 1)
        return longer, self.run.amount(longer.ways, longer.length)


def opening_threads(evaluator: Evaluator) -> list[Thread]:
    lines = evaluator.paylines if evaluator.line_tables else ()
    return [
        *(_LineThread(evaluator.line_start, rows) for rows in lines),
        *(_RunThread(run, BEFORE_FIRST_REEL, 0) for run in evaluator.run_pays),
    ]

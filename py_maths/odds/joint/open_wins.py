"""Wins in the making. An open win is a payline, or a pay of another mode, that can still grow."""

from typing import Any, NamedTuple, Protocol

from py_maths.model.base_game import View
from py_maths.spin.areas import AreaPay
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.lines import LineNode, paid_both_ways
from py_maths.spin.runs import BEFORE_FIRST_REEL, RunPay, WaysByFactor

Lens = int | RunPay | AreaPay
"""What an open win looks at on a reel: one row, or the cells that match one pay."""

Sight = str | WaysByFactor | int
"""What a lens shows: the symbol on the row, the ways through the reel, or the number of cells."""

Move = tuple["OpenWin | None", int]
"""The open win after a reel, or None if it has ended; and what it wins if it goes no further."""


def sight_of(view: View, lens: Lens) -> Sight:
    if isinstance(lens, int):
        return view[lens]
    if isinstance(lens, RunPay):
        return lens.through[view]
    return sum(map(lens.matching.names.__contains__, view))


class OpenWin(Protocol):
    def __hash__(self) -> int: ...

    @property
    def lens(self) -> Lens:
        """For the next reel."""

    def move(self, sight: Any, /) -> Move: ...  # noqa: ANN401 - the kind of sight that its own lens gives


class _OpenLine(NamedTuple):
    """Lines that have read alike and have the same rows ahead are the same open win."""

    node: LineNode
    rows_ahead: tuple[int, ...]

    @property
    def lens(self) -> Lens:
        return self.rows_ahead[0]

    def move(self, name: str) -> Move:
        node = self.node.after(name)
        return None if node.ended else _OpenLine(node, self.rows_ahead[1:]), node.amount


class _OpenBothWays(NamedTuple):
    """A win from the right can begin on any reel, so the line stays open to the last."""

    left: LineNode
    right: LineNode
    rows_ahead: tuple[int, ...]

    @property
    def lens(self) -> Lens:
        return self.rows_ahead[0]

    def move(self, name: str) -> Move:
        left, right = self.left.after(name), self.right.after(name)
        if rest := self.rows_ahead[1:]:
            return _OpenBothWays(left, right, rest), left.amount
        return None, sum(win.amount for win in paid_both_ways(left, right))


class _OpenCount(NamedTuple):
    """An `anywhere` pay. It is closed as soon as the reels ahead could not make it enough."""

    lens: AreaPay
    so_far: int
    rows_ahead: tuple[int, ...]

    def move(self, cells: int) -> Move:
        area, count, rest = self.lens, self.so_far + cells, self.rows_ahead[1:]
        can_pay = count + sum(rest) >= area.pay.table.least_count
        return _OpenCount(area, count, rest) if can_pay else None, area.amounts[count]


class _OpenRun(NamedTuple):
    lens: RunPay
    ways: WaysByFactor
    length: int

    def move(self, through_reel: WaysByFactor) -> Move:
        run = self.lens
        if not through_reel:
            return None, run.amount(self.ways, self.length)
        longer = _OpenRun(run, run.extended(self.ways, through_reel), self.length + 1)
        return longer, run.amount(longer.ways, longer.length)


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


def lenses_of(evaluator: Evaluator) -> list[Lens]:
    rows = {row for line in evaluator.paylines for row in line} if evaluator.line_pays else ()
    return [*sorted(rows), *evaluator.run_pays, *evaluator.area_pays]

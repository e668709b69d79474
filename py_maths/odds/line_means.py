"""The mean of line pays: the machine that reads a line in play, walked with the odds of each cell."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from py_maths.core.memo import Memo
from py_maths.odds.budget import Budget
from py_maths.odds.reels import Aspect, Focus, Marginal
from py_maths.odds.yields import Combination, Yield
from py_maths.spin.column import Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.lines import LineNode, LineWin, paid_both_ways

_Onward = Mapping[LineNode, list[tuple[str, LineNode]]]
"""The symbols that carry each node on, and where to."""


def cell_on(row: int) -> Aspect:
    return Aspect(_symbol_on, row, Focus(row=row))


def line_yields(
    evaluator: Evaluator, budget: Budget, lines: Mapping[tuple[Marginal, ...], float]
) -> Iterator[Yield]:
    """`lines` has the odds of a line's cells, with how many lines have those odds on average."""
    start, tail = evaluator.line_start, evaluator.tail_start
    names = sorted({name for line in lines for cell in line for name in cell})
    onward: _Onward = Memo(
        lambda node: [(name, after) for name in names if not (after := node.after(name)).ended]
    )
    hits: defaultdict[LineWin, float] = defaultdict(float)
    for line, times in lines.items():
        for win, chance in (
            _from_both_ends(start, tail, line, budget) if tail else _from_left(start, onward, line, budget)
        ):
            hits[win] += chance * times
    for (amount, length, entry), own in hits.items():
        if amount:
            yield Yield(Combination.paid_by(evaluator.line_pays[entry], length), own, own * amount)


def _from_left(
    start: LineNode, onward: _Onward, line: Sequence[Marginal], budget: Budget
) -> Iterator[tuple[LineWin, float]]:
    """Any symbol but the few that carry a node on leaves it with the win that it has."""
    nodes = {start: 1.0}
    for cell in line:
        budget.spend(len(nodes) * len(cell))
        before, nodes, total = nodes, defaultdict(float), sum(cell.values())
        for node, chance in before.items():
            stopping = total
            for name, after in onward[node]:
                if name in cell:
                    stopping -= cell[name]
                    nodes[after] += chance * (cell[name] / total)
            if stopping and node.amount:
                yield node.win, chance * (stopping / total)
    yield from ((node.win, chance) for node, chance in nodes.items())


def _from_both_ends(
    start: LineNode, tail: LineNode, line: Sequence[Marginal], budget: Budget
) -> Iterator[tuple[LineWin, float]]:
    pairs = {(start, tail): 1.0}
    for cell in line:
        budget.spend(2 * len(pairs) * len(cell))
        before, pairs, total = pairs, defaultdict(float), sum(cell.values())
        odds = [(name, weight / total) for name, weight in sorted(cell.items())]
        for (left, right), chance in before.items():
            for name, probability in odds:
                pairs[left.after(name), right.after(name)] += chance * probability
    return ((win, chance) for pair, chance in pairs.items() for win in paid_both_ways(*pair))


def _symbol_on(row: int, _reel: int, column: Column) -> str:
    return column.shown[row]

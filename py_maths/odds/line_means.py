"""The mean of line pays: the machine that reads a line in play, walked with the odds of each cell."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from py_maths.odds.budget import Budget
from py_maths.odds.reels import Focus, ReelByFocus, ReelOdds
from py_maths.odds.yields import Combination, Yield
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.lines import LineNode, LineWin, paid_both_ways

_CellOdds = tuple[tuple[str, float], ...]


def line_yields(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> Iterator[Yield]:
    cells = [
        [_cell_odds(reel(Focus(row=row)), row) for row in range(rows)]
        for reel, rows in zip(reels, evaluator.game.rows, strict=True)
    ]
    # Rows usually have the same odds as each other, and then one line speaks for all.
    alike = Counter(tuple(cells[reel][row] for reel, row in enumerate(line)) for line in evaluator.paylines)
    start, tail = evaluator.line_start, evaluator.tail_start
    hits: defaultdict[LineWin, float] = defaultdict(float)
    for line, lines in alike.items():
        for win, chance in (
            _from_both_ends(start, tail, line, budget) if tail else _from_left(start, line, budget)
        ):
            hits[win] += chance * lines
    for (amount, length, entry), own in hits.items():
        if amount:
            yield Yield(Combination.paid_by(evaluator.line_pays[entry], length), own, own * amount)


def _from_left(start: LineNode, line: Sequence[_CellOdds], budget: Budget) -> Iterator[tuple[LineWin, float]]:
    nodes = {start: 1.0}
    endings: defaultdict[LineNode, float] = defaultdict(float)
    for cell in line:
        budget.spend(len(nodes) * len(cell))
        before, nodes = nodes, defaultdict(float)
        for node, chance in before.items():
            for name, probability in cell:
                after = node.after(name)
                (endings if after.ended else nodes)[after] += chance * probability
    return ((node.win, chance) for node, chance in [*endings.items(), *nodes.items()])


def _from_both_ends(
    start: LineNode, tail: LineNode, line: Sequence[_CellOdds], budget: Budget
) -> Iterator[tuple[LineWin, float]]:
    pairs = {(start, tail): 1.0}
    for cell in line:
        budget.spend(2 * len(pairs) * len(cell))
        before, pairs = pairs, defaultdict(float)
        for (left, right), chance in before.items():
            for name, probability in cell:
                pairs[left.after(name), right.after(name)] += chance * probability
    return ((win, chance) for pair, chance in pairs.items() for win in paid_both_ways(*pair))


def _cell_odds(reel: ReelOdds, row: int) -> _CellOdds:
    weights: defaultdict[str, int] = defaultdict(int)
    for column, weight in reel.items():
        weights[column.shown[row]] += weight
    total = sum(reel.values())
    return tuple((name, weight / total) for name, weight in sorted(weights.items()))

"""The odds and mean return of each winning combination.

Means add up whatever the correlations, so each line or pay entry is priced alone. That is cheap for
any game, and is all that an RTP needs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import fsum, prod
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.base_game import Pay, WinMode
from py_maths.model.coins import Collect, mean_value
from py_maths.odds.budget import Budget
from py_maths.odds.reels import Focus, ReelByFocus, ReelOdds
from py_maths.odds.signals import Watch
from py_maths.odds.totals import signal_totals
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.factors import Factor, applied
from py_maths.spin.gauges import count_of
from py_maths.spin.lines import LineNode
from py_maths.spin.runs import BEFORE_FIRST_REEL, RunPay

_STEPS_A_COLUMN = 6

_CellOdds = tuple[tuple[str, float], ...]


class Combination(NamedTuple):
    mode: WinMode
    symbol: str
    length: int
    of: str = ""
    """What a collector collects. Its `length` is the number of collectors."""


class Yield(NamedTuple):
    """A share of one combination's figures. Shares of the same combination add up."""

    combination: Combination
    hits: float
    """How many times a spin wins it, on average."""
    win: float
    """What that adds to the mean win, in units."""


def yields(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> Iterator[Yield]:
    if evaluator.line_tables:
        yield from _line_yields(evaluator, reels, budget)

    def seen_by(names: Iterable[str]) -> list[ReelOdds]:
        focus = Focus(frozenset(evaluator.game.symbols[name].pays_as for name in names))
        odds = [reel(focus) for reel in reels]
        budget.spend(sum(map(len, odds)) * _STEPS_A_COLUMN)
        return odds

    for run in evaluator.run_pays:
        yield from _run_yields(run, seen_by(run.factors))
    for pay in evaluator.scatter_pays:
        yield from _scatter_yields(pay, seen_by([pay.symbol]))
    for collect in evaluator.game.collects:
        yield from _collect_yields(
            collect, seen_by([collect.symbol, collect.of.symbol]), evaluator.units, budget
        )


def mean_win(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> float:
    return fsum(share.win for share in yields(evaluator, reels, budget))


def _line_yields(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> Iterator[Yield]:
    cells = [
        [_cell_odds(reel(Focus(row=row)), row) for row in range(rows)]
        for reel, rows in zip(reels, evaluator.game.rows, strict=True)
    ]
    # Rows usually have the same odds as each other, and then one line speaks for all.
    alike = Counter(tuple(cells[reel][row] for reel, row in enumerate(line)) for line in evaluator.paylines)
    endings: defaultdict[LineNode, float] = defaultdict(float)
    for line_odds, lines in alike.items():
        nodes = {evaluator.line_start: float(lines)}
        for cell in line_odds:
            budget.spend(len(nodes) * len(cell))
            still_open: defaultdict[LineNode, float] = defaultdict(float)
            for node, hits in nodes.items():
                for name, probability in cell:
                    after = node.after(name)
                    (endings if after.ended else still_open)[after] += hits * probability
            nodes = still_open
        for node, hits in nodes.items():
            endings[node] += hits
    for node, hits in endings.items():
        if node.amount:
            yield Yield(Combination("line", node.win.symbol, node.win.length), hits, hits * node.amount)


def _cell_odds(reel: ReelOdds, row: int) -> _CellOdds:
    weights: defaultdict[str, int] = defaultdict(int)
    for column, weight in reel.items():
        weights[column.shown[row]] += weight
    total = sum(reel.values())
    return tuple((name, weight / total) for name, weight in sorted(weights.items()))


def _run_yields(run: RunPay, reels: Sequence[ReelOdds]) -> Iterator[Yield]:
    """Extending ways is linear in their counts, so it serves for weighted sums of ways as well."""
    totals = [sum(reel.values()) for reel in reels]
    ways, reaching = BEFORE_FIRST_REEL, 1
    for length, reel in enumerate([*reels, {}]):
        through: defaultdict[Factor, Rational] = defaultdict(int)
        passing = 0
        for column, weight in reel.items():
            if column_ways := run.through[column.shown]:
                passing += weight
                for factor, count in column_ways:
                    through[factor] += count * weight
        stopping = totals[length] - passing if reel else 1
        if stopping and reaching and (amount := run.pay.table.at(length)):
            cycle = prod(totals[: length + 1])
            win = Fraction(amount * stopping * sum(applied(factor, count) for factor, count in ways), cycle)
            yield Yield(
                Combination(run.pay.mode, run.pay.symbol, length), reaching * stopping / cycle, float(win)
            )
        ways, reaching = run.extended(ways, tuple(through.items())), reaching * passing


def _scatter_yields(pay: Pay, reels: Sequence[ReelOdds]) -> Iterator[Yield]:
    counts = Counter({0: 1})
    for reel in reels:
        on_reel: Counter[int] = Counter()
        for column, weight in reel.items():
            on_reel[column.counted.count(pay.symbol)] += weight
        so_far, counts = counts, Counter()
        for count, weight in so_far.items():
            for more, more_weight in on_reel.items():
                counts[count + more] += weight * more_weight
    cycle = counts.total()
    for count, weight in counts.items():
        if amount := pay.table.at(count):
            yield Yield(Combination("scatter", pay.symbol, count), weight / cycle, weight / cycle * amount)


def _collect_yields(
    collect: Collect, reels: Sequence[ReelOdds], units: int, budget: Budget
) -> Iterator[Yield]:
    watch = Watch((count_of(collect.symbol), count_of(collect.of.symbol)))
    totals, one_coin = signal_totals(reels, watch, budget), mean_value(collect.of.coins) * units
    cycle, blank = sum(totals.values()), collect.of.blank_chance
    for packed, weight in totals.items():
        collectors, coins = watch.unpacked(packed).counts
        if win := collectors * coins * one_coin:
            combination = Combination("collect", collect.symbol, collectors, collect.of.symbol)
            yield Yield(combination, weight / cycle * (1 - blank**coins), weight / cycle * win)

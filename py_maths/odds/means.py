"""The odds and mean return of each winning combination.

Means add up whatever the correlations, so each line or pay entry is priced alone, from the one aspect
of each reel that it looks at. That is cheap for any game, and is all that an RTP needs.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import prod
from operator import getitem
from typing import Any, NamedTuple

from py_maths.core.money import Rational
from py_maths.model.base_game import Pay
from py_maths.model.coins import Collect, mean_value
from py_maths.odds.budget import Budget
from py_maths.odds.line_means import cell_on, line_yields
from py_maths.odds.reels import Aspect, Focus, Marginal
from py_maths.odds.signals import Watch, summed
from py_maths.odds.yields import Combination, Yield
from py_maths.spin.areas import AreaPay
from py_maths.spin.cell_sets import CellSet
from py_maths.spin.column import Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.factors import Factor, applied
from py_maths.spin.gauges import Gauge, count_of
from py_maths.spin.runs import BEFORE_FIRST_REEL, RunPay, WaysByFactor

_STEPS_AN_ASPECT = 3
_STEPS_A_VALUE = 12
_STEPS_A_PATTERN = 12

Case = tuple[float, Sequence[Mapping[Aspect, Marginal]]]
"""A probability, and the marginals of reels that are independent within it."""
Cases = Callable[[Focus | None], Iterable[Case]]
"""Gives cases that are true for all that a focus can see."""

_Board = tuple[Marginal, ...]


class _Question(NamedTuple):
    looks: list[list[Aspect]]
    """For each line, or only once, an aspect of each reel."""
    answer: Callable[[Mapping[_Board, float]], Iterable[Yield]]


def yields(evaluator: Evaluator, cases: Cases, budget: Budget) -> Iterator[Yield]:
    return _answers([*_of_pays(evaluator, budget), *_of_collects(evaluator, budget)], cases, budget)


def collect_yields(evaluator: Evaluator, cases: Cases, budget: Budget) -> Iterator[Yield]:
    return _answers(list(_of_collects(evaluator, budget)), cases, budget)


def _answers(questions: list[_Question], cases: Cases, budget: Budget) -> Iterator[Yield]:
    """Cases that look the same to a pay are priced as one. So are lines, as most rows have the same odds."""
    for looks, answer in questions:
        boards: defaultdict[_Board, float] = defaultdict(float)
        for probability, reels in cases(looks[0][0].focus):
            budget.spend(len(looks) * len(reels) * _STEPS_AN_ASPECT)
            for aspects in looks:
                boards[tuple(map(getitem, reels, aspects))] += probability
        yield from answer(boards)


def _of_pays(evaluator: Evaluator, budget: Budget) -> Iterator[_Question]:
    def aspect(
        read: Callable[[Any, int, Column], Hashable], subject: Hashable, names: Iterable[str]
    ) -> Aspect:
        return Aspect(read, subject, Focus(frozenset(evaluator.game.symbols[name].pays_as for name in names)))

    ask = partial(_of_whole_reels, evaluator, budget)
    if evaluator.line_pays and evaluator.paylines:
        cells = list(map(cell_on, range(max(evaluator.game.rows))))
        lines = [[cells[row] for row in line] for line in evaluator.paylines]
        yield _Question(lines, partial(line_yields, evaluator, budget))
    for run in evaluator.run_pays:
        yield ask(aspect(_ways_through, run, run.factors), partial(_run_yields, run))
    for area in evaluator.area_pays:
        names = area.matching.names
        if area.pay.mode == "cluster":
            yield ask(aspect(_pattern_of, area, names), partial(_cluster_yields, area, budget))
        else:
            counted = aspect(Gauge.on_reel, Gauge(tuple(sorted(names)), as_shown=True), names)
            yield ask(counted, partial(_count_yields, area.pay, budget))
    for pay in evaluator.scatter_pays:
        counted = aspect(Gauge.on_reel, count_of(pay.symbol), [pay.symbol])
        yield ask(counted, partial(_count_yields, pay, budget))


def _of_collects(evaluator: Evaluator, budget: Budget) -> Iterator[_Question]:
    for collect in evaluator.game.collects:
        watch = Watch((count_of(collect.symbol), count_of(collect.of.symbol)))
        of_board = partial(_collect_yields, collect, watch, evaluator.units, budget)
        yield _of_whole_reels(evaluator, budget, watch.aspect, of_board)


def _of_whole_reels(
    evaluator: Evaluator, budget: Budget, aspect: Aspect, of_board: Callable[[_Board], Iterable[Yield]]
) -> _Question:
    def answer(boards: Mapping[_Board, float]) -> Iterator[Yield]:
        for board, probability in boards.items():
            budget.spend(sum(map(len, board)) * _STEPS_A_VALUE)
            yield from (share.scaled(probability) for share in of_board(board))

    return _Question([[aspect] * len(evaluator.game.rows)], answer)


def _ways_through(run: RunPay, _reel: int, column: Column) -> WaysByFactor:
    return run.through[column.shown]


def _run_yields(run: RunPay, reels: _Board) -> Iterator[Yield]:
    """Extending ways is linear in their counts, so it serves for weighted sums of ways as well."""
    ways, reaching, cycle = BEFORE_FIRST_REEL, 1, 1
    sure_to_stop: Mapping[WaysByFactor, int] = {(): 1}
    for length, reel in enumerate([*reels, sure_to_stop]):
        total, stopping = sum(reel.values()), reel.get((), 0)
        cycle *= total
        if stopping and reaching and (amount := run.pay.table.at(length)):
            win = amount * stopping * sum(applied(factor, count) for factor, count in ways)
            yield Yield(Combination.paid_by(run.pay, length), reaching * stopping / cycle, float(win / cycle))
        through: defaultdict[Factor, Rational] = defaultdict(int)
        for column_ways, weight in reel.items():
            for factor, count in column_ways:
                through[factor] += count * weight
        ways, reaching = run.extended(ways, tuple(through.items())), reaching * (total - stopping)


def _count_yields(pay: Pay, budget: Budget, reels: _Board) -> Iterator[Yield]:
    counts = summed(reels, budget)
    cycle = sum(counts.values())
    for count, weight in counts.items():
        if amount := pay.table.at(count):
            yield Yield(Combination.paid_by(pay, count), weight / cycle, weight / cycle * amount)


def _pattern_of(area: AreaPay, reel: int, column: Column) -> tuple[CellSet, CellSet]:
    return area.matching.on_reel[reel][column], area.own.on_reel[reel][column]


def _cluster_yields(area: AreaPay, budget: Budget, patterns: _Board) -> Iterator[Yield]:
    """Every pattern that the symbol and the wilds can make is visited. They are far fewer than the stops."""
    budget.spend(prod(map(len, patterns)) * _STEPS_A_PATTERN)
    sizes: Counter[int] = Counter()
    for board in product(*(on_reel.items() for on_reel in patterns)):
        matching = sum(cells for (cells, _), _ in board)
        if matching.bit_count() >= area.pay.table.least_count:
            for _, cluster in area.winning_clusters(matching, sum(own for (_, own), _ in board)):
                sizes[cluster.bit_count()] += prod(weight for _, weight in board)
    cycle = prod(sum(on_reel.values()) for on_reel in patterns)
    for size, weight in sizes.items():
        yield Yield(Combination.paid_by(area.pay, size), 1, area.amounts[size]).scaled(weight / cycle)


def _collect_yields(
    collect: Collect, watch: Watch, units: int, budget: Budget, reels: _Board
) -> Iterator[Yield]:
    totals, one_coin = summed(reels, budget), mean_value(collect.of.coins) * units
    cycle, blank = sum(totals.values()), collect.of.blank_chance
    for packed, weight in totals.items():
        collectors, coins = watch.unpacked(packed).counts
        if win := collectors * coins * one_coin:
            combination = Combination("collect", collect.symbol, collectors, collect.of.symbol)
            yield Yield(combination, weight / cycle * (1 - blank**coins), weight / cycle * win)

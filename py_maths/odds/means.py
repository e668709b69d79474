"""The odds and mean return of each winning combination.

Means add up whatever the correlations, so each line or pay entry is priced alone. That is cheap for
any game, and is all that an RTP needs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from math import fsum, prod

from py_maths.core.money import Rational
from py_maths.model.base_game import Pay
from py_maths.model.coins import Collect, mean_value
from py_maths.odds.budget import Budget
from py_maths.odds.line_means import line_yields
from py_maths.odds.reels import Focus, ReelByFocus, ReelOdds
from py_maths.odds.signals import Watch
from py_maths.odds.totals import signal_totals
from py_maths.odds.yields import Combination, Yield
from py_maths.spin.areas import AreaPay
from py_maths.spin.cell_sets import CellSet
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.factors import Factor, applied
from py_maths.spin.gauges import Gauge, count_of
from py_maths.spin.runs import BEFORE_FIRST_REEL, RunPay

_STEPS_A_COLUMN = 6
_STEPS_A_PATTERN = 12


def yields(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> Iterator[Yield]:
    if evaluator.line_pays:
        yield from line_yields(evaluator, reels, budget)
    seen_by = partial(_seen_by, evaluator, reels, budget)
    for run in evaluator.run_pays:
        yield from _run_yields(run, seen_by(run.factors))
    for area in evaluator.area_pays:
        seen = seen_by(names := area.matching.names)
        if area.pay.mode == "cluster":
            yield from _cluster_yields(area, seen, budget)
        else:
            yield from _count_yields(area.pay, Gauge(tuple(names), as_shown=True), seen)
    for pay in evaluator.scatter_pays:
        yield from _count_yields(pay, count_of(pay.symbol), seen_by([pay.symbol]))
    yield from collect_yields(evaluator, reels, budget)


def collect_yields(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> Iterator[Yield]:
    for collect in evaluator.game.collects:
        seen = _seen_by(evaluator, reels, budget, [collect.symbol, collect.of.symbol])
        yield from _collect_yields(collect, seen, evaluator.units, budget)


def mean_win(evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget) -> float:
    return fsum(share.win for share in yields(evaluator, reels, budget))


def _seen_by(
    evaluator: Evaluator, reels: Sequence[ReelByFocus], budget: Budget, names: Iterable[str]
) -> list[ReelOdds]:
    focus = Focus(frozenset(evaluator.game.symbols[name].pays_as for name in names))
    odds = [reel(focus) for reel in reels]
    budget.spend(sum(map(len, odds)) * _STEPS_A_COLUMN)
    return odds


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
            yield Yield(Combination.paid_by(run.pay, length), reaching * stopping / cycle, float(win))
        ways, reaching = run.extended(ways, tuple(through.items())), reaching * passing


def _count_yields(pay: Pay, gauge: Gauge, reels: Sequence[ReelOdds]) -> Iterator[Yield]:
    counts = Counter({0: 1})
    for index, reel in enumerate(reels):
        on_reel: Counter[int] = Counter()
        for column, weight in reel.items():
            on_reel[gauge.on_reel(index, column)] += weight
        so_far, counts = counts, Counter()
        for count, weight in so_far.items():
            for more, more_weight in on_reel.items():
                counts[count + more] += weight * more_weight
    cycle = counts.total()
    for count, weight in counts.items():
        if amount := pay.table.at(count):
            yield Yield(Combination.paid_by(pay, count), weight / cycle, weight / cycle * amount)


def _cluster_yields(area: AreaPay, reels: Sequence[ReelOdds], budget: Budget) -> Iterator[Yield]:
    """Every pattern that the symbol and the wilds can make is visited. They are far fewer than the stops."""
    patterns: list[Counter[tuple[CellSet, CellSet]]] = [Counter() for _ in reels]
    for index, reel in enumerate(reels):
        for column, weight in reel.items():
            patterns[index][area.matching.on_reel[index][column], area.own.on_reel[index][column]] += weight
    budget.spend(prod(map(len, patterns)) * _STEPS_A_PATTERN)
    sizes: Counter[int] = Counter()
    for board in product(*(on_reel.items() for on_reel in patterns)):
        matching = sum(cells for (cells, _), _ in board)
        if matching.bit_count() >= area.pay.table.least_count:
            for _, cluster in area.winning_clusters(matching, sum(own for (_, own), _ in board)):
                sizes[cluster.bit_count()] += prod(weight for _, weight in board)
    cycle = prod(on_reel.total() for on_reel in patterns)
    for size, weight in sizes.items():
        yield Yield(Combination.paid_by(area.pay, size), 1, area.amounts[size]).scaled(weight / cycle)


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

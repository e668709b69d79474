"""The hits of `ways` and `consecutive` pays."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from py_maths.core.money import Rational
from py_maths.documents.formulas import Term, less, product, sum_product, total
from py_maths.documents.sheets import Sheet
from py_maths.reports.workbook.live.board import Block, Board
from py_maths.reports.workbook.live.paying import Hits, Paying
from py_maths.reports.workbook.live.windows import Windows
from py_maths.spin.factors import Factor, applied
from py_maths.spin.runs import RunPay

_NOTE = (
    "A run's hits are the windows with the symbol or a wild on each of its reels, times the windows without "
    "on the next, times the whole of the rest. Its pays take the ways in place of the windows with."
)


def runs_sheet(board: Board) -> Sheet:
    sheet = Sheet("Ways", "Ways through each reel")
    sheet.start("", ["Count", "Cases", "Weight", *board.reel_headers], _NOTE)
    return sheet


def run_hits(board: Board, sheet: Sheet, rows: Sequence[Paying]) -> Iterator[Hits]:
    """For each of one entry's rows."""
    counts = _RunCounts(board, sheet, RunPay(board.game, rows[0].pay))

    def of_run(through: Block, length: int) -> Term:
        stopping = counts.missing.reels[length : length + 1]
        return sum_product(through.weights, *through.reels[:length], *stopping, *board.wholes[length + 1 :])

    for row in rows:
        up_to = [0, *(of_run(block, row.least) for _, block in counts.by_factor)]
        pays = total(
            product(less(these, lower), applied(factor, 1))
            for (factor, _), (lower, these) in zip(counts.by_factor, pairwise(up_to), strict=True)
        )
        yield Hits(of_run(counts.passing, row.least), pays)


class _RunCounts:
    def __init__(self, board: Board, sheet: Sheet, run: RunPay) -> None:
        self._board, self._sheet, self._run = board, sheet, run
        factors, symbols = run.factors, board.game.symbols
        self._cases = board.cases(lambda name: name in factors and (factors[name], symbols[name].split_count))
        self._levels = sorted(set(factors.values()), key=_rank)
        self.missing = self._add("windows without", lambda reel: reel.without(factors))
        self._missing_rows = sheet.tables[-1].rows[-len(self._cases) :]
        self.passing = self._add_passing()
        self.by_factor = list(self._add_through())
        """Rising: each factor, and the runs that carry no larger one."""

    def _add(self, title: str, count: Callable[[Windows], Term]) -> Block:
        rows = ((label, weight, map(count, reels)) for label, weight, reels in self._cases)
        return self._board.add_block(self._sheet, f"{self._run.pay.symbol}: {title}", rows)

    def _add_passing(self) -> Block:
        wholes = self._board.wholes
        rows = (
            (label, weight, [less(whole, row.at(column)) for column, whole in enumerate(wholes, start=3)])
            for (label, weight, _), row in zip(self._cases, self._missing_rows, strict=True)
        )
        return self._board.add_block(self._sheet, f"{self._run.pay.symbol}: windows with", rows)

    def _add_through(self) -> Iterator[tuple[Factor, Block]]:
        is_ways, levels = self._run.pay.mode == "ways", self._levels
        if not is_ways and len(levels) == 1 and applied(levels[0], 1) == 1:
            yield None, self.passing
        elif self._board.game.factor_rule == "multiply":
            title = "ways" if is_ways else "windows with, times their largest factor"
            yield None, self._add(title, self._ways_with_factors if is_ways else self._best_factors)
        else:
            for level in levels:
                limit = "no factor" if level is None else f"no factor above {float(level):g}"
                count = self._ways_up_to if is_ways else self._windows_up_to
                title = f"{'ways' if is_ways else 'windows'} with {limit}"
                yield level, self._add(title, partial(count, level))

    def _ways_with_factors(self, reel: Windows) -> Term:
        return reel.cells({name: applied(own, self._splits(name)) for name, own in self._run.factors.items()})

    def _ways_up_to(self, level: Factor, reel: Windows) -> Term:
        return reel.cells(
            {name: self._splits(name) for name in self._run.factors.keys() - self._above(level)}
        )

    def _windows_up_to(self, level: Factor, reel: Windows) -> Term:
        return less(reel.without(self._above(level)), reel.without(self._run.factors))

    def _best_factors(self, reel: Windows) -> Term:
        below = [reel.without(self._run.factors), *(reel.without(self._above(each)) for each in self._levels)]
        return total(
            product(less(these, lower), applied(level, 1))
            for level, (lower, these) in zip(self._levels, pairwise(below), strict=True)
        )

    def _above(self, level: Factor) -> set[str]:
        return {name for name, own in self._run.factors.items() if _rank(own) > _rank(level)}

    def _splits(self, name: str) -> int:
        return self._board.game.symbols[name].split_count


def _rank(factor: Factor) -> Rational:
    """Any factor outranks none."""
    return -1 if factor is None else factor

"""A spin's wins one by one, with the cells and factors that the page shows."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, WinMode
from py_maths.spin.factors import Factor, applied, cell_factor, combined
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell


class Win(NamedTuple):
    mode: WinMode
    symbol: str
    length: int
    """Reels in the run, or scatters in view."""
    cells: list[Cell]
    plain_amount: Rational
    """Before factors."""
    amount: Rational
    line: int | None = None
    ways: int = 1


def wins_of(spin: Spin) -> Iterator[Win]:
    evaluator = spin.spinner.evaluator
    for line, rows in enumerate(evaluator.paylines):
        amount, symbol, length = evaluator.read_line(spin.columns, line).win
        if amount:
            cells = list(enumerate(rows[:length]))
            yield Win("line", symbol, length, cells, evaluator.line_tables[symbol].at(length), amount, line)

    board = [column.shown for column in spin.columns]
    for run in evaluator.run_pays:
        amount, length = run.read(board)
        if amount:
            cells = [
                (col, row)
                for col in range(length)
                for row, name in enumerate(board[col])
                if name in run.factors
            ]
            ways = run.plain_ways(board)
            yield Win(
                run.pay.mode,
                run.pay.symbol,
                length,
                cells,
                run.pay.table.at(length) * ways,
                amount,
                ways=ways,
            )

    for pay in evaluator.scatter_pays:
        cells = spin.cells_counting_as(pay.symbol)
        if prize := pay.table.at(len(cells)):
            yield Win("scatter", pay.symbol, len(cells), cells, prize, prize)


def factors_in(win: Win, spin: Spin, game: BaseGame) -> dict[Cell, Rational]:
    """The factors, other than 1, that count in a win."""
    if win.mode == "scatter":
        return {}
    paying = game.symbols[win.symbol]
    shown = {(col, row): game.symbols[spin.columns[col].shown[row]] for col, row in win.cells}
    factors = {
        cell: symbol.multiplier
        for cell, symbol in shown.items()
        if game.factors_multiply or symbol.stands_in_for(paying)
    }
    # Each way has its own factors, so in ways any of them can count.
    if win.mode != "ways":
        largest: dict[int, Cell] = {}
        for cell, factor in factors.items():
            rivals = cell[0] if game.factors_multiply else 0
            if rivals not in largest or factor > factors[largest[rivals]]:
                largest[rivals] = cell
        factors = {cell: factors[cell] for cell in largest.values()}
    return {cell: factor for cell, factor in factors.items() if factor != 1}


def ways_by_factor(win: Win, spin: Spin, game: BaseGame) -> dict[Rational, int]:
    """How many of a ways win's ways carry each factor, rising."""
    paying = game.symbols[win.symbol]
    ways: Counter[Factor] = Counter([None])
    for column in spin.columns[: win.length]:
        before, ways = ways, Counter()
        for symbol in (game.symbols[name] for name in column.shown):
            if symbol.matches(paying):
                own = cell_factor(game, symbol, standing_in=symbol.stands_in_for(paying))
                for factor, count in before.items():
                    ways[combined(game, factor, own)] += count * symbol.split_count
    merged: Counter[Rational] = Counter()
    for factor, count in ways.items():
        merged[applied(factor, 1)] += count
    return dict(sorted(merged.items()))

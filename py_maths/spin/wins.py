"""A board's wins one by one, with the cells and factors that the page shows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.model.base_game import FACTOR_MODES, BaseGame, Pay, WinMode
from py_maths.spin.cell_sets import cells_in
from py_maths.spin.column import Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.factors import Factor, applied, cell_factor, combined
from py_maths.symbols import Cell


class Win(NamedTuple):
    mode: WinMode
    symbol: str
    length: int
    """Reels in the run, or else the cells that win."""
    cells: list[Cell]
    plain_amount: Rational
    """Before factors."""
    amount: Rational
    line: int | None = None
    ways: int = 1
    mix: tuple[str, ...] = ()
    from_right: bool = False


def wins_of(evaluator: Evaluator, columns: Sequence[Column]) -> Iterator[Win]:
    yield from _line_wins(evaluator, columns)
    board = [column.shown for column in columns]
    for run in evaluator.run_pays:
        amount, length = run.read(board)
        if amount:
            cells, ways = cells_in(run.matching.on_board(columns[:length])), run.plain_ways(board)
            yield Win(
                run.pay.mode,
                run.pay.symbol,
                length,
                cells,
                run.pay.table.at(length) * ways,
                amount,
                ways=ways,
            )
    for area in evaluator.area_pays:
        yield from (_plain_win(area.pay, cells_in(cells)) for _, cells in area.read(columns))
    for pay in evaluator.scatter_pays:
        if (win := _plain_win(pay, cells_counting_as(pay.symbol, columns))).amount:
            yield win


def cells_counting_as(symbol: str, columns: Sequence[Column]) -> list[Cell]:
    return [
        (col, row)
        for col, column in enumerate(columns)
        if symbol in column.counted
        for row, name in enumerate(column.counted)
        if name == symbol
    ]


def _line_wins(evaluator: Evaluator, columns: Sequence[Column]) -> Iterator[Win]:
    for line, rows in enumerate(evaluator.paylines):
        left, right = evaluator.line_wins(columns, line)
        for from_right, (amount, length, entry) in ((False, left), (True, right)):
            if amount:
                pay, path = evaluator.line_pays[entry], list(enumerate(rows))
                cells, plain = path[-length:] if from_right else path[:length], pay.table.at(length)
                yield Win("line", pay.symbol, length, cells, plain, amount, line, 1, pay.mix, from_right)


def _plain_win(pay: Pay, cells: list[Cell]) -> Win:
    amount = pay.table.at(len(cells))
    return Win(pay.mode, pay.symbol, len(cells), cells, amount, amount)


def factors_in(win: Win, columns: Sequence[Column], game: BaseGame) -> dict[Cell, Rational]:
    """The factors, other than 1, that count in a win."""
    if win.mode not in FACTOR_MODES:
        return {}
    shown = {(col, row): game.symbols[columns[col].shown[row]] for col, row in win.cells}
    own = win.mix or (win.symbol,)
    factors = {
        cell: factor
        for cell, symbol in shown.items()
        if (factor := cell_factor(game, symbol, standing_in=symbol.pays_as not in own)) is not None
    }
    # Each way has its own factors, so in ways any of them can count.
    if win.mode != "ways":
        largest: dict[int, Cell] = {}
        for cell, factor in factors.items():
            rivals = 0 if game.factor_rule == "once" else cell[0]
            if rivals not in largest or factor > factors[largest[rivals]]:
                largest[rivals] = cell
        factors = {cell: factors[cell] for cell in largest.values()}
    return {cell: factor for cell, factor in factors.items() if factor != 1}


def ways_by_factor(win: Win, columns: Sequence[Column], game: BaseGame) -> dict[Rational, int]:
    """How many of a ways win's ways carry each factor, rising."""
    paying = game.symbols[win.symbol]
    ways: Counter[Factor] = Counter([None])
    for column in columns[: win.length]:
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

"""The hits of whatever is counted anywhere in view: `scatter` and `anywhere` pays, and triggers."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product as pairs_of

from py_maths.documents.formulas import Formula, Term, less, product, total
from py_maths.documents.quantities import COUNT, Quantity
from py_maths.documents.sheets import Row, Sheet
from py_maths.reports.workbook.live.board import Board
from py_maths.reports.workbook.live.paying import Hits, Paying
from py_maths.reports.workbook.live.windows import Windows
from py_maths.spin.gauges import Gauge

_NOTE = (
    "First each reel's windows by how many they show, and then the boards so far, a reel at a time. "
    "A symbol's last count stands for that many or more."
)


def in_view_sheet(board: Board) -> Sheet:
    sheet = Sheet("In view", "Symbols counted anywhere in view")
    so_far = [f"Reels 1–{reel}" for reel in range(2, len(board.game.rows) + 1)]
    sheet.start("", ["Counted", "Cases", "Weight", "Count", *board.reel_headers, *so_far], _NOTE)
    return sheet


def count_hits(board: Board, sheet: Sheet, rows: Sequence[Paying]) -> Iterator[Hits]:
    """For each of one entry's rows."""
    pay = rows[0].pay
    is_scatter = pay.mode == "scatter"
    gauge = Gauge((pay.symbol,)) if is_scatter else Gauge(tuple(board.game.matching(pay)), as_shown=True)
    by_count = boards_by_count(board, sheet, f"{pay.symbol} ({pay.mode})", gauge, rows[-1].least)
    for row in rows:
        boards = total(by_count[row.least : row.past])
        yield Hits(boards, boards)


def boards_by_count(board: Board, sheet: Sheet, title: str, gauge: Gauge, top: int) -> list[Term]:
    """The boards of a cycle with each count from 0, of which the last is of `top` or more."""
    game = board.game
    names = (
        gauge.symbols if gauge.as_shown else [name for each in gauge.symbols for name in game.forms_of(each)]
    )
    expands = gauge.as_shown or not game.counts_before_expansion
    by_case = []
    for label, weight, reels in board.cases(names.__contains__, expands=expands):
        rows = [sheet.row(title, label) for _ in range(top + 1)]
        weights = [board.put(row, weight) for row in rows]
        for count, row in enumerate(rows):
            row.cells.append(Quantity(count, COUNT))
        so_far, *others = (
            _add_reel(board, rows, reel, names, min(top, 1 if gauge.counts_reels else len(reel.rows)), whole)
            for reel, whole in zip(reels, board.wholes, strict=True)
        )
        for own in others:
            so_far = _add_joined(board, rows, so_far, own)
        by_case.append([product(*pair) for pair in zip(weights, so_far, strict=False)])
    return [total(counts) for counts in zip(*by_case, strict=True)]


def _add_reel(
    board: Board, rows: Sequence[Row], reel: Windows, names: Collection[str], most: int, whole: Formula
) -> list[Formula]:
    counts = [board.put(rows[count], reel.exactly(count, names)) for count in range(most)]
    counts.append(board.put(rows[most], less(whole, total(counts))))
    for row in rows[most + 1 :]:
        row.cells.append(None)
    return counts


def _add_joined(
    board: Board, rows: Sequence[Row], before: Sequence[Formula], reel: Sequence[Formula]
) -> list[Formula]:
    terms: list[list[Term]] = [[] for _ in rows]
    for (count, boards), (more, windows) in pairs_of(enumerate(before), enumerate(reel)):
        terms[min(count + more, len(rows) - 1)].append(product(boards, windows))
    joined = []
    for row, own in zip(rows, terms, strict=True):
        if own:
            joined.append(board.put(row, total(own)))
        else:
            row.cells.append(None)
    return joined

"""The hits of `line` pays."""

from collections.abc import Callable, Sequence
from functools import cache

from py_maths.documents.formulas import (
    BeyondFormulasError,
    Formula,
    Term,
    call,
    compared,
    either,
    less,
    product,
    sum_product,
    total,
    value_of,
)
from py_maths.documents.quantities import AMOUNT, COUNT
from py_maths.documents.sheets import Row, Sheet, span
from py_maths.reports.workbook.live.board import Block, Board
from py_maths.reports.workbook.live.line_patterns import Claim, Group, line_patterns
from py_maths.reports.workbook.live.paying import Hits, Paying

_MOST_CLAIMS = 60
"""Excel nests functions 64 deep."""
_PATTERNS_NOTE = (
    "Every line that can win fits one pattern. Its hits are the product of its reels' counts, on every line "
    "played. It is paid as the best of the combinations that it makes, by their numbers on Combinations."
)
_GROUPS_NOTE = (
    "The windows of each reel that put one of a group's symbols on the line. "
    "A row's weight is the number of lines that it speaks for, times the weight of its cases."
)


def line_hits(board: Board, lines: int, rows: Sequence[Paying]) -> tuple[list[Hits], list[Sheet]]:
    """For each row, of all the `line` entries together, since a line pays only its best win."""
    game, counts = board.game, _LineCounts(board, lines)
    paying = {(row.pay, row.least): row for row in rows}
    patterns = line_patterns(game, list(dict.fromkeys(row.pay for row in rows)), rows[0].least)
    sheet = Sheet("Lines", "Patterns on a line")
    sheet.start("", [*board.reel_headers, "Read from", "Hits", "Win", "Paid as", "Factor"], _PATTERNS_NOTE)
    added = []
    for groups, claims, _, read_from in patterns:
        added.append(row := sheet.row(*map(counts.label, groups), read_from))
        blocks = list(map(counts.block, groups))
        board.put(
            row, sum_product(blocks[0].weights, *(each.reels[reel] for reel, each in enumerate(blocks)))
        )
        _add_best(row, claims, [paying[claim.pay, claim.length] for claim in claims])
    if not added:
        return [Hits(0, 0)] * len(rows), []
    hits, _, paid_as, factors = (span(added, len(game.rows) + column) for column in range(1, 5))

    def hits_of(row: Paying) -> Hits:
        is_own = compared(paid_as, "=", row.number)
        return Hits(sum_product(is_own, hits), sum_product(is_own, hits, factors))

    return list(map(hits_of, rows)), [sheet, counts.sheet]


def _add_best(row: Row, claims: Sequence[Claim], paying: Sequence[Paying]) -> None:
    if len(claims) > _MOST_CLAIMS:
        raise BeyondFormulasError
    wins = [product(own.amount, claim.factor) for own, claim in zip(paying, claims, strict=True)]
    if len(wins) > 1 and any(
        claim.factor % 1 or value_of(own.amount) % 1 for own, claim in zip(paying, claims, strict=True)
    ):
        # In binary, 3 × 0.1 would not tie with 0.3.
        wins = [call("ROUND", [win, 9], value_of(win)) for win in wins]
    best = row.put(call("MAX", wins, max(map(value_of, wins))) if len(wins) > 1 else wins[0], AMOUNT)

    def of_best(values: Sequence[Term]) -> Term:
        chosen = values[-1]
        for win, value in reversed(list(zip(wins[:-1], values, strict=False))):
            chosen = value if value == chosen else either(compared(win, "=", best), value, chosen)
        return chosen

    row.put(of_best([own.number for own in paying]), COUNT)
    row.put(of_best([claim.factor for claim in claims]), AMOUNT)


class _LineCounts:
    def __init__(self, board: Board, lines: int) -> None:
        self._board, game = board, board.game
        self._cases = board.cases(lambda name: name)
        self.sheet = Sheet("Line counts", "Counts on a line")
        self.block: Callable[[Group], Block] = cache(self._add_block)
        # Unless stops have weights or wilds expand, each row shows each symbol as often as any other row.
        rows_differ = bool(board.strips.weights) or any(each.expands_on for each in game.symbols.values())
        played = [(f"line {number}", 1, line) for number, line in enumerate(game.paylines[:lines], start=1)]
        self._lines = played if rows_differ else [("every line", lines, (0,) * len(game.rows))]
        self._shown: dict[tuple[str, int, int], Sequence[Formula]] = {
            (name, 0, 0): counts for name, counts in board.strips.counts.items()
        }
        if rows_differ or game.steps:
            self._add_shown(max(game.rows) if rows_differ else 1)
        title = "Groups" * bool(self.sheet.tables)
        self.sheet.start(title, ["Group", "Lines and cases", "Weight", *board.reel_headers], _GROUPS_NOTE)

    def label(self, group: Group) -> str:
        others = self._others(group)
        if len(others) < len(group):
            return f"not {', '.join(others)}" if others else "any"
        return " or ".join(group)

    def _others(self, group: Group) -> list[str]:
        return [name for name in self._board.game.symbols if name not in group]

    def _add_shown(self, rows: int) -> None:
        board = self._board
        note = (
            "The windows of each reel that show each symbol, once the steps have run and wilds have expanded."
        )
        self.sheet.start("Symbols", ["Symbol", "Row", "Cases", *board.reel_headers], note)
        for name in board.game.symbols:
            for case, (label, _, reels) in enumerate(self._cases):
                for row in range(rows):
                    added = self.sheet.row(name, f"row {row}" if rows > 1 else "any row", label)
                    self._shown[name, case, row] = [
                        board.put(added, reel.showing(name, row) if row < len(reel.rows) else 0)
                        for reel in reels
                    ]

    def _add_block(self, group: Group) -> Block:
        others = self._others(group)

        def count(case: int, reel: int, row: int) -> Term:
            if len(others) < len(group):
                return less(
                    self._board.wholes[reel], total(self._shown[name, case, row][reel] for name in others)
                )
            return total(self._shown[name, case, row][reel] for name in group)

        rows = (
            (
                line_label if len(self._cases) == 1 else f"{line_label}, cases {label}",
                product(weight, lines),
                [count(case, reel, row) for reel, row in enumerate(line)],
            )
            for case, (label, weight, _) in enumerate(self._cases)
            for line_label, lines, line in self._lines
        )
        return self._board.add_block(self.sheet, self.label(group), rows)

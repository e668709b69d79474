"""What every count of hits stands on: the paid spin's stops as numbers, the steps' cases and the cycle."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from py_maths.documents.formulas import (
    BeyondFormulasError,
    Formula,
    Term,
    call,
    compared,
    less,
    product,
    same_text,
    sum_of,
    sum_product,
    total,
    value_of,
)
from py_maths.documents.quantities import AMOUNT, COUNT, Quantity
from py_maths.documents.sheets import Row, Sheet, column_of, span
from py_maths.model.base_game import BaseGame
from py_maths.reports.workbook.file_tables import reel_headers
from py_maths.reports.workbook.live.cases import LONGEST_CYCLE, alike_cases, cases_of, cycle_of, tile_total
from py_maths.reports.workbook.live.windows import Windows
from py_maths.reports.workbook.strips import StripSet

_MOST_CELLS = 60_000
_MOST_WORK = 400_000_000
"""In characters of formula times stops, which is a few seconds here and in a spreadsheet."""
_ROWS_WATCHED = 10_000

_STOPS_NOTE = (
    "Each stop's symbol by its number on the Counts sheet, or 0 for a name that is no symbol. "
    "A reel's first stops are repeated at its end, so that a window never wraps."
)
_CYCLE_NOTE = (
    "A reel's part is the weight of its stops, times that of its heights if they vary, "
    "times that of a tile's results for each row if tiles are revealed one by one."
)


class CaseGroup(NamedTuple):
    """Cases that some count cannot tell apart."""

    label: str
    weight: Term
    reels: Sequence[Windows]


class Block(NamedTuple):
    """One count for each group of cases, in rows, and for each reel, in columns."""

    weights: Formula
    reels: Sequence[Formula]


class Board:
    def __init__(self, game: BaseGame, strips: StripSet) -> None:
        self.game = game
        self.strips = strips
        self.reel_headers = reel_headers(len(game.rows))
        self.stops_sheet = Sheet("Stops", "The stops as numbers")
        self.cycle_sheet = Sheet("Cycle", "The cycle")
        if cycle_of(game) > LONGEST_CYCLE:
            raise BeyondFormulasError
        self._cases = cases_of(game)
        self._cells = self._work = 0
        self._numbers: list[Formula] = []
        self._windows = list(self._add_stops())
        sheet = self.cycle_sheet
        sheet.start("Reels", ["", *self.reel_headers], _CYCLE_NOTE)
        row = sheet.row("Part of the cycle")
        self.wholes = [row.put(windows.whole(), COUNT) for windows in self._windows]
        self._case_rows = self._add_cases()
        steps = [sum_of(span(self._case_rows, 1))] if self._case_rows else []
        sheet.start("Cycle", ["", "Spins"], "The product of the reels' parts and of any cases' total weight.")
        self.cycle = sheet.row("Cycle").put(product(*self.wholes, *steps), COUNT)

    def cases(self, look: Callable[[str], object], *, expands: bool = True) -> list[CaseGroup]:
        """`look` is all that a count asks of a symbol."""
        symbols = self.game.symbols
        looks: dict[str, object] = {
            name: (look(name), name if expands and each.expands_on else None)
            for name, each in symbols.items()
        }
        groups = []
        for places in alike_cases(self._cases, looks):
            fates, rows = self._cases[places[0]].fates, self._case_rows
            reels = [
                each.in_case(own, expands=expands) for each, own in zip(self._windows, fates, strict=True)
            ]
            label = "all" if len(places) == len(self._cases) else _listed(places)
            groups.append(
                CaseGroup(label, total(rows[place].at(1) for place in places) if rows else 1, reels)
            )
        return groups

    def add_block(self, sheet: Sheet, title: str, rows: Iterable[tuple[str, Term, Iterable[Term]]]) -> Block:
        """Each row is a label, a weight and a count for each reel."""
        added = []
        for label, weight, counts in rows:
            added.append(row := sheet.row(title, label))
            for term in (weight, *counts):
                self.put(row, term)
        weights, *reels = (column_of(added, column) for column in range(2, len(added[0].cells)))
        return Block(weights, reels)

    def put(self, row: Row, term: Term) -> Formula:
        """Adds a count to a row, if the workbook has room for it."""
        self._cells += 1
        if isinstance(term, Formula) and "SUMPRODUCT" in term.text:
            self._work += len(term.text) * len(self.strips.symbols)
        if self._cells > _MOST_CELLS or self._work > _MOST_WORK:
            raise BeyondFormulasError
        return row.put(term, COUNT if value_of(term) % 1 == 0 else AMOUNT)

    def faults(self) -> Term:
        """How many stops are no symbol, or stand past the end of their strip."""
        strays = []
        for reel, numbers in enumerate(self._numbers):
            length = self.strips.lengths[reel]
            filled = call("COUNTA", [span(self.strips.symbols, reel + 1, last_row=_ROWS_WATCHED)], length)
            strays += [sum_product(compared(numbers, "=", 0)), call("ABS", [less(filled, length)], 0)]
        return total(strays)

    def _add_stops(self) -> Iterator[Windows]:
        game, strips, sheet = self.game, self.strips, self.stops_sheet
        weight_headers = [f"Weight {reel + 1}" for reel in range(len(game.rows)) if strips.weights]
        note = _STOPS_NOTE + " Weights are scaled to whole numbers." * bool(strips.weights)
        sheet.start("", ["Stop", *self.reel_headers, *weight_headers], note)
        ends = [length + height - 1 for length, height in zip(strips.lengths, game.rows, strict=True)]
        rows = [sheet.row(Quantity(stop, COUNT)) for stop in range(max(ends))]
        for reel, length in enumerate(strips.lengths):
            for stop, row in enumerate(rows):
                if stop < length:
                    named = same_text(strips.names, strips.symbols[stop].at(reel + 1))
                    row.put(sum_product(named, strips.numbers), COUNT)
                elif stop < ends[reel]:
                    row.put(rows[stop - length].at(reel + 1), COUNT)
                else:
                    row.cells.append(None)
        for reel, length in enumerate(strips.lengths):
            views = [span(rows[row : row + length], reel + 1) for row in range(game.rows[reel])]
            self._numbers.append(views[0])
            weights = self._add_weights(rows, reel) if strips.weights else None
            expanding = [name for name, each in game.symbols.items() if reel in each.expands_on]
            stops = sum_of(weights) if weights else strips.stops[reel]
            heights, symbols = game.heights_of(reel), list(game.symbols)
            yield Windows(views, weights or 1, stops, heights, tile_total(game), symbols, expanding)

    def _add_weights(self, rows: Sequence[Row], reel: int) -> Formula:
        whole = self.game.strips[reel].weights
        given = [row.at(reel + 1) for row in self.strips.weights[: len(whole)]]
        scale = int(sum(whole) / Fraction(sum(each.value for each in given)))
        for row, weight, value in zip(rows, given, whole, strict=False):
            row.put(weight if scale == 1 else call("ROUND", [product(weight, scale), 6], value), COUNT)
        for row in rows[len(whole) :]:
            row.cells.append(None)
        return span(rows[: len(whole)], len(rows[0].cells) - 1)

    def _add_cases(self) -> list[Row]:
        if not self.game.steps:
            return []
        headers = [f"Step {number}: {step.kind}" for number, step in enumerate(self.game.steps, start=1)]
        note = (
            "Each way that the steps can go for the whole board. The weights are values, from the steps' own."
        )
        self.cycle_sheet.start("Cases", ["Case", "Weight", *headers], note)
        return [
            self.cycle_sheet.row(f"Case {number}", Quantity(case.weight, COUNT), *case.outcomes)
            for number, case in enumerate(self._cases, start=1)
        ]


def _listed(places: Sequence[int]) -> str:
    """From 1, with a run such as 1, 2, 3 given as 1–3."""
    starts = [place + 1 for place in places if place - 1 not in places]
    ends = [place + 1 for place in places if place + 1 not in places]
    return ", ".join(
        f"{start}–{end}" if start < end else str(start) for start, end in zip(starts, ends, strict=True)
    )

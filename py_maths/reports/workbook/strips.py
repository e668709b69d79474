"""Every set of strips, on a sheet of its own so that `--reels` can read it back, and its symbol counts."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from py_maths.core.errors import Place
from py_maths.core.json_data import Json
from py_maths.documents.formulas import Formula, same_text, sum_of, sum_product
from py_maths.documents.quantities import COUNT, Quantity
from py_maths.documents.sheets import Input, Row, Sheet, span
from py_maths.reports.workbook.file_tables import reel_headers, source
from py_maths.round.game import Game

_STRIPS_NOTE = "A reel shows the stop drawn in its top row and the next ones below, wrapping round."
_WEIGHTS_NOTE = "A stop is drawn in proportion to its weight."


class StripSet(NamedTuple):
    """In its rows, the first reel is in column 1."""

    symbols: Sequence[Row]
    lengths: Sequence[int]
    names: Formula
    """The game's symbols, and below their numbers."""
    numbers: Formula
    counts: dict[str, list[Formula]]
    stops: Sequence[Formula]
    weights: Sequence[Row] = ()


class Strips:
    def __init__(self, game: Game, file: Json) -> None:
        self._game = game
        self.sheets: list[Sheet] = []
        self.counts_sheet = Sheet("Counts", "Symbol counts")
        laid_out = [strip.symbols for strip in game.base.strips]
        base = self._add_strips("Base", "Base", ("reels",) if "reels" in file else (), laid_out)
        self.by_mode = {"base": self._with_weights(base, "Base", "Base", (), file)}
        """Of the paid spin."""
        for number, (name, part) in enumerate(file.get("modes", {}).items(), start=1):
            own = self._add_own(base, f"Mode {number}", ("modes", name), part)
            self.by_mode[name] = self.by_mode["base"] if own is base else own
        for number, (name, part) in enumerate(file.get("bonuses", {}).items(), start=1):
            self._add_own(base, f"Bonus {number}", ("bonuses", name), part)

    def _add_own(self, base: StripSet, tab: str, place: Place, part: Json) -> StripSet:
        title = f"{tab} ({place[-1]})"
        strips = self._add_strips(tab, title, (*place, "reels"), part["reels"]) if "reels" in part else base
        return self._with_weights(strips, tab, title, place, part)

    def _add_strips(self, tab: str, title: str, place: Place, strips: Sequence[Sequence[str]]) -> StripSet:
        origin = source(place, "[column][row]") if place else "These are laid out from reel_counts."
        rows = self._add_sheet(f"{tab} strips", f"{title} strips", f"{_STRIPS_NOTE} {origin}", strips)
        columns = [span(rows[: len(strip)], reel) for reel, strip in enumerate(strips, start=1)]
        sheet, game = self.counts_sheet, self._game
        headers = ["No.", "Symbol", "Shown as", *reel_headers(len(strips))]
        sheet.start(f"{title} strips", headers, "Stops, whatever their weights.", is_totalled=True)
        counted = [
            sheet.row(Quantity(number, COUNT), name, game.label(name))
            for number, name in enumerate(game.base.symbols, start=1)
        ]
        counts = {
            name: [row.put(sum_product(same_text(column, row.at(1))), COUNT) for column in columns]
            for name, row in zip(game.base.symbols, counted, strict=True)
        }
        last = sheet.row("", "Stops", "")
        stops = [last.put(sum_of(span(counted, column)), COUNT) for column in range(3, len(headers))]
        return StripSet(rows, list(map(len, strips)), span(counted, 1), span(counted, 0), counts, stops)

    def _with_weights(self, strips: StripSet, tab: str, title: str, place: Place, part: Json) -> StripSet:
        if "reel_weights" not in part:
            return strips
        note = f"{_WEIGHTS_NOTE} {source((*place, 'reel_weights'), '[column][row]')}"
        rows = self._add_sheet(f"{tab} weights", f"{title} stop weights", note, part["reel_weights"])
        return strips._replace(weights=rows)

    def _add_sheet(
        self, tab: str, title: str, note: str, reels: Sequence[Iterable[str | float]]
    ) -> list[Row]:
        self.sheets.append(sheet := Sheet(tab, title))
        sheet.start("", ["Stop", *reel_headers(len(reels))], note)
        by_stop = zip_longest(*(map(Input, reel) for reel in reels))
        return [sheet.row(Quantity(stop, COUNT), *cells) for stop, cells in enumerate(by_stop)]

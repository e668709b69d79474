"""Every win that a round or a paid spin can pay, with its chance."""

from collections.abc import Iterator

from py_maths.core.json_data import Json
from py_maths.documents.quantities import BETS, SCIENTIFIC, Quantity
from py_maths.documents.sheets import Sheet
from py_maths.reports.figures import simulated_rounds

_MOST_ROWS = 1_000_000
"""A sheet holds 1,048,576."""


def distribution_sheets(figures: Json) -> Iterator[Sheet]:
    if whole := figures.get("round"):
        note = f"In total bets, with the bonuses{', after the cap' * ('max_win' in figures)}. "
        if whole["simulated"]:
            note += f"Estimated from {simulated_rounds(figures)}, so it lacks wins that were never met."
        else:
            note += "Exact, until a chance of less than 10⁻¹² is left."
        yield from _sheets("Round wins", "Every win of a round", note, whole["distribution"])
    note = "In total bets, without the bonuses and before any cap. Exact."
    yield from _sheets("Spin wins", "Every win of a paid spin", note, figures["base"].get("distribution", []))


def _sheets(tab: str, title: str, note: str, wins: list[Json]) -> Iterator[Sheet]:
    for number, start in enumerate(range(0, len(wins), _MOST_ROWS), start=1):
        sheet = Sheet(f"{tab} {number}" if start else tab, title + ", continued" * bool(start))
        sheet.start("", ["Win", "Chance"], note)
        for each in wins[start : start + _MOST_ROWS]:
            sheet.row(Quantity(each["win"], BETS), Quantity(each["probability"], SCIENTIFIC))
        yield sheet

"""The Paytable sheet, whose cells the formulas follow."""

from py_maths.core.json_data import Json
from py_maths.documents.formulas import Formula
from py_maths.documents.quantities import COUNT, Quantity
from py_maths.documents.sheets import Input, Sheet
from py_maths.model.base_game import CREDIT_MODES, PAY_MODES, RUN_MODES, BaseGame, Pay
from py_maths.reports.workbook.file_tables import FileTables
from py_maths.reports.workbook.keys import GAME_KEYS

BY_LENGTH = ("line", *RUN_MODES)
"""The modes whose count is of reels."""
_SHOWN_KEYS = ("symbol", "mode", "pay", "of")

PayCells = dict[int, dict[int, Formula]]
"""By an entry's place in the file, and then by rising count."""


def paytable_sheet(game: BaseGame, file: Json) -> tuple[Sheet, PayCells]:
    sheet, cells = Sheet("Paytable", "Paytable"), PayCells()
    for mode in PAY_MODES:
        if not (pays := [pay for pay in game.pays if pay.mode == mode]):
            continue
        named = {count for pay in pays for count, _ in pay.table.entries}
        counts = sorted(named.union(range(min(named), len(game.rows) + 1) if mode in BY_LENGTH else ()))
        unit = "credits" if mode in CREDIT_MODES else "total bets"
        note = "By count. A blank cell, or a count with no column, pays as the nearest amount to its left."
        sheet.start(
            f"{mode.capitalize()} pays, in {unit}", ["Entry", "Symbol", "Mode", *map(str, counts)], note
        )
        for pay in pays:
            amounts = (Input(file["pays"][pay.place]["pay"].get(str(count))) for count in counts)
            row = sheet.row(Quantity(pay.place + 1, COUNT), names_of(pay), mode, *amounts)
            cells[pay.place] = {count: row.at(column) for column, count in enumerate(counts, start=3)}
    if game.collects:
        note = "Each such symbol in view wins the values of all the coins in view, in total bets."
        sheet.start("Cash collect", ["Entry", "Symbol", "Mode", "Collects"], note)
        for each in game.collects:
            sheet.row(Quantity(each.place + 1, COUNT), each.symbol, "collect", each.of.symbol)
    tables = FileTables(sheet, GAME_KEYS)
    for place, entry in enumerate(file["pays"]):
        tables.add_part(("pays", place), entry, f"Entry {place + 1}", leaving=_SHOWN_KEYS)
    return sheet, cells


def names_of(pay: Pay) -> str:
    return " / ".join(pay.symbols)

"""The Combinations sheet: formulas where there can be some, and the priced values where there cannot."""

from collections.abc import Iterable
from fractions import Fraction
from math import fsum, inf
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.documents.formulas import BeyondFormulasError, Term, compared, sum_of, sum_product, total
from py_maths.documents.quantities import AMOUNT, COUNT, MEAN_BETS, PERCENT, Quantity, odds_of
from py_maths.documents.sheets import Row, Sheet, span
from py_maths.reports.workbook.live.bonuses import BonusFormulas, bonus_formulas
from py_maths.reports.workbook.live.cases import LONGEST_CYCLE, cycle_of
from py_maths.reports.workbook.live.paying import Paying
from py_maths.reports.workbook.live.spin import HEADERS, LiveSpin
from py_maths.reports.workbook.paytable import PayCells
from py_maths.reports.workbook.strips import StripSet
from py_maths.round.game import Game

_MODE, _RETURN = HEADERS.index("Mode"), HEADERS.index("Return")

_NOTE = (
    "Hits are wins in one cycle, on every line played. Pays made counts each win for all its ways and times "
    "its multipliers. Line, ways, anywhere and cluster pays are in credits, and the others in total bets."
)
_FIRST_BOARD = (
    "These formulas are exact for the board as it is drawn, before any cascade, cascade multiplier or bomb, "
    "and leave out clusters. They are not the spin's return."
)
_CASCADES = "No formula can follow a cascade from board to board, so the returns of this game are values."
_BOUGHT = (
    "A bought spin is drawn given that it starts its bonus, which ties the reels together and has no cycle, "
    "so the returns of this mode are values. The base mode's workbook has the formulas."
)
_TOO_LARGE = "The formulas for this game would be too many or too long, so its hits and returns are values."
_ESTIMATED = "The paid spin's return is an estimate, so no combination has been priced."


class Combinations(NamedTuple):
    sheet: Sheet
    live: LiveSpin | None
    bonuses: dict[str, BonusFormulas]
    why_values: str
    """Why no formula gives the spin's return. Empty if they do."""

    def return_of(self, modes: Iterable[str]) -> Term:
        if not (rows := self.sheet.tables[0].rows[:-1]):
            return 0
        named, returns = span(rows, _MODE), span(rows, _RETURN)
        return total(sum_product(compared(named, "=", mode), returns) for mode in modes)


def combinations_of(game: Game, file: Json, figures: Json, strips: StripSet, pays: PayCells) -> Combinations:
    if game.checked_mode(figures["mode"]).bonus:
        return _as_values(game, figures, _BOUGHT)
    try:
        return _with_formulas(game, file, figures, strips, pays)
    except BeyondFormulasError:
        return _as_values(game, figures, _TOO_LARGE)


def _with_formulas(game: Game, file: Json, figures: Json, strips: StripSet, pays: PayCells) -> Combinations:
    sheet, mode = _new_sheet(), game.checked_mode(figures["mode"])
    paid = mode.paid_game(game.base)
    if paid.cascade:
        sheet.start("Wins on the first board", HEADERS, f"{_FIRST_BOARD} {_NOTE}", is_totalled=True)
    else:
        note = f"{_NOTE} No formula gives a cluster or a collect: a row marked “value” does not follow edits."
        has_values = paid.collects or "cluster" in figures["pay_modes"]
        sheet.start("", [*HEADERS, "As priced"], note if has_values else _NOTE, is_totalled=True)
    live = LiveSpin(paid, figures["lines"], figures["cost"], strips, pays, sheet)
    if paid.cascade:
        _add_total(sheet)
        _add_values(sheet, game, figures, _CASCADES)
        return Combinations(sheet, live, {}, _CASCADES)
    is_estimated = "base.rtp" in figures["estimated"]
    for paying, row in live.rows:
        row.cells.append(None if is_estimated else Quantity(_priced_return(figures, paying), PERCENT))
    for each in figures["combinations"]:
        if each["mode"] in ("cluster", "collect"):
            _add_value(sheet, game, each, live.cycle.value).cells.append(Quantity(each["rtp"], PERCENT))
    last = _add_total(sheet)
    last.cells.append(Quantity(figures["base"]["rtp"], PERCENT))
    base_rtp = None if mode.strips else last.at(_RETURN)
    bonuses = {
        each.name: bonus_formulas(live, each, file["bonuses"][each.name], base_rtp) for each in game.bonuses
    }
    return Combinations(sheet, live, bonuses, _ESTIMATED if is_estimated and has_values else "")


def _as_values(game: Game, figures: Json, why: str) -> Combinations:
    sheet = _new_sheet()
    _add_values(sheet, game, figures, why)
    return Combinations(sheet, None, {}, why)


def _new_sheet() -> Sheet:
    return Sheet("Combinations", "Wins on a paid spin")


def _add_values(sheet: Sheet, game: Game, figures: Json, why: str) -> None:
    mode = game.checked_mode(figures["mode"])
    cycle: int | None = cycle_of(mode.paid_game(game.base))
    if mode.bonus or (cycle or 0) > LONGEST_CYCLE:
        cycle = None
    note = f"{why} {_ESTIMATED if 'base.rtp' in figures['estimated'] else _NOTE}"
    if cycle and figures["combinations"]:
        note += f" The cycle is {cycle:,}."
    sheet.start("Wins on all boards" * bool(sheet.tables), HEADERS, note, is_totalled=True)
    for each in figures["combinations"]:
        _add_value(sheet, game, each, cycle)
    sheet.row("value", "Total", *[""] * (_RETURN - 2), Quantity(figures["base"]["rtp"], PERCENT))


def _add_value(sheet: Sheet, game: Game, priced: Json, cycle: int | None) -> Row:
    """Where a coin can be worth nothing, whether a collector wins is no matter of the cycle."""
    has_blanks = any(
        each.of.symbol == priced.get("of") and each.of.blank_chance for each in game.base.collects
    )
    hits = (
        None
        if cycle is None or has_blanks
        else Quantity(round(Fraction(priced["probability"]) * cycle), COUNT)
    )
    return sheet.row(
        "value",
        " / ".join(priced.get("symbols", [priced["symbol"]])),
        priced["mode"],
        Quantity(priced["count"], COUNT),
        Quantity(priced["pay"], MEAN_BETS if "of" in priced else AMOUNT),
        hits,
        None,
        odds_of(priced["probability"]),
        Quantity(priced["rtp"], PERCENT),
    )


def _add_total(sheet: Sheet) -> Row:
    rows = list(sheet.tables[-1].rows)
    row = sheet.row("", "Total", *[""] * (_RETURN - 2))
    row.put(sum_of(span(rows, _RETURN)) if rows else 0, PERCENT)
    return row


def _priced_return(figures: Json, paying: Paying) -> float:
    return fsum(
        each["rtp"]
        for each in figures["combinations"]
        if (each["mode"], *each.get("symbols", [each["symbol"]])) == (paying.pay.mode, *paying.pay.symbols)
        and paying.least <= each["count"] < (paying.past or inf)
    )

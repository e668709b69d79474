"""The first sheet: the headline, what the workbook is of, and the return as its formulas give it."""

from collections.abc import Iterator
from importlib.metadata import version

from py_maths.core.json_data import Json
from py_maths.documents.formulas import (
    Term,
    call,
    compared,
    divided,
    either,
    less,
    product,
    total,
    value_of,
)
from py_maths.documents.parts import Document
from py_maths.documents.quantities import COUNT, MEAN_BETS, ODDS, PERCENT, Quantity
from py_maths.documents.sheets import Prose, Sheet
from py_maths.pricing.measures import FigurePath
from py_maths.reports.figures import TOTAL_RTP, Figure, bonus_title, return_parts, simulated_rounds
from py_maths.reports.workbook.combinations import Combinations
from py_maths.reports.workbook.live.spin import LiveSpin

_TOLERANCE = 1e-9
_WHOLE_IN_A_CELL = 10**15
_FAULTY = (
    "A stop is no symbol, or a strip has changed its length. The formulas are wrong until that is mended."
)
_AGREE = "The formulas agree with the priced figures."
_EDITED = (
    "The formulas differ from the priced figures, so a stop, a weight or a pay has been edited. "
    "Figures that are values have not followed: price the edited game for those."
)
_LIVE = (
    "Blue cells can be overtyped: the stops, their weights and the pays. The counts, the cycle, the hits and "
    "the table below follow those of the paid spin. Every other figure is a value, which was priced and "
    "stays as it is."
)
_SOURCES = (
    "A note “Game file: …” gives a table's place in the game file, with [row] and [column] for a cell's "
    "labels. Only the theme and the tuning target are left out, which play no part in the maths."
)
_LONG_CYCLE = (
    "A spreadsheet shows 15 digits, and past 2^53 it cannot hold every whole number. So the larger hits here "
    "are rounded to that, and the returns are still true to 1 part in 10¹²."
)


def summary_sheet(document: Document, figures: Json, file: Json, combinations: Combinations) -> Sheet:
    sheet = Sheet("Summary", "Summary")
    sheet.start("Headline", ["Figure", "Value", "Note"])
    for label, figure, note in document.headlines:
        sheet.row(label, figure, Prose(note))
    sheet.start("This workbook", ["Item", "Detail"])
    for item, detail in _identity(figures, file, combinations):
        sheet.row(item, Prose(detail))
    if combinations.live and not combinations.why_values:
        _add_live_return(sheet, figures, combinations, combinations.live)
    sheet.add([*document.lead, *document.sections[0].tables])
    return sheet


def _identity(figures: Json, file: Json, combinations: Combinations) -> Iterator[tuple[str, str]]:
    yield "Game", figures["game"]
    yield "Maths hash", figures["game_hash"]
    yield "Priced by", f"py-maths {version('py-maths')}"
    yield "Game file format", str(file["format"])
    yield "Mode", figures["mode"]
    if estimated := figures["estimated"]:
        yield (
            "Estimated",
            f"From {simulated_rounds(figures)}: {', '.join(estimated)}; and what follows from them.",
        )
    if run := figures.get("long_run"):
        yield "Simulated by", run["command"]
    yield "Tables", _SOURCES
    why = combinations.why_values
    yield "Formulas", f"The symbol counts follow the blue stops. {why}" if why else _LIVE
    if combinations.live:
        cycle = combinations.live.cycle.value
        steps = ", with the steps' weights" * (cycle != figures["reels"]["cycle"])
        yield "Cycle of the hits", f"{cycle:,}{steps}" + f". {_LONG_CYCLE}" * (cycle >= _WHOLE_IN_A_CELL)


def _add_live_return(sheet: Sheet, figures: Json, combinations: Combinations, live: LiveSpin) -> None:
    by_formula = _paid_returns(figures, combinations) | _add_triggers(sheet, figures, combinations, live)
    sheet.start("Return by the formulas", ["Part", "Live", "As priced", "Basis"], is_totalled=True)
    returns: list[Term] = []
    gaps: list[Term] = []
    for part in return_parts(figures):
        if (priced := part.value_in(figures)) is None:
            continue
        term, basis = by_formula.get(part.path, (priced.value, "A value."))
        row = sheet.row(part.label)
        returns.append(row.put(term, PERCENT))
        row.cells.extend(
            [priced, Prose(basis + " As priced, it is simulated." * bool(part.interval_in(figures)))]
        )
        if not part.interval_in(figures):
            gap = less(row.at(1), row.at(2))
            gaps.append(call("ABS", [gap], abs(value_of(gap))))
    rtp = total(returns)
    if lost := Figure("", ("max_win", "rtp_lost"), PERCENT).value_in(figures):
        rtp = less(rtp, sheet.row("Less what the cap takes", lost, lost, Prose("A value.")).at(1))
    row = sheet.row("Live RTP")
    row.put(rtp, PERCENT)
    row.cells.extend([TOTAL_RTP.value_in(figures), Prose("")])
    is_unchanged = compared(total(gaps), "<", _TOLERANCE * max(1, figures["rtp"]))
    sheet.start("", ["Check"])
    state = either(compared(live.faults(), ">", 0), _FAULTY, either(is_unchanged, _AGREE, _EDITED))
    sheet.row(Prose(state, room=len(_EDITED)))


def _paid_returns(figures: Json, combinations: Combinations) -> dict[FigurePath, tuple[Term, str]]:
    basis, modes = "Formulas, on Combinations.", figures["pay_modes"]
    others = combinations.return_of([mode for mode in modes if mode != "scatter"])
    return {
        ("base", "line_rtp"): (others, basis + " Clusters are values." * ("cluster" in modes)),
        ("base", "scatter_rtp"): (combinations.return_of(["scatter"]), basis),
    }


def _add_triggers(
    sheet: Sheet, figures: Json, combinations: Combinations, live: LiveSpin
) -> dict[FigurePath, tuple[Term, str]]:
    returns: dict[FigurePath, tuple[Term, str]] = {}
    if any(hits is not None for hits, _ in combinations.bonuses.values()):
        note = "A mean win is a value. It does not follow an edit, even one that would change it."
        sheet.start("Triggers by the formulas", ["Bonus", "Hits", "Odds", "Mean win"], note)
    for name, (hits, rtp) in combinations.bonuses.items():
        bonus, path = figures["bonuses"][name], ("bonuses", name, "rtp")
        if hits is not None:
            row = sheet.row(bonus_title(name, bonus))
            row.put(live.odds_of(row.put(hits, COUNT)), ODDS)
            row.cells.append(Quantity(bonus["mean_win"] or 0, MEAN_BETS))
            from_mean = divided(product(row.at(1), row.at(3)), product(live.cycle, live.cost))
            returns[path] = from_mean, "The trigger's formula × the mean win, which is a value."
        if rtp is not None:
            returns[path] = rtp, "A formula, from the trigger's hits and the paid spin's return."
    return returns

"""What a PAR sheet leads with: the figures that a client asks for first, in each mode."""

import math
from operator import itemgetter

from py_maths.core.json_data import Json
from py_maths.documents.parts import Headline, Table, TableCell
from py_maths.documents.quantities import (
    AMOUNT,
    BETS,
    ROUGH_ODDS,
    SHORT_DECIMAL,
    SHORT_PERCENT,
    Quantity,
    odds_of,
)
from py_maths.pricing.sheet import volatility_of
from py_maths.reports.figures import Figure

_HEADERS = ["Mode", "Cost", "RTP", "Max win", "Its odds", "Hit rate", "Sigma", "Volatility"]


def par_headlines(sheet: Json) -> list[Headline]:
    """With no cap, the top award comes last."""
    sigma = Figure("Volatility", ("sigma",), SHORT_DECIMAL).headline(sheet, "")
    whole, plays = ("round", "rounds") if "round" in sheet else ("base", "paid spins")
    hit_odds = odds_of(sheet[whole]["hit_rate"])
    return [
        Figure("RTP", ("rtp",), SHORT_PERCENT).headline(
            sheet, "exact" + ", after the cap" * ("max_win" in sheet)
        ),
        _max_win(sheet),
        Figure("Hit rate", (whole, "hit_rate"), SHORT_PERCENT).headline(
            sheet, f"{hit_odds} {plays}" if hit_odds else "never"
        ),
        Headline(sigma.label, sheet["volatility"].capitalize(), f"σ {sigma.figure} {sigma.note}".strip()),
        *([] if "max_win" in sheet else [_top_award(sheet)]),
    ]


def modes_table(sheet: Json) -> Table:
    """With only one mode it repeats the headlines, which a workbook lacks."""
    cap, others = sheet.get("max_win", {}), sheet.get("modes", {})
    own = {
        **{key: sheet[key] for key in ("cost", "rtp", "sigma")},
        "hit_rate": sheet.get("round", {}).get("hit_rate"),
        "max_win_probability": cap.get("probability"),
        "even_cost": sheet["cost"],
    }

    def row(name: str, mode: Json, prefix: str) -> list[TableCell]:
        is_simulated = any(f"{prefix}{key}" in sheet["estimated"] for key in ("rtp", "sigma"))
        return [
            f"{name} (simulated)" if is_simulated else name,
            Quantity(mode["cost"], BETS),
            Quantity(mode["rtp"], SHORT_PERCENT),
            Quantity(cap["win"], BETS) if cap else "no cap",
            odds_of(mode.get("max_win_probability") or 0, ROUGH_ODDS),
            None if mode.get("hit_rate") is None else Quantity(mode["hit_rate"], SHORT_PERCENT),
            Quantity(mode["sigma"], SHORT_DECIMAL),
            volatility_of(mode["sigma"]),
            *([mode["even_cost"] and Quantity(mode["even_cost"], AMOUNT)] if others else []),
        ]

    rows = [
        row(sheet["mode"], own, ""),
        *(row(name, mode, f"modes.{name}.") for name, mode in others.items()),
    ]
    note = "Costs and the max win are in total bets. RTP and sigma are of each mode's own stake."
    if not others:
        return Table("At a glance", _HEADERS, rows, note, "workbook only")
    return Table(
        "Modes",
        [*_HEADERS, "Even cost"],
        rows,
        f"{note} At its even cost, a mode returns what the base does.",
    )


def _max_win(sheet: Json) -> Headline:
    largest = sheet.get("round", {}).get("largest_win")
    if "max_win" not in sheet:
        return Headline("Max win", "No cap", f"a round pays {BETS.write(largest)} at most" if largest else "")
    cap = sheet["max_win"]
    odds = odds_of(cap["probability"], ROUGH_ODDS)
    if interval := sheet["estimated"].get("max_win.probability"):
        note = f"simulated: {odds} rounds" if odds else f"simulated: rarer than {odds_of(interval[1])} rounds"
    elif largest < cap["win"]:
        note = f"never reached: a round pays {BETS.write(largest)} at most"
    else:
        note = f"{odds or ROUGH_ODDS.write(math.inf)} rounds"
    return Headline("Max win", BETS.write(cap["win"]), note)


def _top_award(sheet: Json) -> Headline:
    """The largest single prize. Of equal ones, the first has the better name."""
    bonuses = sheet["bonuses"]
    awards = [
        (jackpot["value"], f"the {jackpot['name']} jackpot")
        for bonus in bonuses.values()
        for jackpot in bonus.get("jackpots", [])
        if jackpot["probability"]
    ]
    awards.append((sheet["base"]["top_award"], "in the base game"))
    awards += [
        (bonus["top_award"], f"in the {bonus['kind'].replace('_', ' ')} bonus")
        for bonus in bonuses.values()
        if "top_award" in bonus
    ]
    award, note = max(awards, key=itemgetter(0))
    ceilings = [high for path, (_, high) in sheet["estimated"].items() if path.endswith(".top_award")]
    if max(ceilings, default=0) > award:
        note = f"the largest found, {note}; at most {BETS.write(max(ceilings))}"
    return Headline("Top award", BETS.write(award), note)

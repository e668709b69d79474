"""The figures of PAR sheets that are worth comparing, and how those of different games are matched."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from py_maths.core.json_data import Json
from py_maths.documents.parts import Section
from py_maths.documents.quantities import (
    BETS,
    COUNT,
    DECIMAL,
    MEAN_BETS,
    ODDS,
    PERCENT,
    ROUGH_ODDS,
    SHORT_DECIMAL,
    SHORT_PERCENT,
    Quantity,
    Style,
    odds_of,
)
from py_maths.model.modes import BASE_MODE
from py_maths.reports.comparison.columns import Reading, Readings, side_by_side
from py_maths.reports.figures import Figure, bonus_title, kind_title, return_parts

_BonusLabel = Callable[[str, Json], str]
_WHEN_ESTIMATED = {PERCENT: SHORT_PERCENT, DECIMAL: SHORT_DECIMAL}


def figure_sections(headings: Sequence[str], sheets: Sequence[Json]) -> list[Section]:
    def each(read: Callable[[Json], Readings]) -> list[Readings]:
        return list(map(read, sheets))

    label = _bonus_label(sheets)
    # A brief sheet has the whole round only if a cap needs it, and like must be set beside like.
    whole, plays = (
        ("round", "a round") if all("round" in sheet for sheet in sheets) else ("base", "a paid spin")
    )
    summary = [
        side_by_side(
            "At a glance",
            headings,
            each(partial(_glance, whole, plays)),
            each(_cap),
            each(_stake),
            each(_hash),
        ),
        side_by_side(
            "Return to player",
            headings,
            each(_board_parts),
            each(partial(_bonus_parts, label)),
            each(_cap_takes),
            each(_total),
        ),
    ]
    features = [
        side_by_side(
            "Bonuses",
            headings,
            each(partial(_bonuses, label)),
            note="Odds are on a paid spin. Wins are in total bets.",
        ),
        side_by_side("Jackpots", headings, each(_jackpots), note="The odds of winning each in a round."),
        side_by_side(
            "Other modes", headings, each(_modes), note="RTP and sigma are of each mode's own stake."
        ),
    ]
    note = f"The win of {plays}, in total bets{', without its bonuses' * (whole == 'base')}."
    bands = [
        side_by_side(title, headings, each(partial(_bands, whole, key)), note=note)
        for title, key in (("Chance of each win", "probability"), ("Return from each win", "rtp"))
    ]
    sections = [
        Section("Summary", "Summary", summary),
        Section("Features", "Features", [table for table in features if table.rows]),
        Section("Wins", "Wins", bands),
    ]
    return [section for section in sections if section.tables]


def _read(sheet: Json, style: Style, *path: str) -> Reading:
    figure = Figure("", path, style)
    if is_estimate := bool(figure.interval_in(sheet)):
        figure = figure._replace(style=_WHEN_ESTIMATED.get(style, style))
    return Reading(figure.value_in(sheet), is_estimate, figure.interval_in(sheet))


def _read_odds(sheet: Json, style: Style, *path: str) -> Reading:
    """`path` leads to a chance."""
    chance = Figure("", path, PERCENT)
    value, bounds = chance.value_in(sheet), chance.interval_in(sheet)
    interval = [odds_of(max(0, bound.value), style) or "never" for bound in reversed(bounds)]
    odds = value and (odds_of(value.value, style) or ("not seen" if bounds else "never"))
    return Reading(odds, bool(bounds), interval)


def _glance(whole: str, plays: str, sheet: Json) -> Readings:
    sigma = _read(sheet, DECIMAL, "sigma")
    return {
        "RTP": _read(sheet, PERCENT, "rtp"),
        "Sigma": sigma,
        "Volatility": Reading(sheet["volatility"], sigma.is_estimate),
        f"Hit rate of {plays}": _read(sheet, PERCENT, whole, "hit_rate"),
    }


def _cap(sheet: Json) -> Readings:
    if "max_win" not in sheet:
        return {"Max win": Reading("no cap")}
    return {
        "Max win": _read(sheet, BETS, "max_win", "win"),
        "Odds of the max win": _read_odds(sheet, ROUGH_ODDS, "max_win", "probability"),
    }


def _stake(sheet: Json) -> Readings:
    lines = {"Lines played": _read(sheet, COUNT, "lines")} if sheet["lines"] else {}
    is_base = sheet["mode"] == BASE_MODE.name
    cost = {} if is_base else {f"Cost of the mode “{sheet['mode']}”": _read(sheet, BETS, "cost")}
    return lines | cost


def _hash(sheet: Json) -> Readings:
    return {"Maths hash": Reading(sheet["game_hash"])}


def _bonus_label(sheets: Sequence[Json]) -> _BonusLabel:
    """Bonuses are matched by their kind, and also by name where some game has two of that kind."""
    counts = [Counter(map(kind_title, sheet["bonuses"].values())) for sheet in sheets]
    repeated = {title for count in counts for title in count if count[title] > 1}
    return lambda name, bonus: (
        bonus_title(name, bonus) if kind_title(bonus) in repeated else kind_title(bonus)
    )


def _board_parts(sheet: Json) -> Readings:
    return {
        part.label: _read(sheet, PERCENT, *part.path)
        for part in return_parts(sheet)
        if part.path[0] == "base"
    }


def _bonus_parts(label: _BonusLabel, sheet: Json) -> Readings:
    return {
        label(name, bonus): _read(sheet, PERCENT, "bonuses", name, "rtp")
        for name, bonus in sheet["bonuses"].items()
    }


def _cap_takes(sheet: Json) -> Readings:
    if "max_win" not in sheet:
        return {}
    return {"Less what the cap takes": _read(sheet, PERCENT, "max_win", "rtp_lost")}


def _total(sheet: Json) -> Readings:
    return {"Total": _read(sheet, PERCENT, "rtp")}


def _bonuses(label: _BonusLabel, sheet: Json) -> Readings:
    readings = {}
    for name, bonus in sheet["bonuses"].items():
        title = label(name, bonus)
        readings[f"{title}: odds"] = _read_odds(sheet, ODDS, "bonuses", name, "probability")
        readings[f"{title}: mean win"] = _read(sheet, MEAN_BETS, "bonuses", name, "mean_win")
    return readings


def _jackpots(sheet: Json) -> Readings:
    of_round = [(jackpot, False) for jackpot in sheet.get("jackpots", [])]
    of_bonuses = [
        (jackpot, f"bonuses.{name}.probability" in sheet["estimated"])
        for name, bonus in sheet["bonuses"].items()
        for jackpot in bonus.get("jackpots", [])
    ]
    readings = {}
    for jackpot, is_estimate in [*of_bonuses, *of_round]:
        odds = Quantity(jackpot["odds"], ODDS) if jackpot["odds"] else "never"
        readings[f"{jackpot['name']}: prize"] = Reading(Quantity(jackpot["value"], BETS))
        readings[f"{jackpot['name']}: odds"] = Reading(odds, is_estimate)
    return readings


def _modes(sheet: Json) -> Readings:
    readings = {}
    for name in sheet.get("modes", {}):
        readings[f"{name}: cost"] = _read(sheet, BETS, "modes", name, "cost")
        readings[f"{name}: RTP"] = _read(sheet, PERCENT, "modes", name, "rtp")
        readings[f"{name}: sigma"] = _read(sheet, DECIMAL, "modes", name, "sigma")
        if "max_win" in sheet:
            readings[f"{name}: max win"] = _read_odds(sheet, ROUGH_ODDS, "modes", name, "max_win_probability")
    return readings


def _bands(whole: str, key: str, sheet: Json) -> Readings:
    is_estimate = sheet["round"]["simulated"] if whole == "round" else "distribution" not in sheet["base"]
    return {
        band["label"]: Reading(Quantity(band[key], PERCENT), is_estimate)
        for band in sheet[whole]["win_bands"]
    }

"""The PAR sheet as a document."""

from collections import Counter
from itertools import zip_longest
from math import sqrt

from py_maths.core.json_data import Json
from py_maths.documents.parts import (
    Bars,
    Document,
    Funnel,
    Section,
    Span,
    Table,
    TableCell,
)
from py_maths.documents.quantities import (
    AMOUNT,
    BETS,
    COUNT,
    CYCLE,
    DECIMAL,
    PERCENT,
    SHORT_PERCENT,
    Quantity,
    odds_of,
)
from py_maths.reports.figures import (
    Figure,
    bonus_title,
    figure_table,
    return_rows,
    simulated_rounds,
    stake_words,
    unmet_bonus_words,
    win_band_chart,
    win_band_table,
)
from py_maths.reports.par_bonuses import bonus_section, other_jackpots
from py_maths.reports.par_lead import modes_table, par_headlines
from py_maths.reports.par_round import round_section

_MOST_SOURCES = 10
_FUNNEL_STEPS = 40
_TOP_AWARD = Figure("Top award of a paid spin", ("base", "top_award"), BETS)


def par_document(sheet: Json) -> Document:
    basis = "every figure exact" + " but a bankroll's" * ("sessions" in sheet)
    if sheet["estimated"]:
        basis = f"exact, but for figures marked as simulated ({simulated_rounds(sheet)})"
    if "base.rtp" in sheet["estimated"]:
        basis = f"estimated, from {simulated_rounds(sheet)}"
    bonuses = [bonus_section(sheet, name, number) for number, name in enumerate(sheet["bonuses"], start=1)]
    whole = [round_section(sheet)] if "round" in sheet else []
    sections = [_summary(sheet), *whole, wins_section(sheet), *bonuses, _combinations(sheet), *_reels(sheet)]
    subtitle = " · ".join([*stake_words(sheet), basis, *unmet_bonus_words(sheet)])
    return Document(
        "PAR sheet", sheet["game"], subtitle, par_headlines(sheet), sections, [modes_table(sheet)]
    )


def _summary(sheet: Json) -> Section:
    confidence = f"{sheet['confidence']:.0%}"
    split = figure_table("Return to player", sheet, return_rows(sheet))
    spread = [
        Figure("Hit rate of a round", ("round", "hit_rate"), PERCENT),
        Figure("Hit rate of a paid spin", ("base", "hit_rate"), PERCENT),
        Figure("Sigma of a round", ("sigma",), DECIMAL),
        Figure("Sigma of a paid spin", ("base", "sigma"), DECIMAL),
        Figure(f"Volatility index at {confidence}", ("volatility_index",), DECIMAL),
        Figure("Chance of the max win", ("max_win", "probability"), PERCENT),
        _TOP_AWARD,
        Figure("Credits bet", ("credits",), AMOUNT),
        Figure("Cycle", ("reels", "cycle"), CYCLE),
    ]
    spread_note = f"Wins are in total bets, and sigma in stakes. The index is {sheet['z']:.3f} × sigma."
    if top_odds := odds_of(sheet["base"].get("top_award_probability", 0)):
        spread_note += f" The paid spin's top award lands on {top_odds} spins."
    if _TOP_AWARD.interval_in(sheet):
        spread_note += " The paid spin's top award lies between the largest win seen and a ceiling"
        spread_note += " from the paytable."
    band_note = f"{confidence} of runs of that length return within RTP ± index / √plays."
    if "sigma" in sheet["estimated"]:
        band_note += " From the simulated sigma."
    bands = [
        [Quantity(band["plays"], COUNT), *(Quantity(band[end], SHORT_PERCENT) for end in ("low", "high"))]
        for band in sheet["confidence_bands"]
    ]
    tables = [
        split._replace(look="totalled"),
        figure_table("Hits and volatility", sheet, spread, spread_note),
        *other_jackpots(sheet),
        Table("Confidence bands", ["Plays", "Lowest RTP", "Highest RTP"], bands, band_note),
    ]
    return Section("Summary", "Summary", tables, [_sources_chart(sheet), _confidence_chart(sheet, band_note)])


def _sources_chart(sheet: Json) -> Bars:
    returns: Counter[tuple[str, ...]] = Counter()
    for combination in sheet["combinations"]:
        returns[tuple(combination.get("symbols", [combination["symbol"]]))] += combination["rtp"]
    by_symbol: list[tuple[str, float]] = [
        (" / ".join(map(sheet["labels"].get, names)), rtp) for names, rtp in returns.items()
    ]
    sources = by_symbol or [("Paid spins", sheet["base"]["rtp"])]
    sources += [(bonus_title(name, bonus), bonus["rtp"]) for name, bonus in sheet["bonuses"].items()]
    sources.sort(key=lambda source: source[1], reverse=True)
    if len(rest := sources[_MOST_SOURCES:]) > 1:
        sources[_MOST_SOURCES:] = [(f"{len(rest)} others", sum(rtp for _, rtp in rest))]
    parts = ["base", *(f"bonuses.{name}" for name in sheet["bonuses"])]
    return Bars(
        "Where the return comes from",
        [label for label, _ in sources],
        {"Return": [Quantity(rtp, SHORT_PERCENT) for _, rtp in sources]},
        "Each bonus, and each symbol's wins on paid spins."
        + " Before the cap." * ("max_win" in sheet)
        + " Simulated." * any(f"{part}.rtp" in sheet["estimated"] for part in parts),
    )


def _confidence_chart(sheet: Json, note: str) -> Funnel:
    first, last = sheet["confidence_bands"][0]["plays"], sheet["confidence_bands"][-1]["plays"]
    rtp, index = sheet["rtp"], sheet["volatility_index"]
    plays = [round(first * (last / first) ** (step / _FUNNEL_STEPS)) for step in range(_FUNNEL_STEPS + 1)]
    spans = [Span(count, rtp, rtp - index / sqrt(count), rtp + index / sqrt(count)) for count in plays]
    return Funnel("Confidence bands", spans, note)


def wins_section(sheet: Json) -> Section:
    base = sheet["base"]
    note = "A paid spin's win, in total bets, without its bonuses."
    if "distribution" not in base:
        note += f" Simulated over {simulated_rounds(sheet)}."
    tables = [win_band_table("Win distribution", base["win_bands"], note)]
    return Section("The paid spin", "Wins", tables, [win_band_chart(base["win_bands"], note)])


def _combinations(sheet: Json) -> Section:
    rows: list[list[TableCell]] = [
        [
            " / ".join(_symbol_title(sheet, name) for name in each.get("symbols", [each["symbol"]])),
            f"collects {sheet['labels'][each['of']]}" if "of" in each else each["mode"],
            Quantity(each["count"], COUNT),
            Quantity(each["pay"], AMOUNT),
            Quantity(each["hits"], COUNT),
            odds_of(each["probability"]),
            Quantity(each["rtp"], PERCENT),
        ]
        for each in sheet["combinations"]
    ]
    note = (
        "Hits are in one cycle, counted on every line and board. "
        "Line, ways, anywhere and cluster pays are in credits; the others are in total bets."
    )
    if "collect_rtp" in sheet["base"]:
        note += " A collect's count is of collectors, and its pay is their mean win."
    if "base.rtp" in sheet["estimated"]:
        note = "This game is too large to count each combination."
    rows.append(["Total", *[""] * 5, Quantity(sheet["base"]["rtp"], PERCENT)])
    headers = ["Symbol", "Mode", "Count", "Pay", "Hits", "Odds", "Return"]
    table = Table("Wins on a paid spin", headers, rows, note, "totalled")
    return Section("Combinations", "Combinations", [table])


def _reels(sheet: Json) -> list[Section]:
    reels = sheet["reels"]
    by_symbol = [(_symbol_title(sheet, name), own) for name, own in reels["counts"].items()]
    names = [f"Reel {reel}" for reel in range(1, len(reels["lengths"]) + 1)]
    counts: list[list[TableCell]] = [
        [name, *(Quantity(count, COUNT) for count in own)]
        for name, own in [*by_symbol, ("Stops", reels["lengths"])]
    ]
    note = f"Rows in view{', at most' * ('row_weights' in reels)}: {', '.join(map(str, reels['rows']))}."
    tables = [Table("Symbol counts", ["Symbol", *names], counts, note, "totalled")]

    if by_reel := reels.get("row_weights"):
        heights = sorted({height for own in by_reel for height in own}, key=int)
        drawn: list[list[TableCell]] = [
            [Quantity(int(height), COUNT), *(Quantity(own.get(height, 0), COUNT) for own in by_reel)]
            for height in heights
        ]
        tables.append(
            Table("Weights of heights", ["Rows", *names], drawn, "Each reel draws its height on every spin.")
        )

    def by_stop(title: str, columns: list[list[TableCell]]) -> Table:
        stops = enumerate(zip_longest(*columns, fillvalue=""))
        return Table(title, ["Stop", *names], [[Quantity(stop, COUNT), *cells] for stop, cells in stops])

    if reels["weights"]:
        weights: list[list[TableCell]] = [
            [Quantity(weight, COUNT) for weight in own] for own in reels["weights"]
        ]
        tables.append(by_stop("Stop weights", weights))
    return [
        Section("Reels", "Reels", tables),
        Section("Strips", "Base strips", [by_stop("Base strips", reels["strips"])]),
    ]


def _symbol_title(sheet: Json, name: str) -> str:
    """As players know it, with the name that the file and the strips use."""
    label = sheet["labels"][name]
    return name if label == name else f"{label} ({name})"

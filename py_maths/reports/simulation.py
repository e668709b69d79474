"""A simulation's report as a document."""

from collections.abc import Iterable, Sequence

from py_maths.core.json_data import Json
from py_maths.documents.parts import (
    Chart,
    Columns,
    Document,
    Funnel,
    Headline,
    Section,
    Span,
    Table,
    TableCell,
    chance_cells,
)
from py_maths.documents.quantities import (
    BETS,
    COUNT,
    DECIMAL,
    PERCENT,
    SHORT_DECIMAL,
    SHORT_PERCENT,
    Quantity,
)
from py_maths.reports.figures import (
    Figure,
    bonus_figures,
    bonus_title,
    return_rows,
    stake_words,
    unmet_bonus_words,
    win_band_chart,
    win_band_table,
)

_TRAIL_SPACING = 1.02


class Trail:
    """The measured RTP along a run, thinned as it goes so that a long run keeps few points."""

    def __init__(self) -> None:
        self.spans: list[Span] = []

    def note(self, rounds: int, rtp: float, interval: tuple[float, float]) -> None:
        if len(self.spans) > 1 and self.spans[-1].rounds < self.spans[-2].rounds * _TRAIL_SPACING:
            self.spans.pop()
        self.spans.append(Span(rounds, rtp, *interval))


def closing_chart(spans: Sequence[Span], exact: float | None, rounds: int) -> Funnel:
    note = "The RTP measured so far, in its 95% interval, by rounds played."
    return Funnel("Measured RTP", spans, note, exact, rounds)


def simulation_document(report: Json, trail: Trail) -> Document:
    rounds = f"{report['rounds']:,} rounds" + " (stopped early)" * report["interrupted"]
    subtitle = " · ".join(
        [rounds, f"seed {report['seed']}", *stake_words(report), *unmet_bonus_words(report)]
    )
    sections = [_returns(report, trail), _payouts(report)]
    if bonuses := [
        _measured(bonus_title(name, bonus), report, bonus_figures(name, bonus))
        for name, bonus in report["bonuses"].items()
    ]:
        sections.append(Section("Bonuses", "Bonuses", bonuses))
    return Document("Simulation report", report["game"], subtitle, _headlines(report), sections)


def _headlines(report: Json) -> list[Headline]:
    low, high = report["rtp_interval"]
    exact = Headline("Exact RTP", "–", "out of reach for a game this large")
    if report["exact"]:
        rtp = report["exact"]["rtp"]
        verdict = f"{'inside' if low <= rtp <= high else 'outside'} the measured interval"
        exact = exact._replace(figure=SHORT_PERCENT.write(rtp), note=verdict)
    return [
        Figure("Measured RTP", ("rtp",), SHORT_PERCENT).headline(report, ""),
        exact,
        Figure("Sigma", ("sigma",), SHORT_DECIMAL).headline(report, ""),
        Headline("Largest win", BETS.write(report["largest_win"]), "the bet, in one round"),
    ]


def _measured(title: str, report: Json, figures: Iterable[Figure]) -> Table:
    def row(figure: Figure) -> list[TableCell]:
        low, high = figure.interval_in(report) or (None, None)
        return [figure.label, figure.value_in(report), low, high, figure.value_in(report["exact"] or {})]

    rows = list(map(row, figures))
    headers = ["Figure", "Measured", "95% from", "to", "Exact"]
    if not any(cells[-1] for cells in rows):
        return Table(title, headers[:-1], [cells[:-1] for cells in rows])
    return Table(title, headers, rows)


def _returns(report: Json, trail: Trail) -> Section:
    spread = [
        Figure("Hit rate of a round", ("round", "hit_rate"), PERCENT),
        Figure("Hit rate of a paid spin", ("base", "hit_rate"), PERCENT),
        Figure("Sigma of a round", ("sigma",), DECIMAL),
        Figure("Sigma of a paid spin", ("base", "sigma"), DECIMAL),
    ]
    if "max_win" in report:
        spread.append(Figure("Chance of the max win", ("max_win", "probability"), PERCENT))
    tables = [
        _measured("Return to player", report, return_rows(report))._replace(look="totalled"),
        _measured("Hits and volatility", report, spread),
    ]
    exact = report["exact"] and report["exact"]["rtp"]
    charts = [closing_chart(trail.spans, exact, report["rounds"])] if len(trail.spans) > 1 else []
    return Section("Return", "Return", tables, charts)


def _payouts(report: Json) -> Section:
    note = "A whole round's win, in total bets, bonuses included."
    tables = [win_band_table("Payout distribution", report["win_bands"], note)]
    charts: list[Chart] = [win_band_chart(report["win_bands"], note)]
    if report["lines"]:
        chances = {each["lines"]: each["probability"] for each in report["lines_together"]}
        rows = [[Quantity(lines, COUNT), *chance_cells(chance)] for lines, chance in chances.items()]
        title, note = "Lines that win together", "How many lines win on one paid spin."
        tables.append(Table(title, ["Lines", "Chance", "Odds"], rows, note))
        charts.append(Columns(title, chances, note))
    return Section("Payouts", "Payouts", tables, charts)

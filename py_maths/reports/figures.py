"""The figures that the PAR sheet and the simulation report share, and how a simulated one is labelled."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from py_maths.bonuses.registry import KINDS
from py_maths.core.json_data import Json
from py_maths.core.phrases import english
from py_maths.documents.parts import Bars, Headline, Table, TableCell, chance_cells
from py_maths.documents.quantities import (
    AMOUNT,
    DECIMAL,
    MEAN_BETS,
    ODDS,
    PERCENT,
    SHORT_PERCENT,
    Quantity,
    Style,
)
from py_maths.model.base_game import AREA_MODES
from py_maths.model.modes import BASE_MODE
from py_maths.pricing.measures import FigurePath


class Figure(NamedTuple):
    label: str
    path: FigurePath
    style: Style

    def value_in(self, report: Json) -> Quantity | None:
        value = reduce(lambda part, key: part.get(key, {}), self.path, report)
        return Quantity(value, self.style) if isinstance(value, int | float) else None

    def interval_in(self, report: Json) -> list[Quantity]:
        """Empty if the figure is exact."""
        return [Quantity(bound, self.style) for bound in report["estimated"].get(".".join(self.path), [])]

    def headline(self, report: Json, note: str) -> Headline:
        if interval := self.interval_in(report):
            note = f"simulated, 95%: {interval[0]} to {interval[1]}"
        return Headline(self.label, str(self.value_in(report)), note)


TOTAL_RTP = Figure("Total", ("rtp",), PERCENT)


def simulated_rounds(sheet: Json) -> str:
    if bonuses := sheet.get("simulated_bonuses"):
        return f"{sheet['simulated_rounds']:,} paid spins and, apart from them, {bonuses:,} bonuses"
    return f"{sheet['simulated_rounds']:,} rounds{' with a bonus' * sheet.get('simulated_with_bonus', False)}"


def kind_title(bonus: Json) -> str:
    return english(KINDS[bonus["kind"]].title)


def bonus_title(name: str, bonus: Json) -> str:
    return f"{kind_title(bonus)} ({name})"


def return_parts(report: Json) -> list[Figure]:
    return [
        Figure(_board_pays(report), ("base", "line_rtp"), PERCENT),
        Figure("Scatter pays", ("base", "scatter_rtp"), PERCENT),
        *[Figure("Cash collect", ("base", "collect_rtp"), PERCENT)] * ("collect_rtp" in report["base"]),
        *(
            Figure(bonus_title(name, bonus), ("bonuses", name, "rtp"), PERCENT)
            for name, bonus in report["bonuses"].items()
        ),
    ]


def _board_pays(report: Json) -> str:
    if set(report.get("pay_modes", ())) & set(AREA_MODES):
        return "Symbol pays"
    return "Line pays" if report["lines"] else "Ways pays"


def return_rows(report: Json) -> list[Figure]:
    lost = [Figure("Less what the cap takes", ("max_win", "rtp_lost"), PERCENT)] * ("max_win" in report)
    return [*return_parts(report), *lost, TOTAL_RTP]


def bonus_figures(name: str, bonus: Json) -> list[Figure]:
    return [
        Figure("Chance on a paid spin", ("bonuses", name, "probability"), PERCENT),
        Figure(f"Mean {KINDS[bonus['kind']].spins_are}", ("bonuses", name, "mean_spins"), DECIMAL),
        Figure("Mean win", ("bonuses", name, "mean_win"), MEAN_BETS),
        Figure("Return", ("bonuses", name, "rtp"), PERCENT),
    ]


def figure_table(title: str, sheet: Json, figures: Iterable[Figure], note: str = "") -> Table:
    """Gains columns for the interval only if some figure is simulated."""
    given = [figure for figure in figures if figure.value_in(sheet)]
    if not any(figure.interval_in(sheet) for figure in given):
        return Table(title, ["Figure", "Value"], [[each.label, each.value_in(sheet)] for each in given], note)

    def basis(figure: Figure) -> Sequence[TableCell]:
        interval = figure.interval_in(sheet)
        return ["simulated", *interval] if interval else ["exact", None, None]

    rows = [[figure.label, figure.value_in(sheet), *basis(figure)] for figure in given]
    return Table(title, ["Figure", "Value", "Basis", "95% from", "to"], rows, note)


def win_band_table(title: str, bands: list[Json], note: str, odds: Style = ODDS) -> Table:
    rows = [
        [band["label"], *chance_cells(band["probability"], odds), Quantity(band["rtp"], PERCENT)]
        for band in bands
    ]
    return Table(title, ["Win", "Chance", "Odds", "Return"], rows, note)


def win_band_chart(bands: list[Json], note: str) -> Bars:
    def series(key: str) -> list[Quantity]:
        return [Quantity(band[key], SHORT_PERCENT) for band in bands]

    labels = [band["label"] for band in bands]
    return Bars("Win distribution", labels, {"Chance": series("probability"), "Return": series("rtp")}, note)


def stake_words(report: Json) -> Iterator[str]:
    lines = report["lines"]
    if report["mode"] != BASE_MODE.name:
        yield f"mode “{report['mode']}”, which costs {AMOUNT.write(report['cost'])} bets"
    if forfeited := report.get("forfeited_lines"):
        yield f"only {lines} of {lines + forfeited} lines played, though the bet pays for them all"
    elif lines:
        yield f"{lines} {'line' if lines == 1 else 'lines'}"
    yield f"maths {report['game_hash']}"


def unmet_bonus_words(report: Json) -> Iterator[str]:
    for name, bonus in report["bonuses"].items():
        if bonus["mean_win"] is None:
            yield f"no simulated round met the bonus “{name}”, so the return and its interval leave it out"

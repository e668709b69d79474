"""What a report is made of, whatever it is rendered as."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from py_maths.documents.quantities import ODDS, PERCENT, Quantity, Style, odds_of

TableCell = str | Quantity | None


class Table(NamedTuple):
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[TableCell]]
    note: str = ""
    look: Literal["plain", "totalled", "shaded", "workbook only"] = "plain"
    """A totalled table ends with its sum. A shaded one holds chances. Some suit only a workbook."""

    def is_numeric(self, column: int) -> bool:
        return any(isinstance(row[column], Quantity) for row in self.rows)


class Bars(NamedTuple):
    """A row for each label, with a bar for each series."""

    title: str
    labels: Sequence[str]
    series: dict[str, Sequence[Quantity]]
    note: str = ""


class Columns(NamedTuple):
    """The chance of each count."""

    title: str
    chances: dict[int, float]
    note: str = ""


class Span(NamedTuple):
    rounds: int
    rtp: float
    low: float
    high: float


class Funnel(NamedTuple):
    """An RTP with a band around it, which narrows as rounds are played."""

    title: str
    spans: Sequence[Span]
    note: str = ""
    exact: float | None = None
    last_round: int | None = None
    """Where an evenly spaced axis ends. Without it the axis is logarithmic."""


class Curve(NamedTuple):
    """A chance that falls as something grows, along a logarithmic axis."""

    title: str
    points: Sequence[tuple[float, float]]
    note: str = ""
    unit: str = ""
    shows_odds: bool = False
    """The chances are on a logarithmic axis too, as one in so many."""


Chart = Bars | Columns | Curve | Funnel


class Headline(NamedTuple):
    label: str
    figure: str
    note: str


class Section(NamedTuple):
    title: str
    tab: str
    """Its sheet in a workbook, whose name can hold little and so never holds a user's text."""
    tables: Sequence[Table]
    charts: Sequence[Chart] = ()


class Document(NamedTuple):
    kind: str
    title: str
    subtitle: str
    headlines: Sequence[Headline]
    sections: Sequence[Section]
    lead: Sequence[Table] = ()
    """They follow the headlines, and open a workbook's first sheet."""


def chance_cells(probability: float, odds: Style = ODDS) -> list[TableCell]:
    return [Quantity(probability, PERCENT), odds_of(probability, odds)]


def cell_text(cell: TableCell) -> str:
    return "–" if cell is None else str(cell)

"""A table of figures with a column for each game, and one for each difference from the first."""

from collections.abc import Iterator, Mapping, Sequence
from math import isclose
from typing import NamedTuple

from py_maths.documents.parts import Table, TableCell
from py_maths.documents.quantities import ODDS, PERCENT, ROUGH_ODDS, SHORT_PERCENT, Quantity, Style

_ESTIMATES = "≈ marks an estimate. A difference that is small beside the intervals may be only chance."
_AS_OFTEN = Style(
    lambda ratio: f"{ratio:,.3g}× as often" if ratio < 1 else f"{ratio:,.2f}× as often", '0.00"× as often"'
)
_POINTS = {
    PERCENT: Style("{:+,.4f} pt".format, '+0.0000" pt";-0.0000" pt"'),
    SHORT_PERCENT: Style("{:+,.2f} pt".format, '+0.00" pt";-0.00" pt"'),
}


class Reading(NamedTuple):
    """One figure of one game."""

    value: TableCell
    is_estimate: bool = False
    interval: Sequence[TableCell] = ()


Readings = Mapping[str, Reading]
"""By the label of each row."""


def side_by_side(title: str, headings: Sequence[str], *groups: Sequence[Readings], note: str = "") -> Table:
    """A group of rows has readings for each game. A game that lacks a row gets a dash."""
    rows: list[list[TableCell]] = []
    has_estimates = False
    for group in groups:
        for label in dict.fromkeys(label for readings in group for label in readings):
            across = [readings.get(label, Reading(None)) for readings in group]
            rows += _rows(label, across)
            has_estimates |= any(reading.is_estimate for reading in across)
    headers = ["Figure", headings[0], *(text for heading in headings[1:] for text in (heading, "Difference"))]
    return Table(title, headers, rows, f"{note} {_ESTIMATES * has_estimates}".strip())


def _rows(label: str, across: Sequence[Reading]) -> Iterator[list[TableCell]]:
    first, *others = across
    yield [
        label,
        _cell(first),
        *(_cell(each) for other in others for each in (other, _difference(first, other))),
    ]
    spans = [" to ".join(map(str, reading.interval)) for reading in across]
    if any(spans):
        yield ["  95% interval", spans[0], *(text for span in spans[1:] for text in (span, ""))]


def _cell(reading: Reading) -> TableCell:
    cell = reading.value
    if not reading.is_estimate or cell is None:
        return cell
    if isinstance(cell, str):
        return f"≈ {cell}"
    write, excel = cell.style
    marked = ";".join(f'"≈ "{part}' for part in excel.split(";"))
    return Quantity(cell.value, Style(lambda value: f"≈ {write(value)}", marked))


def _difference(first: Reading, other: Reading) -> Reading:
    before, after = first.value, other.value
    if not (isinstance(before, Quantity) and isinstance(after, Quantity)):
        return Reading("same" if before is not None and before == after else "")
    is_estimate = first.is_estimate or other.is_estimate
    if isclose(before.value, after.value):
        return Reading("same", is_estimate)
    style = before.style if first.is_estimate else after.style
    if style in (ODDS, ROUGH_ODDS):
        return Reading(Quantity(before.value / after.value, _AS_OFTEN), is_estimate)
    if style in _POINTS:
        return Reading(Quantity(100 * (after.value - before.value), _POINTS[style]), is_estimate)
    signed = Style(
        lambda change: f"{'+' if change > 0 else '-'}{style.write(abs(change))}",
        f"+{style.excel};-{style.excel}",
    )
    return Reading(Quantity(after.value - before.value, signed), is_estimate)

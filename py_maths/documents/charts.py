"""The charts of the HTML reports and the lab. Every position is a percentage, so they fit any width."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil, floor, log10
from xml.etree.ElementTree import Element

from py_maths.documents.markup import tag
from py_maths.documents.parts import Bars, Chart, Columns, Funnel
from py_maths.documents.quantities import PERCENT, Quantity, odds_of

_Scale = Callable[[float], float]

_MOST_TICKS = 5
_MOST_COLUMN_LABELS = 16
_COLUMN_FILL = 0.72
_MAGNITUDES = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"), (1, ""))


def chart_element(chart: Chart) -> Element:
    match chart:
        case Bars():
            drawing = _bars(chart)
        case Columns():
            drawing = _columns(chart)
        case Funnel():
            drawing = _funnel(chart)
    caption = tag("figcaption", tag("h3", chart.title), tag("p.note", chart.note))
    return tag("figure.card.chart", caption, drawing, aria_label=chart.title)


def _bars(chart: Bars) -> Element:
    longest = max(number.value for numbers in chart.series.values() for number in numbers) or 1

    def bar(number: Quantity) -> Element:
        return tag("span.bar", tag("i", style=f"--share:{number.value / longest:.4f}"), str(number))

    cells = []
    if len(chart.series) > 1:
        cells += [tag("span"), *(tag("span.series", name) for name in chart.series)]
    for label, *numbers in zip(chart.labels, *chart.series.values(), strict=True):
        cells += [tag("span.label", label, title=label), *map(bar, numbers)]
    return tag("div.bars.paired" if len(chart.series) > 1 else "div.bars", *cells)


def _columns(chart: Columns) -> Element:
    counts = range(min(chart.chances), max(chart.chances) + 1)
    height, marks = _percent_axis(0, max(chart.chances.values()))
    width = 100 / len(counts)
    for index, count in enumerate(counts):
        chance = chart.chances.get(count, 0.0)
        hint = tag("title", f"{count}: {PERCENT.write(chance)}, {odds_of(chance) or 'never'}")
        box = {
            "x": width * (index + (1 - _COLUMN_FILL) / 2),
            "y": height(chance),
            "width": width * _COLUMN_FILL,
            "height": 100 - height(chance),
        }
        marks.append(tag("rect.column", hint, rx="2", **{key: _at(value) for key, value in box.items()}))
        if index % ceil(len(counts) / _MOST_COLUMN_LABELS) == 0:
            marks.append(_label_below(width * (index + 0.5), str(count)))
    return _plot(chart, marks)


def _funnel(chart: Funnel) -> Element:
    spans, exact = chart.spans, [] if chart.exact is None else [chart.exact]
    lows, highs = [max(0.0, span.low) for span in spans], [span.high for span in spans]
    height, marks = _percent_axis(min(lows + exact), max(highs + exact))
    across, ticks = _rounds_axis(chart)
    marks += [_label_below(across(tick), _short(tick)) for tick in ticks]

    def points(values: Iterable[float]) -> list[str]:
        return [f"{across(span.rounds):.2f},{height(y):.2f}" for span, y in zip(spans, values, strict=True)]

    band = tag("polygon.band", points=" ".join(points(highs) + points(lows)[::-1]))
    line = tag("polyline.trace", points=" ".join(points(span.rtp for span in spans)))
    marks.append(tag("svg", band, line, viewBox="0 0 100 100", preserveAspectRatio="none"))
    for rtp in exact:
        y = _at(height(rtp))
        marks.append(tag("line.exact", x1="0", x2="100%", y1=y, y2=y))
        marks.append(tag("text.exact", f"Exact {rtp:.2%}", x="100%", y="0", dy="-6"))
    return _plot(chart, marks)


def _plot(chart: Chart, marks: list[Element]) -> Element:
    return tag("div.plot", tag("svg", *marks, role="img", aria_label=f"{chart.title}. {chart.note}"))


def _percent_axis(low: float, high: float) -> tuple[_Scale, list[Element]]:
    """How far down the plot each value lies, and the grid lines with their labels."""
    ticks = _round_ticks(low, max(high, low + 1e-4))

    def height(value: float) -> float:
        return 100 * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    def rule(tick: float) -> Iterator[Element]:
        y = _at(height(tick))
        yield tag("line.rule", x1="0", x2="100%", y1=y, y2=y)
        yield tag("text.beside", f"{round(tick * 100, 6):,g}%", x="-8", y=y, dy="4")

    return height, [mark for tick in ticks for mark in rule(tick)]


def _rounds_axis(chart: Funnel) -> tuple[_Scale, list[float]]:
    if last := chart.last_round:
        return lambda rounds: 100 * rounds / last, [tick for tick in _round_ticks(0, last) if tick <= last]
    low, high = log10(chart.spans[0].rounds), log10(chart.spans[-1].rounds)
    powers = range(ceil(low), floor(high) + 1)
    return lambda rounds: 100 * (log10(rounds) - low) / (high - low), [10.0**power for power in powers]


def _round_ticks(low: float, high: float) -> list[float]:
    """Multiples of 1, 2 or 5 that cover the range."""
    least = (high - low) / _MOST_TICKS
    unit = 10.0 ** floor(log10(least))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)
    return [step * multiple for multiple in range(floor(low / step), ceil(high / step) + 1)]


def _label_below(x: float, text: str) -> Element:
    return tag("text.below", text, x=_at(x), y="100%", dy="18")


def _at(percent: float) -> str:
    return f"{percent:.2f}%"


def _short(rounds: float) -> str:
    return next((f"{rounds / size:g}{suffix}" for size, suffix in _MAGNITUDES if rounds >= size), "0")

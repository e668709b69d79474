"""The charts of the HTML reports and the lab. Every position is a percentage, so they fit any width."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil, floor, log10
from xml.etree.ElementTree import Element

from py_maths.documents.markup import tag
from py_maths.documents.parts import Bars, Chart, Columns, Curve, Funnel
from py_maths.documents.quantities import PERCENT, Quantity, odds_of

_Scale = Callable[[float], float]

_MOST_TICKS = 5
_MOST_COLUMN_LABELS = 16
_COLUMN_FILL = 0.72
_FEW_DECADES = 2.2
_NEARLY = 1.000001
_MAGNITUDES = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"), (1, ""))


def chart_element(chart: Chart) -> Element:
    match chart:
        case Bars():
            drawing = _bars(chart)
        case Columns():
            drawing = _columns(chart)
        case Curve():
            drawing = _curve(chart)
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


def _curve(chart: Curve) -> Element:
    places, chances = zip(*chart.points, strict=True)
    height, marks = _odds_axis(min(chances)) if chart.shows_odds else _percent_axis(0, 1)
    across, ticks = _log_axis(places[0], places[-1])
    marks += [_label_below(across(tick), _short(tick) + chart.unit) for tick in ticks]
    points = [f"{across(place):.2f},{height(chance):.2f}" for place, chance in chart.points]
    area = tag("polygon.band", points=" ".join(["0,100", *points, f"{across(places[-1]):.2f},100"]))
    marks.append(_stretched(area, tag("polyline.trace", points=" ".join(points))))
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
    marks.append(_stretched(band, line))
    for rtp in exact:
        y = _at(height(rtp))
        marks.append(tag("line.exact", x1="0", x2="100%", y1=y, y2=y))
        marks.append(tag("text.exact", f"Exact {rtp:.2%}", x="100%", y="0", dy="-6"))
    return _plot(chart, marks)


def _stretched(*shapes: Element) -> Element:
    return tag("svg", *shapes, viewBox="0 0 100 100", preserveAspectRatio="none")


def _plot(chart: Chart, marks: list[Element]) -> Element:
    box = "div.plot.odds" if isinstance(chart, Curve) and chart.shows_odds else "div.plot"
    return tag(box, tag("svg", *marks, role="img", aria_label=f"{chart.title}. {chart.note}"))


def _percent_axis(low: float, high: float) -> tuple[_Scale, list[Element]]:
    """How far down the plot each value lies, and the grid lines with their labels."""
    ticks = _round_ticks(low, max(high, low + 1e-4))

    def height(value: float) -> float:
        return 100 * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    return height, [mark for tick in ticks for mark in _rule(height(tick), f"{round(tick * 100, 6):,g}%")]


def _odds_axis(rarest: float) -> tuple[_Scale, list[Element]]:
    step = max(1, ceil(-log10(rarest) / _MOST_TICKS))
    powers = range(0, step * max(1, ceil(-log10(rarest) / step)) + 1, step)
    rules = (_rule(100 * power / powers[-1], f"1 in {_short(10**power)}") for power in powers)
    return lambda chance: -100 * log10(chance) / powers[-1], [mark for rule in rules for mark in rule]


def _rule(height: float, label: str) -> Iterator[Element]:
    y = _at(height)
    yield tag("line.rule", x1="0", x2="100%", y1=y, y2=y)
    yield tag("text.beside", label, x="-8", y=y, dy="4")


def _rounds_axis(chart: Funnel) -> tuple[_Scale, list[float]]:
    if last := chart.last_round:
        return lambda rounds: 100 * rounds / last, [tick for tick in _round_ticks(0, last) if tick <= last]
    return _log_axis(chart.spans[0].rounds, chart.spans[-1].rounds)


def _log_axis(first: float, last: float) -> tuple[_Scale, list[float]]:
    low, high = log10(first), log10(last)
    factors = (1,) if high - low > _FEW_DECADES else (1, 2, 5)
    ticks = [factor * 10.0**power for power in range(floor(low), floor(high) + 1) for factor in factors]
    inside = [tick for tick in ticks if first <= tick * _NEARLY and tick <= last]
    return lambda value: 100 * (log10(value) - low) / (high - low or 1), inside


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


def _short(value: float) -> str:
    return next((f"{value / size:g}{suffix}" for size, suffix in _MAGNITUDES if value >= size), f"{value:g}")

"""How each kind of figure is written, in text and in a spreadsheet."""

from collections.abc import Callable
from math import floor, log10
from typing import NamedTuple

_RARE, _RAREST_KNOWN = 1e6, 1e12
_TOO_LONG_TO_GROUP = 1e15
"""Past this a float has lost its last digits."""
_MOST_DIGITS_WRITTEN = 10


class Style(NamedTuple):
    write: Callable[[float], str]
    excel: str


class Quantity(NamedTuple):
    value: float
    style: Style

    def __str__(self) -> str:
        return self.style.write(self.value)


def _trimmed(value: float) -> str:
    if value >= _TOO_LONG_TO_GROUP:
        return f"{value:.6e}"
    if isinstance(value, int):
        return f"{value:,}"
    # An amount that someone wrote, such as 0.03125, is given whole. A third is not.
    is_short = float(f"{value:.{_MOST_DIGITS_WRITTEN}g}") == value
    first_digit = floor(log10(abs(value))) if value else 0
    places = _MOST_DIGITS_WRITTEN - 1 - first_digit if is_short else max(4, 3 - first_digit)
    return f"{value:,.{max(1, places)}f}".rstrip("0").removesuffix(".")


def _percent(places: int, *, is_chance: bool = False) -> Style:
    # A rare event must not read as an impossible one.
    least = 0.5 * 10.0 ** -(places + 2)

    def write(value: float) -> str:
        return f"<{10**-places:.{places}f}%" if 0 < value < least else f"{value:,.{places}%}"

    excel = f"0.{'0' * places}%"
    return Style(write, f"[=0]{excel};[<{least:.9f}]0.00E+00;{excel}" if is_chance else excel)


def _odds(value: float) -> str:
    return f"1 in {_trimmed(round(value, 0 if value >= 1_000 else 1 if value >= 10 else 2))}"


def _rough_odds(value: float) -> str:
    if value > _RAREST_KNOWN:
        return "under 1 in 10¹²"
    return _odds(float(f"{value:.3g}") if value > _RARE else value)


PERCENT = _percent(4, is_chance=True)
SHORT_PERCENT = _percent(2)
SCIENTIFIC = Style("{:.6E}".format, "0.000000E+00")
DECIMAL = Style("{:,.4f}".format, "#,##0.0000")
SHORT_DECIMAL = Style("{:,.2f}".format, "#,##0.00")
COUNT = Style(lambda value: _trimmed(round(value, 2) or value), "#,##0")
CYCLE = Style("{:,}".format, "#,##0")
AMOUNT = Style(_trimmed, "General")
BETS = Style(lambda value: f"{_trimmed(value)}×", 'General"×"')
MEAN_BETS = Style("{:,.2f}×".format, '#,##0.00"×"')
ODDS = Style(_odds, '"1 in "#,##0.0')
ROUGH_ODDS = Style(_rough_odds, ODDS.excel)
"""For a chance from a whole round's distribution, of which a rare one is known to few digits."""


def odds_of(probability: float, style: Style = ODDS) -> Quantity | None:
    """None for what never happens."""
    return Quantity(1 / probability, style) if probability else None

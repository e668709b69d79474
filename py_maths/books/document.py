"""The report of a game's books, for people."""

from collections.abc import Iterator

from py_maths.books.review import (
    HIGHEST_RTP,
    LOWEST_HIT_RATE,
    LOWEST_RTP,
    RAREST_LARGEST_WIN,
    WIDEST_MODE_GAP,
)
from py_maths.core.errors import quoted
from py_maths.core.json_data import Json
from py_maths.documents.parts import Document, Section, Table, TableCell
from py_maths.documents.quantities import DECIMAL, PERCENT, ROUGH_ODDS, Quantity, Style, odds_of

_FIGURE_NAMES = {"rtp": "RTP", "sigma": "Sigma", "hit_rate": "Hit rate", "max_win_probability": "Max win"}
_STYLES = {"rtp": PERCENT, "sigma": DECIMAL, "hit_rate": PERCENT}
_WORTH_LISTING = 1e-9
_POINTS = Style(lambda gap: f"{gap * 100:+.3f} points", "General")
_ASKED = {
    "rtp": f"RTP from {LOWEST_RTP:.0%} to {HIGHEST_RTP:.0%}",
    "rtp_gap": f"Within {WIDEST_MODE_GAP * 100:g} points of the base mode",
    "hit_rate": f"A win at least {odds_of(LOWEST_HIT_RATE)}",
    "largest_win_probability": f"The largest win at least about {odds_of(RAREST_LARGEST_WIN)}",
}


def books_document(report: Json) -> Document:
    modes = [_mode_table(name, mode) for name, mode in report["modes"].items()]
    sections = [Section("Tables", "Tables", modes), Section("Stake's review", "Review", [_review(report)])]
    return Document("Stake Engine books", report["game"], f"seed {report['seed']}", [], sections)


def miss_sentences(report: Json) -> Iterator[str]:
    for name, mode in report["modes"].items():
        if missed := ", ".join(_FIGURE_NAMES[key] for key in mode["misses"]):
            yield f"The table of {quoted(name)} differs from the game in: {missed}. Ask for more books."


def _mode_table(name: str, mode: Json) -> Table:
    note = "The game's distribution is an estimate, and the table follows that estimate."
    headers = ["Figure", "Table", "Game", "95% interval"]
    width = len(headers) if mode["estimated"] else -1
    return Table(
        f"{name}: {mode['books']:,} books, at {mode['cost']:g}× the bet",
        headers[:width],
        [row[:width] for row in _figure_rows(mode)],
        note if mode["follows_estimate"] else "",
    )


def _figure_rows(mode: Json) -> Iterator[list[TableCell]]:
    table, game = mode["table"], mode["game"]

    def row(label: str, key: str, *values: float) -> list[TableCell]:
        bounds = mode["estimated"].get(key, ())
        interval = " to ".join(str(_figure(key, bound) or "never") for bound in bounds)
        return [label, *(_figure(key, value) for value in values), interval or None]

    yield from (row(label, key, table[key], game[key]) for key, label in _FIGURE_NAMES.items() if key in game)
    for name, chance in game["bonuses"].items():
        yield row(f"Bonus {name}", f"bonuses.{name}", table["bonuses"][name], chance)
    for win, chance in game["at_least"].items():
        if chance > _WORTH_LISTING:
            yield row(f"{int(win):,}× or more", "at_least", table["at_least"][win], chance)


def _figure(key: str, value: float) -> Quantity | None:
    return Quantity(value, _STYLES[key]) if key in _STYLES else odds_of(value, ROUGH_ODDS)


def _review(report: Json) -> Table:
    def row(check: Json) -> list[TableCell]:
        figure, value = check["figure"], check["value"]
        style = {"rtp": PERCENT, "rtp_gap": _POINTS}.get(figure)
        written = Quantity(value, style) if style else odds_of(value)
        return [check["mode"], _ASKED[figure], written, "yes" if check["is_met"] else "NO"]

    is_capped = all("max_win_probability" in mode["game"] for mode in report["modes"].values())
    note = "The game has no `max_win`, so its largest win is only the largest that was found."
    rows = list(map(row, report["review"]))
    return Table(
        "Published figures", ["Mode", "Stake asks for", "Table", "Met"], rows, "" if is_capped else note
    )

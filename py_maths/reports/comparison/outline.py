"""A game file in plain words, arranged so that a setting has the same place in every game's outline."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from py_maths.core.json_data import Json
from py_maths.documents.quantities import AMOUNT

Outline = str | Mapping[str, "Outline"]

ORDER_OF_STOPS = "order of the stops"
_LONGEST_LIST = 12
"""A longer one is compared item by item."""
_NOT_SETTINGS = ("$schema", "format", "reel_counts")
_OWN_AREA = ("pays", "reels", "reel_weights", "symbols", "bonuses", "modes", "target", "name", "theme")
_WEIGHTED_ROWS = ({"prize", "weight"}, {"factor", "weight"})
_WORDS = {
    "bomb": "weight of the factor",
    "expand": "expands on reels",
    "reel_weights": "stop weights",
    "row_weights": "weights of heights",
    "rtp": "RTP",
    "values": "weight of the value",
    "wild_replace": "wilds stand in for it",
}


class Outliner:
    def __init__(self, titles: Mapping[str, str]) -> None:
        """`titles` says what to call each symbol."""
        self._titles = titles

    def areas(self, file: Json) -> dict[str, Outline]:
        """`file` must have its base strips as `reels`."""
        others = {key: value for key, value in file.items() if key not in (*_OWN_AREA, *_NOT_SETTINGS)}
        weights = {key: file[key] for key in ("reel_weights",) if key in file}
        return {
            "Pays": dict(map(self._pay, file["pays"])),
            "Base strips": self._strips(file["reels"]) | self._settings(weights),
            "Symbols": {self._titles[name]: self._settings(own) for name, own in file["symbols"].items()},
            "Bonuses": {name: self._settings(own) for name, own in file.get("bonuses", {}).items()},
            "Modes": {name: self._settings(own) for name, own in file.get("modes", {}).items()},
            "Board and rules": self._settings(others),
            "Target for tuning": self._settings(file.get("target", {})),
            "Name and theme": self._settings({"name": file["name"], **file.get("theme", {})}),
        }

    def _pay(self, entry: Json) -> tuple[str, Outline]:
        title = " / ".join(self._titles[name] for name in entry.get("symbols") or [entry["symbol"]])
        if "of" in entry:
            return f"{title}, collecting {self._titles[entry['of']]}", "yes"
        amounts = {f"for {count}": _plain(amount) for count, amount in entry["pay"].items()}
        return f"{title}, {entry['mode']} pay", amounts

    def _strips(self, reels: Sequence[Sequence[str]]) -> dict[str, Outline]:
        counts = list(map(Counter, reels))
        return {
            "stops by reel": _listed([len(strip) for strip in reels]),
            **{
                f"count of {title} by reel": _listed([count[name] for count in counts])
                for name, title in self._titles.items()
                if any(name in count for count in counts)
            },
            ORDER_OF_STOPS: f"layout {_mark(repr(reels))}",
        }

    def _settings(self, settings: Json) -> dict[str, Outline]:
        is_by_symbol = settings.keys() <= self._titles.keys()
        return {
            self._titles[key] if is_by_symbol else _worded(key): self._of(key, value)
            for key, value in settings.items()
        }

    def _of(self, key: str, value: Any) -> Outline:  # noqa: ANN401 - any JSON
        match key, value:
            case _, dict():
                return self._settings(value)
            case "reels", [list(), *_]:
                return self._strips(value)
            case "reels" | "expand", [int(), *_]:
                return _listed([reel + 1 for reel in value])
            case "paylines", list():
                rows = {
                    f"rows of line {n}": _listed([row + 1 for row in line]) for n, line in enumerate(value, 1)
                }
                return {"number": _plain(len(value)), **rows}
            case _, [dict(), *_] if all(row.keys() - {"jackpot"} in _WEIGHTED_ROWS for row in value):
                return _weights(value)
            case _, [dict() | list(), *_]:
                return self._numbered("reel" if key.endswith("weights") else "no.", value)
            case _, list() if len(value) > _LONGEST_LIST:
                return self._numbered("stop" if key == "reel" else "no.", value)
            case _, list():
                return _listed(value)
            case _:
                return _plain(value)

    def _numbered(self, noun: str, items: Sequence[object]) -> Outline:
        return {f"{noun} {number}": self._of(noun, item) for number, item in enumerate(items, start=1)}


def _worded(key: str) -> str:
    return f"for {key}" if key.isdecimal() else _WORDS.get(key, key.replace("_", " "))


def _weights(table: Sequence[Json]) -> Outline:
    """By prize or factor, so that a row put in does not shift the others."""
    weights: Counter[str] = Counter()
    for row in table:
        jackpot = f" ({row['jackpot']})" if "jackpot" in row else ""
        weights[f"{_plain(row.get('prize', row.get('factor')))}×{jackpot}"] += row["weight"]
    return {prize: _plain(weight) for prize, weight in weights.items()}


def _listed(values: Sequence[object]) -> str:
    return ", ".join(map(str, values)) or "none"


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return AMOUNT.write(value) if value >= 0 else str(value)
    text = str(value)
    return f"image {_mark(text)}" if text.startswith("data:image/") else text


def _mark(text: str) -> str:
    """Tells apart things that are too long to show."""
    return sha256(text.encode()).hexdigest()[:6]

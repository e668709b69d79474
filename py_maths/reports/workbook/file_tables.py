"""Any part of a game file as tables, by its shape alone, so that no key can be left out."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from py_maths.bonuses.specification import Key
from py_maths.core.errors import Place
from py_maths.core.json_data import Json
from py_maths.documents.quantities import AMOUNT, COUNT, PERCENT, Quantity
from py_maths.documents.sheets import Prose, Sheet, SheetCell

_Entries = dict[Any, Any]
"""A map's, or a list's by their places."""


def reel_headers(reels: int) -> list[str]:
    return [f"Reel {reel}" for reel in range(1, reels + 1)]


def source(place: Place, cells: str) -> str:
    """Says where a table's cells stand in the file."""
    return f"Game file: {_path(place)}{cells}"


class FileTables:
    def __init__(self, sheet: Sheet, keys: Mapping[str, Key]) -> None:
        self._sheet, self._keys = sheet, keys

    def add_part(self, place: Place, part: Json, title: str, leaving: Collection[str] = ()) -> None:
        """A part whose keys are the format's own, less those that are shown elsewhere."""
        part = {key: value for key, value in part.items() if key not in leaving}
        if settings := _singles(part):
            self._sheet.start(title or "Settings", ["Key", "Value", "Meaning"], source(place, "[row]"))
            for key, value in settings.items():
                self._sheet.row(key, _cell(value), Prose(self._key(key).meaning))
        self._add_tables_in(place, part, title)

    def add(self, place: Place, value: Json | list[Any], key: Key, title: str) -> None:
        entries = _entries(value)
        is_nested = not _singles(entries)
        if not entries:
            header = "None" if key.rows else "With the defaults in Rules"
            self._sheet.start(title, [header], f"{key.meaning} {source(place, f' = {value}')}".strip())
        elif is_nested and key.layout == "by reel" and isinstance(value, list):
            self._add_by_reel(place, value, key, title)
        elif is_nested and key.layout != "plain":
            self._add_records(place, entries, key, title)
        elif isinstance(value, dict) and not key.rows:
            self.add_part(place, value, title)
        else:
            self._add_entries(place, entries, key, title)

    def _add_tables_in(self, place: Place, part: _Entries, owner: str) -> None:
        paired = {
            name: weights
            for name, value in part.items()
            if isinstance(value, list)
            and value
            and len(value) == len(part.get(weights := self._key(name).weighted_by, ()))
        }
        for name, value in part.items():
            key = self._key(name)
            title = f"{owner}: {key.title.lower()}" if owner else key.title
            if name in paired:
                sources = f"{source((*place, name), '[row]')} and {_path((*place, paired[name]))}[row]"
                rows = [
                    [_label(at), *map(_cell, pair)]
                    for at, pair in enumerate(zip(value, part[paired[name]], strict=True))
                ]
                self._add_table(title, [key.rows, key.values, "Weight"], rows, f"{key.meaning} {sources}")
            elif isinstance(value, list | dict) and name not in paired.values():
                self.add((*place, name), value, key, title)

    def _add_entries(self, place: Place, entries: _Entries, key: Key, title: str) -> None:
        if singles := _singles(entries):
            rows = [[_label(name), _cell(value)] for name, value in singles.items()]
            note = f"{key.meaning} {source(place, '[row]')}"
            self._add_table(title, [key.rows or "No.", key.values], rows, note)
        for name, value in entries.items():
            if name not in singles:
                own = self._key(key.entries_are) if key.entries_are else key
                self.add((*place, name), value, own, f"{title} {_label(name)}")

    def _add_records(self, place: Place, entries: _Entries, key: Key, title: str) -> None:
        records = {name: _entries(value) for name, value in entries.items()}
        singles = {name: _singles(record) for name, record in records.items()}
        fields = list(dict.fromkeys(field for own in singles.values() for field in own))
        headers = [f"Reel {field + 1}" if isinstance(field, int) else field for field in fields]
        rows = [[_label(name), *(_cell(own.get(field)) for field in fields)] for name, own in singles.items()]
        meanings = [f"{field}: {self._key(field).meaning}" for field in fields if self._key(field).meaning]
        note = " ".join([key.meaning, *meanings, source(place, "[row][column]")])
        self._add_table(title, [key.rows, *headers], rows, note)
        for name, record in records.items():
            owner = name if isinstance(name, str) else f"{key.rows} {name + 1}"
            self._add_tables_in((*place, name), record, owner)

    def _add_by_reel(self, place: Place, value: list[Any], key: Key, title: str) -> None:
        reels = list(map(_entries, value))
        names = dict.fromkeys(name for reel in reels for name in reel)
        rows = [[_label(name), *(_cell(reel.get(name)) for reel in reels)] for name in names]
        note = f"{key.meaning} {source(place, '[column][row]')}"
        self._add_table(title, [key.rows, *reel_headers(len(reels))], rows, note)

    def _add_table(self, title: str, headers: list[str], rows: Sequence[list[SheetCell]], note: str) -> None:
        """Weights gain a column of chances."""
        column = next((at for at, header in enumerate(headers) if header in ("Weight", "weight")), None)
        weights = [row[column] for row in rows] if column else []
        total = sum(weight.value for weight in weights if isinstance(weight, Quantity))
        self._sheet.start(
            "" if title == self._sheet.title else title, headers + ["Chance"] * bool(total), note.strip()
        )
        for at, row in enumerate(rows):
            weight = weights[at] if total else None
            self._sheet.row(
                *row, *([Quantity(weight.value / total, PERCENT)] if isinstance(weight, Quantity) else [])
            )

    def _key(self, name: str | int) -> Key:
        """One that has no words yet goes by its name."""
        return self._keys.get(str(name), Key(str(name)))


def _entries(value: Json | list[Any]) -> _Entries:
    return dict(enumerate(value)) if isinstance(value, list) else value


def _singles(entries: _Entries) -> _Entries:
    return {name: value for name, value in entries.items() if not isinstance(value, list | dict)}


def _label(name: str | int) -> SheetCell:
    return Quantity(name + 1, COUNT) if isinstance(name, int) else name


def _cell(value: str | float | None) -> SheetCell:
    return value if value is None or isinstance(value, str | bool) else Quantity(value, AMOUNT)


def _path(place: Place) -> str:
    return "".join(
        f".{key}"
        if isinstance(key, str) and key.isidentifier()
        else f"[{json.dumps(key, ensure_ascii=False)}]"
        for key in place
    ).removeprefix(".")

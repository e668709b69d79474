"""Matching a cell's text to a symbol of the game."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from string import digits
from unicodedata import normalize

from py_maths.core.errors import InputError, quoted, suggestion
from py_maths.core.json_data import Json
from py_maths.loading.spreadsheets.grid import UNCALCULATED

_LONGEST_NAME = 200
_MISSPELLING = 0.7
_CARDS = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "ten": "10", "nine": "9"}


class SymbolNames:
    """The game's symbols, whatever the letter case and spacing."""

    def __init__(self, names: Collection[str], aliases: Iterable[tuple[str, str]] = ()) -> None:
        """`aliases` pairs a symbol with another word for it. A name outranks an alias."""
        self._names = names
        self._by_folded: defaultdict[str, list[str]] = defaultdict(list)
        for name in names:
            self._by_folded[folded(name)].append(name)
        taken = set(self._by_folded)
        for name, alias in dict.fromkeys((name, folded(alias)) for name, alias in aliases):
            if alias not in taken:
                self._by_folded[alias].append(name)

    @classmethod
    def as_shown(cls, document: Json) -> "SymbolNames":
        """Also by what players see: a label, or a card's letter."""
        names, looks = document["symbols"], document.get("theme", {}).get("symbols", {})
        labels = [(name, look["label"]) for name, look in looks.items() if "label" in look]
        return cls(
            names, [*labels, *((name, _CARDS[folded(name)]) for name in names if folded(name) in _CARDS)]
        )

    def __contains__(self, text: str) -> bool:
        return folded(text) in self._by_folded

    def among(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if text in self]

    def resembles(self, text: str) -> bool:
        """It is a slip away from a symbol, or of the same series, as H5 is of H1."""
        series = folded(text).rstrip(digits)
        if series and any(name.rstrip(digits) == series for name in self._by_folded):
            return True
        return bool(get_close_matches(folded(text), self._by_folded, n=1, cutoff=_MISSPELLING))

    def named(self, text: str, cell: str) -> str:
        matches = [text] if text in self._names else self._by_folded.get(folded(text), [])
        if len(matches) != 1:
            raise InputError(self.fault(text, cell))
        return matches[0]

    def fault(self, text: str, cell: str) -> str:
        if text == UNCALCULATED:
            return (
                f"Cell {cell} holds a formula with no stored value. "
                "Open the file in Excel or LibreOffice and save it, which stores the value."
            )
        if text in self:
            choices = " or ".join(map(quoted, self._by_folded[folded(text)]))
            return f"Cell {cell} holds {quoted(text)}, which could be {choices}. Write it exactly."
        mend = "Save the file as CSV UTF-8." if "\ufffd" in text else suggestion(text, self._names)
        return f"Cell {cell} holds {quoted(text)}, which is not a symbol of this game. {mend}"


def folded(text: str) -> str:
    return _folded(text[:_LONGEST_NAME])


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    return "".join(normalize("NFKC", text).casefold().split())

"""The places in a game that take a file, and the names that each answers to."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from py_maths.round.game import Game
from py_maths.skins.files import Medium

SCENERY = (
    "background",
    "background-portrait",
    "background-bonus",
    "background-bonus-portrait",
    "frame",
    "logo",
)
SOUNDS = (
    *("music", "music-bonus", "start", "stop", "chime", "suspense", "win", "trigger", "fanfare", "bigWin"),
    *("close", "lock", "refill", "heartbeat", "collect", "tick", "shimmer", "flip", "grow", "stomp"),
    *("wild", "transition", "jackpot", "cascade", "bomb"),
)
FONT = "font"

_CARD_FACES = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "ten": "10", "nine": "9"}


def folded(name: str) -> str:
    """A Mac writes an accent as a character of its own, which NFKC joins to its letter."""
    return re.sub(r"[\s_.()'’–-]", "", unicodedata.normalize("NFKC", name).casefold())


def symbol_slot(symbol: str) -> str:
    return f"symbol:{symbol}"


def is_animation(slot: str) -> bool:
    return slot.startswith("win:")


class Slots:
    """A slot is one of `SCENERY`, `FONT`, `symbol:NAME`, `win:NAME` or `sound:CUE`."""

    def __init__(self, game: Game, labels: Mapping[str, str]) -> None:
        self._slots: dict[tuple[Medium, str], str] = {}
        for medium, name, slot in _names(game, labels):
            for key in (slot, name, folded(name)):
                self._slots.setdefault((medium, key), slot)

    def called(self, name: str, medium: Medium) -> str | None:
        return self._slots.get((medium, name)) or self._slots.get((medium, folded(name)))

    def symbol_called(self, name: str) -> str | None:
        slot = self.called(symbol_slot(name), "picture") or self.called(name, "picture") or ""
        return slot.removeprefix(symbol_slot("")) if slot.startswith(symbol_slot("")) else None


def _names(game: Game, labels: Mapping[str, str]) -> Iterator[tuple[Medium, str, str]]:
    """Where two slots answer to one name, the earlier has it."""
    yield "font", FONT, FONT
    yield from (("sound", cue, f"sound:{cue}") for cue in SOUNDS)
    yield from (("picture", place, place) for place in SCENERY)
    symbols = list(game.base.symbols)
    names = [
        *((symbol, symbol) for symbol in symbols),
        *labels.items(),
        *((symbol, game.label(symbol)) for symbol in symbols),
        *((symbol, _CARD_FACES[symbol.lower()]) for symbol in symbols if symbol.lower() in _CARD_FACES),
    ]
    yield from (("picture", name, symbol_slot(symbol)) for symbol, name in names)
    yield from (("picture", f"{name}-win", f"win:{symbol}") for symbol, name in names)

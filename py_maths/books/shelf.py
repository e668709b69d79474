"""The books of one block, kept as compressed text from the moment that they are found."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedReader, BytesIO
from typing import NamedTuple

from zstandard import ZstdCompressor, ZstdDecompressor

from py_maths.books.payouts import BET
from py_maths.round.event_log import EventLog
from py_maths.round.game import Game
from py_maths.round.telling import add_round
from py_maths.round.tree import PlayedSpin

_QUICKEST = 1
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Outcome(NamedTuple):
    """All that a book's weight is fitted by."""

    payout: int
    bonuses: tuple[str, ...]
    """Those that the paid spin starts."""


@dataclass(slots=True)
class Listing:
    outcome: Outcome
    share: float = 0.0
    """An estimate of how many of the block's rounds it would stand for in fair play."""
    scenario: str | None = None


class Shelved(NamedTuple):
    listings: list[Listing]
    compressed: bytes

    def lines(self) -> Iterator[bytes]:
        """A JSON object for each listing, with no `id` yet."""
        return BufferedReader(ZstdDecompressor().stream_reader(self.compressed))  # type: ignore[type-var]


class Shelf:
    def __init__(self, game: Game, mode: str) -> None:
        self._wager, self._units = game.wager(BET, mode=mode), game.units()
        self._buffer = BytesIO()
        self._writer = ZstdCompressor(_QUICKEST).stream_writer(self._buffer, closefd=False)
        self.listings: list[Listing] = []

    def payout_of(self, played: PlayedSpin) -> int:
        return played.total * BET // self._units

    def add(self, played: PlayedSpin, draws: list[int]) -> Listing:
        log, payout = EventLog(self._wager, self._units), self.payout_of(played)
        add_round(log, played)
        book = {"payoutMultiplier": payout, "events": log.events, "draws": draws}
        self._writer.write(f"{_as_json(book)}\n".encode())
        self.listings.append(Listing(Outcome(payout, tuple(each.bonus.name for each in played.bonuses))))
        return self.listings[-1]

    def close(self) -> Shelved:
        self._writer.close()
        return Shelved(self.listings, self._buffer.getvalue())

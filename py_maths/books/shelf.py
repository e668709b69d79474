"""The books of one block, kept as compressed text from the moment that they are found."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BufferedReader, BytesIO
from typing import NamedTuple

from zstandard import FLUSH_FRAME, ZstdCompressor, ZstdDecompressor

from py_maths.books.payouts import BET
from py_maths.books.strata import Holds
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


class Find(NamedTuple):
    listing: Listing
    boost: float
    kinds: list[Holds]
    """Those of the shelf's that hold its round."""


class Shelved(NamedTuple):
    listings: list[Listing]
    compressed: bytes

    def lines(self) -> Iterator[bytes]:
        """A JSON object for each listing, with no `id` yet."""
        return BufferedReader(ZstdDecompressor().stream_reader(self.compressed))


class Shelf:
    def __init__(self, game: Game, mode: str, kinds: Sequence[Holds]) -> None:
        self._kinds = kinds
        self._wager, self._units = game.wager(BET, mode=mode), game.units()
        self._buffer = BytesIO()
        self._writer = ZstdCompressor(_QUICKEST).stream_writer(self._buffer)
        self.finds: list[Find] = []

    def payout_of(self, played: PlayedSpin) -> int:
        return played.total * BET // self._units

    def add(self, played: PlayedSpin, draws: list[int], boost: float) -> Listing:
        log, payout = EventLog(self._wager, self._units), self.payout_of(played)
        add_round(log, played)
        book = {"payoutMultiplier": payout, "events": log.events, "draws": draws}
        self._writer.write(f"{_as_json(book)}\n".encode())
        listing = Listing(Outcome(payout, tuple(each.bonus.name for each in played.bonuses)))
        self.finds.append(Find(listing, boost, [holds for holds in self._kinds if holds(played)]))
        return listing

    def close(self) -> Shelved:
        self._writer.flush(FLUSH_FRAME)
        return Shelved([find.listing for find in self.finds], self._buffer.getvalue())

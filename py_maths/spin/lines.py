"""The `line` pay mode, as a state machine that reads a line's symbols from the left.

Play walks it along one line. Pricing walks it along every line at once.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from py_maths.core.memo import Memo
from py_maths.model.base_game import BaseGame, CountTable, Symbol
from py_maths.spin.factors import Factor, applied, cell_factor, combined


class LineWin(NamedTuple):
    amount: int = 0
    symbol: str = ""
    length: int = 0


class _Reading(NamedTuple):
    length: int = 0
    symbol: str | None = None
    """The first symbol that is not wild."""
    factor: Factor = None
    sole_wild: str | None = None
    """The wild read so far, while nothing else has been."""
    rival: LineWin = LineWin()
    """The leading wilds' own run; once `ended`, the line's win."""
    ended: bool = False


class LineNode:
    """A line read up to some reel: what it wins if it stops here, and where each symbol leads."""

    __slots__ = ("_find_next", "amount", "ended", "known", "win")

    def __init__(self, win: LineWin, find_next: Callable[[str], "LineNode"], *, ended: bool) -> None:
        self.win = win
        self.amount = win.amount
        self.ended = ended
        self.known: dict[str, LineNode] = {}
        """The answers of `after` so far, for loops that cannot afford a call."""
        self._find_next = find_next

    def after(self, symbol: str) -> "LineNode":
        if symbol not in self.known:
            self.known[symbol] = self._find_next(symbol)
        return self.known[symbol]


class LineReader:
    def __init__(self, game: BaseGame, tables: Mapping[str, CountTable]) -> None:
        self._game = game
        self._tables = tables
        self._nodes: Memo[_Reading, LineNode] = Memo(self._node)
        self.start = self._nodes[_Reading()]

    def _node(self, reading: _Reading) -> LineNode:
        return LineNode(
            self._best(reading), lambda name: self._nodes[self._read(reading, name)], ended=reading.ended
        )

    def _read(self, reading: _Reading, name: str) -> _Reading:
        if reading.ended:
            return reading
        symbol = self._game.symbols[name]
        factor = combined(
            self._game, reading.factor, cell_factor(self._game, symbol, standing_in=symbol.wild)
        )
        if reading.symbol is None and symbol.wild:
            return self._read_leading_wild(reading, symbol, factor)

        if reading.symbol is None:
            carries_on = symbol.pays_as in self._tables and (symbol.wild_replace or not reading.length)
        else:
            carries_on = symbol.matches(self._game.symbols[reading.symbol])
        if not carries_on:
            return _Reading(rival=self._best(reading), ended=True)
        return _Reading(reading.length + 1, reading.symbol or symbol.pays_as, factor, rival=reading.rival)

    def _read_leading_wild(self, reading: _Reading, wild: Symbol, factor: Factor) -> _Reading:
        length = reading.length + 1
        if reading.length and reading.sole_wild != wild.pays_as:
            return _Reading(length, factor=factor, rival=reading.rival)
        # In its own run a wild stands in for nothing, so a once-only factor does not count.
        own_run = self._run(wild.pays_as, length, factor if self._game.factors_multiply else None)
        return _Reading(length, factor=factor, sole_wild=wild.pays_as, rival=own_run)

    def _best(self, reading: _Reading) -> LineWin:
        if reading.symbol is None:
            return reading.rival
        run = self._run(reading.symbol, reading.length, reading.factor)
        return run if run.amount >= reading.rival.amount else reading.rival

    def _run(self, symbol: str, length: int, factor: Factor) -> LineWin:
        table = self._tables.get(symbol)
        amount = int(applied(factor, table.at(length))) if table else 0
        return LineWin(amount, symbol, length) if amount else LineWin()

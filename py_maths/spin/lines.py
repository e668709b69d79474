"""The `line` pay mode, as a state machine that reads a line's symbols from the left.

Play walks it along one line. Pricing walks it along every line at once.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from py_maths.core.memo import Memo
from py_maths.model.base_game import BaseGame, Pay
from py_maths.spin.factors import Factor, applied, cell_factor, combined


class LineWin(NamedTuple):
    amount: int = 0
    length: int = 0
    entry: int = 0
    """Its place among the line pays."""


class _Run(NamedTuple):
    entry: int
    length: int = 0
    factor: Factor = None
    is_named: bool = False
    """It holds one of the entry's own symbols, and not only wilds that stand in."""


class _Reading(NamedTuple):
    runs: tuple[_Run, ...]
    """Those that reach the latest cell."""
    rival: LineWin = LineWin()
    """The best of the runs that have ended."""


class LineNode:
    """A line read up to some reel: what it wins if it stops here, and where each symbol leads."""

    __slots__ = ("_find_next", "amount", "ended", "is_covered", "known", "length", "win")

    def __init__(self, win: LineWin, runs: Sequence[_Run], find_next: Callable[[str], "LineNode"]) -> None:
        self.win = win
        self.amount, self.length, _ = win
        self.ended = not runs
        self.is_covered = any(run.is_named for run in runs)
        """Read from the left, one entry's run covers every cell so far."""
        self.known: dict[str, LineNode] = {}
        """The answers of `after` so far, for loops that cannot afford a call."""
        self._find_next = find_next

    def after(self, symbol: str) -> "LineNode":
        if symbol not in self.known:
            self.known[symbol] = self._find_next(symbol)
        return self.known[symbol]


class LineReader:
    """Its nodes give the win from the left."""

    def __init__(self, game: BaseGame, pays: Sequence[Pay]) -> None:
        self._game = game
        self._pays = pays
        self._matching = [game.matching(pay) for pay in pays]
        self._nodes: Memo[_Reading, LineNode] = Memo(self._node)
        self.start = self._nodes[_Reading(tuple(map(_Run, range(len(pays)))))]

    def _node(self, reading: _Reading) -> LineNode:
        best = self._best(reading.rival, reading.runs)
        return LineNode(best, reading.runs, lambda name: self._nodes[self._read(reading, name)])

    def _read(self, reading: _Reading, name: str) -> _Reading:
        broken = [run for run in reading.runs if name not in self._matching[run.entry]]
        return _Reading(tuple(self._longer(reading.runs, name)), self._best(reading.rival, broken))

    def _longer(self, runs: Sequence[_Run], name: str) -> Iterator[_Run]:
        game, symbol = self._game, self._game.symbols[name]
        for entry, length, factor, is_named in runs:
            if name in self._matching[entry]:
                is_own = symbol.pays_as in self._pays[entry].symbols
                own_factor = cell_factor(game, symbol, standing_in=not is_own)
                yield _Run(entry, length + 1, combined(game, factor, own_factor), is_named or is_own)

    def _best(self, rival: LineWin, runs: Sequence[_Run]) -> LineWin:
        """Of two that pay the same, the longer, and then a symbol's own entry before a mix."""
        wins = [
            LineWin(amount, length, entry)
            for entry, length, factor, is_named in runs
            if is_named and (amount := int(applied(factor, self._pays[entry].table.at(length))))
        ]
        if not wins:
            return rival
        return max(rival, *wins, key=lambda win: (win.amount, win.length, not self._pays[win.entry].mix))


class TailReader(LineReader):
    """It too reads from the left, but its nodes give the win from the right, were the line to end there."""

    def _read(self, reading: _Reading, name: str) -> _Reading:
        so_far = {run.entry: run for run in reading.runs}
        runs = [so_far.get(entry) or _Run(entry) for entry in range(len(self._pays))]
        return _Reading(tuple(self._longer(runs, name)))


def paid_both_ways(left: LineNode, right: LineNode) -> tuple[LineWin, LineWin]:
    """What a whole line wins from each end. A run that covers it is not paid twice."""
    if not left.is_covered:
        return left.win, right.win
    is_right_better = (right.amount, right.length) > (left.amount, left.length)
    return (LineWin(), right.win) if is_right_better else (left.win, LineWin())

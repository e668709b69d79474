"""What the boards of one kind of spin can hold, with no odds. Where it cannot be sure, it says "can"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, takewhile

from py_maths.model.base_game import BaseGame, Pay, PayMode, Strip
from py_maths.model.steps import can_become


class Reach:
    """By default, of a paid spin. `placed` are the `(reel, wild)` pairs that a bonus can lay on the board."""

    def __init__(
        self,
        game: BaseGame,
        reels: Sequence[tuple[str, ...]] | None = None,
        mode: PayMode | None = None,
        placed: Iterable[tuple[int, str]] = (),
    ) -> None:
        strips = list(map(Strip.even, reels)) if reels else game.strips
        self.game = game
        self.pays = game.pays_in(mode)
        self._placed = set(placed)
        self._views = [
            set(compress(strip.views(rows), strip.weights))
            for strip, rows in zip(strips, game.rows, strict=True)
        ]
        self._fates = [
            {name: can_become(game.steps, name, reel) for name in game.symbols} for reel in range(len(strips))
        ]
        by_reel = [set[str]().union(*views) for views in self._views]
        self.stages = [set[str]().union(*by_reel)]
        """The symbols as they land, and after each step."""
        for step in game.steps:
            by_reel = [
                {tile for name in names for tile in can_become((step,), name, reel)}
                for reel, names in enumerate(by_reel)
            ]
            self.stages.append(set[str]().union(*by_reel))
        self.shown = by_reel
        """For each reel, once the steps have run."""
        for reel, wild in self._placed:
            self.shown[reel].add(wild)

    def expansions(self) -> set[tuple[int, str]]:
        symbols = self.game.symbols
        return {
            (reel, name)
            for reel, names in enumerate(self.shown)
            for name in names
            if reel in symbols[name].expands_on
        }

    def most_in_view(self, *symbols: str) -> int:
        return sum(self.most_on_each_reel(*symbols))

    def most_on_each_reel(self, *symbols: str) -> Iterator[int]:
        forms = {name for symbol in symbols for name in self.game.forms_of(symbol)}
        filled = {reel for reel, wild in self._placed | self.expansions() if wild in forms}
        for reel, views in enumerate(self._views):
            hopeful = {name for name, fates in self._fates[reel].items() if forms & fates}
            landing = max(sum(map(hopeful.__contains__, view)) for view in views)
            yield self.game.rows[reel] if reel in filled else landing

    def highest_count(self, pay: Pay) -> int:
        """The most symbols in view, or the longest run, that the entry could be asked to pay."""
        if pay.mode == "scatter":
            return self.most_in_view(pay.symbol)
        symbols = self.game.symbols
        matching = {name for name, each in symbols.items() if each.matches(symbols[pay.symbol])}
        run = list(takewhile(bool, (names & matching for names in self.shown)))
        # Wilds alone make a run of any symbol, except on a line.
        is_named = any(symbols[name].pays_as == pay.symbol for names in run for name in names)
        return len(run) if is_named or pay.mode != "line" else 0

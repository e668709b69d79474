"""What the boards of one kind of spin can hold, with no odds. Where it cannot be sure, it says "can"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, takewhile

from py_maths.model.base_game import AREA_MODES, BaseGame, Pay, PayMode, Strip, View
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
        self._views = [_views_of(game, reel, strip) for reel, strip in enumerate(strips)]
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
            yield max(map(len, views)) if reel in filled else landing

    def highest_count(self, pay: Pay) -> int:
        """The most symbols in view, or the longest run, that the entry could be asked to pay."""
        if pay.mode == "scatter":
            return self.most_in_view(pay.symbol)
        symbols, matching = self.game.symbols, self.game.matching(pay)

        def if_named(count: int, shown: Sequence[set[str]]) -> int:
            """Wilds alone make a win of any symbol, except on a line or in a cluster."""
            is_named = any(symbols[name].pays_as in pay.symbols for names in shown for name in names)
            return count if is_named or pay.mode not in ("line", "cluster") else 0

        if pay.mode in AREA_MODES:
            return if_named(self.most_in_view(*matching), self.shown)
        ends = (
            [self.shown, self.shown[::-1]]
            if pay.mode == "line" and self.game.pays_both_ways
            else [self.shown]
        )
        runs = (list(takewhile(bool, (names & matching for names in shown))) for shown in ends)
        return max(if_named(len(run), run) for run in runs)


def _views_of(game: BaseGame, reel: int, strip: Strip) -> set[View]:
    """A cascade can bring any stop into view, and close up any symbols."""
    heights = [height for height, _ in game.heights_of(reel)]
    if game.cascade:
        return {(name,) * max(heights) for name in strip.symbols}
    return {view for height in heights for view in compress(strip.views(height), strip.weights)}

"""Playing one spin: draw, stuck reels and walkers, steps, expansion, evaluation."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from operator import getitem, mod

from py_maths.core.draws import Choice, Draws
from py_maths.core.money import exact
from py_maths.model.base_game import PayMode, Strip, View, WildReels
from py_maths.model.cascade import Multipliers
from py_maths.model.steps import Step
from py_maths.spin.chains import Chain
from py_maths.spin.column import COUNT_MASK, Column
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.gauges import Gauge
from py_maths.spin.wins import cells_counting_as
from py_maths.symbols import Board, Cell, Grid, Walker, apply_walkers


@dataclass(frozen=True)
class SpinRules:
    """The rules in force for a spin. The defaults are those of a paid spin."""

    multiplier: float | Fraction = 1
    """On every win, scatters included."""
    pay_mode: PayMode | None = None
    """Replaces the mode of every pay entry."""
    reels: tuple[tuple[str, ...], ...] | None = None
    """Other strips, with every stop equally likely."""
    stuck: WildReels = ()
    """Reels that stay filled with a wild."""
    steps: tuple[Step, ...] | None = None
    """In place of the game's."""
    cascade_multipliers: Sequence[float | Fraction] | None = None
    """In place of the game's, if it cascades."""

    def __post_init__(self) -> None:
        # Rules are looked up by their hash, and a designer may well write lists.
        object.__setattr__(self, "reels", self.reels and tuple(map(tuple, self.reels)))
        object.__setattr__(self, "stuck", tuple(map(tuple, self.stuck)))
        object.__setattr__(self, "cascade_multipliers", self.own_multipliers)

    @property
    def own_multipliers(self) -> Multipliers | None:
        return tuple(map(exact, self.cascade_multipliers)) if self.cascade_multipliers else None


@dataclass(slots=True)
class Spin:
    """A spin's outcome. Amounts are in units, before any bonus's multiplier."""

    spinner: "Spinner"
    stops: list[int]
    """As drawn. Where heights vary, each stands for a height and a stop."""
    walkers: Sequence[Walker]
    changes: Sequence[tuple[Step, Grid]]
    """The board after each step that happened."""
    columns: list[Column]
    """Of the last board, which is the one that triggers read."""
    win: int
    scatter_win: int
    winning_lines: int
    counts: int
    chain: Chain | None = None
    """In a game that cascades."""

    @property
    def cascades(self) -> int:
        return len(self.chain.won_boards) if self.chain else 0

    @property
    def first_columns(self) -> list[Column]:
        return self.chain.won_boards[0].columns if self.chain and self.cascades else self.columns

    def count(self, symbol: str) -> int:
        return self.counts >> self.spinner.evaluator.count_shifts[symbol] & COUNT_MASK

    def cells_counting_as(self, symbol: str) -> list[Cell]:
        return cells_counting_as(symbol, self.columns)

    def cells_ever_showing(self, symbol: str) -> list[Cell]:
        """Those that count as the symbol, and those where a step or an expanding wild replaced it."""
        cells = self.cells_counting_as(symbol)
        if not self.changes and not self.expanded():
            return cells
        symbols = self.spinner.evaluator.game.symbols
        shown = {
            (col, row)
            for board in [self.landed(), *(board for _, board in self.changes)]
            for col, column in enumerate(board)
            for row, name in enumerate(column)
            if symbols[name].pays_as == symbol
        }
        return sorted(shown.union(cells))

    def count_ever_showing(self, symbol: str) -> int:
        if self.changes or self.spinner.can_expand:
            return len(self.cells_ever_showing(symbol))
        return self.count(symbol)

    def landed(self) -> Grid:
        """The board before any step."""
        return self.spinner.landed(self.stops, self.walkers)

    def expanded(self) -> WildReels:
        if not self.spinner.can_expand:
            return ()
        return tuple(
            (reel, column.expanded_wild)
            for reel, column in enumerate(self.columns)
            if column.expanded_wild and reel not in self.spinner.stuck
        )


class Spinner:
    """Spins one set of strips, with some reels perhaps stuck."""

    multipliers: Multipliers = (1,)
    """Of its boards in turn."""

    def __init__(
        self, evaluator: Evaluator, strips: Sequence[Strip], steps: tuple[Step, ...] | None = None
    ) -> None:
        self.evaluator = evaluator
        self.stuck: dict[int, str] = {}
        self.origin = self
        """The one that has the same boards, whatever its multipliers."""
        self._unstuck = self
        self._columns_by_stop: list[list[Column]] = []
        self.can_expand = any(symbol.expands_on for symbol in evaluator.game.symbols.values())
        self.steps = evaluator.game.steps if steps is None else steps
        self.strips = strips
        self.reels = [
            _stop_choice(strip, evaluator.game.heights_of(reel)) for reel, strip in enumerate(strips)
        ]
        self._lengths = [len(strip.symbols) for strip in strips]
        self._views = [reel.options for reel in self.reels]

    def with_stuck(self, stuck: WildReels) -> "Spinner":
        """It shares this one's reels, since a bonus may have a thousand sets of stuck reels."""
        spinner = copy(self)
        spinner.stuck, spinner.origin, spinner._columns_by_stop = dict(stuck), spinner, []
        return spinner

    def with_multipliers(self, multipliers: Multipliers) -> "Spinner":
        """They mean nothing without cascades."""
        del multipliers
        return self

    def from_place(self, place: int) -> "Spinner":
        """With its multipliers so many places on, which must leave the last."""
        return self.with_multipliers(self.multipliers[place:]) if place else self

    def ceiling(self) -> int:
        """No spin wins more than this."""
        return self.evaluator.ceiling()

    def spin(self, draws: Draws, walkers: Sequence[Walker] = ()) -> Spin:
        stops = draws.choose_each(self.reels)
        changes: Sequence[tuple[Step, Grid]] = ()
        if self.steps or walkers:
            board = self.landed(stops, walkers)
            changes = self._run_steps(board, walkers, draws)
            board = changes[-1][1] if changes else board
            columns = list(map(getitem, self.evaluator.columns, map(tuple, board)))
        else:
            columns = [*map(getitem, self._columns_by_stop or self._compile_stops(), stops)]
        win, scatter_win, winning_lines, counts, _ = self.evaluator.evaluate(columns)
        return Spin(self, stops, walkers, changes, columns, win, scatter_win, winning_lines, counts)

    def landed(self, stops: Sequence[int], walkers: Sequence[Walker]) -> Grid:
        return self._covered(list(map(getitem, self._views, stops)), walkers)

    def strip_stops(self, stops: Sequence[int]) -> list[int]:
        """Where drawn stops lie on their strips, whatever the heights."""
        return list(map(mod, stops, self._lengths))

    def stuck_over(self, reel: int, view: View) -> View:
        return (self.stuck[reel],) * len(view) if reel in self.stuck else view

    def most_on(self, reel: int, gauge: Gauge) -> int:
        """The most that the reel can land."""
        columns, weights = (self._columns_by_stop or self._compile_stops())[reel], self.reels[reel].weights
        return max(gauge.on_reel(reel, columns[stop]) for stop, weight in enumerate(weights) if weight)

    def _compile_stops(self) -> list[list[Column]]:
        """On first use, since pricing never needs it. A `cached_property` would slow every attribute."""
        self._columns_by_stop = [self._columns_of(reel) for reel in range(len(self.reels))]
        return self._columns_by_stop

    def _columns_of(self, reel: int) -> list[Column]:
        columns, views = self.evaluator.columns[reel], self._views[reel]
        if self._unstuck is not self and reel not in self.stuck:
            return (self._unstuck._columns_by_stop or self._unstuck._compile_stops())[reel]
        return [columns[self.stuck_over(reel, view)] for view in views]

    def _run_steps(self, board: Grid, walkers: Sequence[Walker], draws: Draws) -> list[tuple[Step, Grid]]:
        changes = []
        for step in self.steps:
            if step.happens is None or step.happens.draw(draws):
                board = step.apply(board, draws)
                if walkers or self.stuck:
                    board = self._covered(board, walkers)
                changes.append((step, board))
        return changes

    def _covered(self, board: Board, walkers: Sequence[Walker]) -> Grid:
        if self.stuck:
            board = [self.stuck_over(reel, tuple(view)) for reel, view in enumerate(board)]
        return apply_walkers(board, walkers)


def _stop_choice(strip: Strip, heights: list[tuple[int, int]]) -> Choice[View]:
    """One draw gives both the height and the stop, so the odds of a reel need know nothing of heights."""
    views = [view for height, _ in heights for view in strip.views(height)]
    return Choice("stop", views, [of_height * weight for _, of_height in heights for weight in strip.weights])

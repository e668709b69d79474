"""Playing one spin: draw, stuck reels and walkers, steps, expansion, evaluation."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from operator import getitem

from py_maths.core.draws import Choice, Draws
from py_maths.model.base_game import PayMode, Strip, View, WildReels
from py_maths.model.steps import Step
from py_maths.spin.evaluator import COUNT_MASK, Column, Evaluator
from py_maths.spin.gauges import Gauge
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

    def __post_init__(self) -> None:
        # Rules are looked up by their hash, and a designer may well write lists.
        object.__setattr__(self, "reels", self.reels and tuple(map(tuple, self.reels)))
        object.__setattr__(self, "stuck", tuple(map(tuple, self.stuck)))


@dataclass(slots=True)
class Spin:
    """A spin's outcome. Amounts are in units, before any bonus's multiplier."""

    spinner: "Spinner"
    stops: list[int]
    walkers: Sequence[Walker]
    changes: Sequence[tuple[Step, Grid]]
    """The board after each step that happened."""
    columns: list[Column]
    win: int
    scatter_win: int
    winning_lines: int
    counts: int

    def count(self, symbol: str) -> int:
        return self.counts >> self.spinner.evaluator.count_shifts[symbol] & COUNT_MASK

    def cells_counting_as(self, symbol: str) -> list[Cell]:
        return [
            (col, row)
            for col, column in enumerate(self.columns)
            if symbol in column.counted
            for row, name in enumerate(column.counted)
            if name == symbol
        ]

    def counted_at(self, cell: Cell) -> str:
        col, row = cell
        return self.columns[col].counted[row]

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

    def __init__(
        self, evaluator: Evaluator, strips: Sequence[Strip], steps: tuple[Step, ...] | None = None
    ) -> None:
        self.evaluator = evaluator
        self.stuck: dict[int, str] = {}
        self._unstuck = self
        self._columns_by_stop: list[list[Column]] = []
        self.can_expand = any(symbol.expands_on for symbol in evaluator.game.symbols.values())
        self.steps = evaluator.game.steps if steps is None else steps
        self.reels = [
            Choice("stop", strip.views(rows), strip.weights)
            for strip, rows in zip(strips, evaluator.game.rows, strict=True)
        ]
        self._views = [reel.options for reel in self.reels]

    def with_stuck(self, stuck: WildReels) -> "Spinner":
        """It shares this one's reels, since a bonus may have a thousand sets of stuck reels."""
        spinner = copy(self)
        spinner.stuck, spinner._columns_by_stop = dict(stuck), []
        return spinner

    def spin(self, draws: Draws, walkers: Sequence[Walker] = ()) -> Spin:
        stops = draws.choose_each(self.reels)
        changes: Sequence[tuple[Step, Grid]] = ()
        if self.steps or walkers:
            board = self.landed(stops, walkers)
            changes = self._run_steps(board, walkers, draws)
            board = changes[-1][1] if changes else board
            columns = list(map(getitem, self.evaluator.columns, map(tuple, board)))
        else:
            columns = list(map(getitem, self._columns_by_stop or self._compile_stops(), stops))
        win, scatter_win, winning_lines, counts = self.evaluator.evaluate(columns)
        return Spin(self, stops, walkers, changes, columns, win, scatter_win, winning_lines, counts)

    def landed(self, stops: Sequence[int], walkers: Sequence[Walker]) -> Grid:
        return self._covered(list(map(getitem, self._views, stops)), walkers)

    def stuck_view(self, reel: int) -> View | None:
        return (self.stuck[reel],) * self.evaluator.game.rows[reel] if reel in self.stuck else None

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
        if stuck := self.stuck_view(reel):
            return [columns[stuck]] * len(views)
        if self._unstuck is not self:
            return (self._unstuck._columns_by_stop or self._unstuck._compile_stops())[reel]
        return [columns[view] for view in views]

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
            board = [self.stuck_view(reel) or view for reel, view in enumerate(board)]
        return apply_walkers(board, walkers)

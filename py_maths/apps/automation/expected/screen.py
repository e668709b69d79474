"""The base game, under each bonus that is open."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from py_maths.core.json_data import Json


def place_of(cell: Json) -> tuple[int, int]:
    """It orders cells column by column."""
    return cell["col"], cell["row"]


@dataclass(frozen=True)
class ExpectedBoard:
    grid: list[list[str]] = field(default_factory=list)
    coins: list[Json] = field(default_factory=list)
    stuck_reels: frozenset[int] = frozenset()
    bombs: list[Json] = field(default_factory=list)
    ways: int | None = None
    """Only with variable rows."""

    @property
    def rows(self) -> list[int]:
        return [len(column) for column in self.grid]

    def with_symbol(self, cells: Iterable[Json], name: str) -> "ExpectedBoard":
        """A cell's own `symbol` stands over `name`. Any value that the cells had is gone."""
        names = {place_of(cell): cell.get("symbol", name) for cell in cells}
        grid = [
            [names.get((col, row), old) for row, old in enumerate(column)]
            for col, column in enumerate(self.grid)
        ]
        return replace(self, grid=grid, coins=[coin for coin in self.coins if place_of(coin) not in names])


@dataclass
class ExpectedScene:
    board: ExpectedBoard
    opening: Json = field(default_factory=dict)
    """The event that opened it."""
    readings: Json = field(default_factory=dict)
    """Its own part of `slot.screen()`."""
    covered: ExpectedBoard | None = None
    """The real board, while another stands in for it."""


class ExpectedScreen:
    def __init__(self) -> None:
        self.scenes = [ExpectedScene(ExpectedBoard())]
        self._leftover: ExpectedBoard | None = None
        self._board_returns = False

    @property
    def top(self) -> ExpectedScene:
        return self.scenes[-1]

    def change_board(self, event: Json) -> None:
        self.top.board = replace(self.top.board, grid=event["grid"], coins=event["coins"])

    def await_bonus(self, trigger: Json) -> None:
        """Each bonus starts from the board that triggered it, whatever an earlier one left."""
        self._leftover = None
        if len(self.scenes) == 1:
            self._board_returns = trigger.get("board_returns", False)

    def open_bonus(self, event: Json, **readings: object) -> None:
        self.scenes.append(ExpectedScene(self.top.board, event, readings))

    def close_bonus(self, _event: Json) -> None:
        """A bonus gets its own board back. The base game is left the last one, if that fits its frame."""
        last = self.scenes.pop().board
        fits = last.ways is not None or last.rows == self.top.board.rows
        if len(self.scenes) == 1 and fits and not self._board_returns:
            self._leftover = replace(last, stuck_reels=frozenset())

    def readings(self) -> Json:
        board = self._leftover or self.top.board
        return {
            "grid": board.grid,
            "heights": board.rows,
            "ways": board.ways,
            "coins": sorted(board.coins, key=place_of),
            "bombs": sorted(board.bombs, key=place_of),
            "stuckReels": sorted(board.stuck_reels),
            **{name: value for scene in self.scenes for name, value in scene.readings.items()},
        }


Rules = Mapping[str, Callable[[ExpectedScreen, Json], None]]
"""For each type of event, what it does to the screen."""


def no_change(_screen: ExpectedScreen, _event: Json) -> None:
    """For an event that moves only the win, or nothing."""

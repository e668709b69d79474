"""The events of any round."""

from dataclasses import replace

from py_maths.apps.automation.expected.cascades import chain_at
from py_maths.apps.automation.expected.screen import ExpectedBoard, ExpectedScreen, Rules, no_change, place_of
from py_maths.core.json_data import Json


def _spin(screen: ExpectedScreen, event: Json) -> None:
    stuck, bombs = frozenset(event["stuck_reels"]), event.get("bombs", [])
    screen.top.board = ExpectedBoard(event["grid"], event["coins"], stuck, bombs, event.get("ways"))
    if "cascade_multiplier" in event:
        screen.top.readings |= chain_at(event["cascade_multiplier"])
    screen.top.readings["walkers"] = sorted(event["walkers"], key=place_of)


def _expand(screen: ExpectedScreen, event: Json) -> None:
    screen.change_board(event)
    if event["sticks"]:
        stuck = screen.top.board.stuck_reels | {cell["col"] for cell in event["cells"]}
        screen.top.board = replace(screen.top.board, stuck_reels=stuck)


def _fill(screen: ExpectedScreen, event: Json) -> None:
    screen.top.covered = screen.top.board
    screen.change_board(event)


def _wins(screen: ExpectedScreen, event: Json) -> None:
    """A fill lasts for one payment."""
    scene = screen.top
    scene.board, scene.covered = scene.covered or scene.board, None
    if "spin_win" in event:
        scene.readings["spinWin"] = event["spin_win"]


AT_REST: Json = {"spinningReels": []}
RULES: Rules = {
    "spin": _spin,
    **dict.fromkeys(("reveal", "transform", "upgrade", "giant"), ExpectedScreen.change_board),
    "expand": _expand,
    "fill": _fill,
    "wins": _wins,
    "trigger": ExpectedScreen.await_bonus,
    "round_end": no_change,
}

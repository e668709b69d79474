"""The events of a spin that cascades."""

from dataclasses import replace

from py_maths.apps.automation.expected.screen import ExpectedScreen, Rules
from py_maths.core.json_data import Json


def chain_at(multiplier: float) -> Json:
    """The readings of a spin that has not yet won."""
    return {"multiplier": multiplier, "spinWin": 0, "bombFactor": 1}


def _cascade(screen: ExpectedScreen, event: Json) -> None:
    screen.top.board = replace(screen.top.board, grid=event["grid"], bombs=event["bombs"])
    screen.top.readings["multiplier"] = event["multiplier"]


def _bombs(screen: ExpectedScreen, event: Json) -> None:
    screen.top.readings |= {"spinWin": event["spin_win"], "bombFactor": event["factor"]}


AT_REST: Json = {"multiplier": None, "spinWin": None, "bombFactor": None}
RULES: Rules = {"cascade": _cascade, "bombs": _bombs}

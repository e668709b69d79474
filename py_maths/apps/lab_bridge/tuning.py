"""Tuning a draft."""

from py_maths.apps import bridge
from py_maths.apps.lab_bridge.page import tell_page
from py_maths.generation import generate


def _tune(game: str, rtp: float | None, change: list[str] | None = None) -> str:
    return generate(
        game,
        rtp=rtp,
        change=change,
        on_progress=lambda tried, near: tell_page({"tried": tried, "rtp": near}),
    )


METHODS: bridge.Methods = {"tune": _tune}

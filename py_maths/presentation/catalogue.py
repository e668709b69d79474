"""The games that a site offers, described ahead of time so that the page can draw before Python loads."""

from typing import NotRequired, TypedDict

from py_maths.loading.games import parse_game
from py_maths.loading.text import SHELVES, SHIPPED_GAMES, Shelf, game_text
from py_maths.presentation.view import GameView, view_of
from py_maths.pricing.sheet import Volatility, par_sheet


class Summary(TypedDict):
    rtp: float
    sigma: float
    volatility: Volatility
    hit_rate: float
    mode_rtps: dict[str, float]
    """By the name of each mode but the base."""
    is_exact: bool
    """False if any of those returns rests on a simulation."""


class CatalogueEntry(TypedDict):
    """A game that the site offers."""

    id: str
    text: str
    """The game file's text."""
    view: GameView
    summary: Summary | None
    """Null for a user's own game, whose RTP is asked of the maths when needed."""
    shelf: NotRequired[Shelf]
    """Of a shipped game."""


def entry(game_id: str, text: str) -> CatalogueEntry:
    """With no summary, since pricing a user's game could delay its first spin."""
    return {"id": game_id, "text": text, "view": view_of(parse_game(text)), "summary": None}


def shipped_entries() -> list[CatalogueEntry]:
    texts = {name: game_text(name) for name in SHIPPED_GAMES}
    return [
        {**entry(name, text), "summary": _summary(text), "shelf": SHELVES[name]}
        for name, text in texts.items()
    ]


def _summary(text: str) -> Summary:
    sheet = par_sheet(parse_game(text), brief=True)
    return Summary(
        rtp=sheet["rtp"],
        sigma=sheet["sigma"],
        volatility=sheet["volatility"],
        hit_rate=sheet["base"]["hit_rate"],
        mode_rtps={name: mode["rtp"] for name, mode in sheet.get("modes", {}).items()},
        is_exact=not any(path.endswith("rtp") for path in sheet["estimated"]),
    )

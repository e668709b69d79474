"""The games that a site offers, described ahead of time so that the page can draw before Python loads."""

from py_maths.core.json_data import Json
from py_maths.loading.games import parse_game
from py_maths.loading.text import SHIPPED_GAMES, game_text
from py_maths.presentation.view import view_of
from py_maths.pricing.sheet import par_sheet


def entry(game_id: str, text: str) -> Json:
    """With no summary, since pricing a user's game could delay its first spin."""
    return {"id": game_id, "text": text, "view": view_of(parse_game(text)), "summary": None}


def shipped_entries() -> list[Json]:
    texts = {name: game_text(name) for name in SHIPPED_GAMES}
    return [{**entry(name, text), "summary": _summary(text)} for name, text in texts.items()]


def _summary(text: str) -> Json:
    sheet = par_sheet(parse_game(text))
    return {key: sheet[key] for key in ("rtp", "sigma", "volatility")} | {
        "hit_rate": sheet["base"]["hit_rate"]
    }

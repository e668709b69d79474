"""What the editors ask of the maths."""

from base64 import b64decode

from py_maths.apps import bridge
from py_maths.apps.bridge import PLAYER_METHODS, cached_game
from py_maths.core.errors import Place
from py_maths.core.json_data import Json
from py_maths.loading.idle import idle_settings
from py_maths.loading.places import reel_words
from py_maths.loading.spreadsheets.paytable import with_pasted_pays
from py_maths.loading.spreadsheets.strips import with_pasted_strips, with_strips


def finding(message: str, place: Place | None) -> Json:
    words = reel_words(place or ())
    return bridge.finding(f"{words}, at {message}" if words else message, place)


def _warnings(game: str) -> list[Json]:
    return [finding(str(setting), setting.place) for setting in idle_settings(cached_game(game))]


def _with_strips(game: str, data: str, name: str, bonus: str | None = None) -> str:
    return with_strips(game, b64decode(data), name, bonus)


METHODS: bridge.Methods = {
    "describe": PLAYER_METHODS["describe"],
    "warnings": _warnings,
    "with_strips": _with_strips,
    "with_pasted_strips": with_pasted_strips,
    "with_pasted_pays": lambda game, cells: with_pasted_pays(game, cells)._asdict(),
}

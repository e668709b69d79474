"""The files that the lab offers. Bytes go to the page as base64."""

import json
from base64 import b64encode

from py_maths.apps import bridge
from py_maths.apps.bridge import PLAYER_METHODS
from py_maths.reports.game_sheet import game_sheet
from py_maths.reports.par_files import par_file


def _sheet_file(figures: str, game: str, suffix: str) -> str:
    return b64encode(par_file(json.loads(figures), game, suffix)).decode()


def _game_sheet(figures: str, game: str, poster: str, pictures: dict[str, str]) -> str:
    return game_sheet(json.loads(figures), PLAYER_METHODS["describe"](game), poster, pictures)


METHODS: bridge.Methods = {"sheet_file": _sheet_file, "game_sheet": _game_sheet}

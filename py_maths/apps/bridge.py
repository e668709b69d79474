"""The way in from the browser: JSON text in, JSON text out. A game is always given as its file's text."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from py_maths.core.errors import GameFileError, InputError, PhrasedError, Place
from py_maths.core.json_data import Json
from py_maths.core.seeds import next_seed
from py_maths.loading.games import parse_game
from py_maths.loading.text import parsed
from py_maths.presentation.quote import quote
from py_maths.presentation.records import play_round, replay_round
from py_maths.presentation.view import view_of
from py_maths.round.game import Game
from py_maths.skins.files import manifest_among
from py_maths.skins.manifest import read_manifest
from py_maths.skins.sheet import SkinSheet, skin_sheet

Methods = Mapping[str, Callable[..., Any]]

cached_game: Callable[[str], Game] = lru_cache(maxsize=8)(parse_game)


@lru_cache(maxsize=8)
def _rtp(game: str, lines: int | None = None) -> Json:
    """It is kept, since with a cap it takes seconds."""
    # The player fetches this module only when it is asked for a price.
    from py_maths.pricing.sheet import mode_returns

    split = mode_returns(cached_game(game), lines=lines)
    estimated = split["estimated"]
    modes = {
        name: {"rtp": mode["rtp"], "exact": f"modes.{name}.rtp" not in estimated}
        for name, mode in split.get("modes", {}).items()
    }
    return {"rtp": split["rtp"], "exact": "rtp" not in estimated, "modes": modes}


def _match_skin(
    game: str, sizes: dict[str, int], manifest: list[int] | None = None, game_id: str | None = None
) -> SkinSheet:
    data = None if manifest is None else bytes(manifest)
    return skin_sheet(cached_game(game), sizes, read_manifest(data, parsed(game)), game_id)


PLAYER_METHODS: Methods = {
    "describe": lambda game: view_of(cached_game(game)),
    "quote": lambda game, **stake: quote(cached_game(game), **stake),
    "rtp": _rtp,
    "play": lambda game, **options: play_round(cached_game(game), **options),
    "replay": lambda game, **options: replay_round(cached_game(game), **options),
    "next_seed": lambda seed: str(next_seed(seed)),
    "find_manifest": manifest_among,
    "match_skin": _match_skin,
}


def finding(message: str, place: Place | None) -> Json:
    return {"message": message, "place": place}


def call(
    request: str, methods: Methods = PLAYER_METHODS, worded: Callable[[str, Place | None], Json] = finding
) -> str:
    """Answers `{method, params}` with `{result}`, or with `{error}` if the input is refused."""
    message = json.loads(request)
    try:
        return json.dumps({"result": methods[message["method"]](**message["params"])})
    except InputError as error:
        place = error.place if isinstance(error, GameFileError) else None
        phrase = {"phrase": error.phrase} if isinstance(error, PhrasedError) else {}
        return json.dumps({"error": worded(str(error), place) | phrase})

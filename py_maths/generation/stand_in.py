"""What the search prices in place of a game with cascades or clusters, whose own price takes far too long.

It is the first board alone, with clusters counted anywhere.
"""

from dataclasses import replace

from py_maths.core.json_data import Json
from py_maths.loading.games import unchecked_game
from py_maths.model.file_part import FilePart
from py_maths.round.game import Game

_CASCADE_KEYS = ("cascade", "max_win", "modes", "bomb", "cascade_multipliers", "keep_multiplier")


def needs_stand_in(file: FilePart) -> bool:
    bonuses = file.value.get("bonuses", {}).values()
    modes = [*(pay["mode"] for pay in file.value["pays"]), *(bonus.get("pay_mode") for bonus in bonuses)]
    return "cascade" in file or "cluster" in modes


def searched_game(file: FilePart) -> Game:
    """The game itself, or its stand-in if it needs one."""
    real = unchecked_game(file)
    if not needs_stand_in(file):
        return real
    game = unchecked_game(replace(file, value=_stand_in(file.value, real)))
    return replace(game, base=replace(game.base, bombs=real.base.bombs))


def _stand_in(document: Json, game: Game) -> Json:
    def plain(part: Json) -> Json:
        kept = {key: value for key, value in part.items() if key not in _CASCADE_KEYS}
        if kept.get("retrigger") == "any_win":
            kept["retrigger"] = "none"  # The chance of a win costs too much, and scaling makes up for it.
        return {**kept, "pay_mode": "anywhere"} if kept.get("pay_mode") == "cluster" else kept

    # A cluster needs more than the usual number of its symbol in view, by about its own size.
    usual = sum(game.base.rows) // max(2, len(game.base.pays)) - 1
    anywhere = {pay.symbol for pay in game.base.pays if pay.mode == "anywhere"}
    pays = [
        {
            **pay,
            "mode": "anywhere",
            "pay": {str(int(size) + usual): each for size, each in pay["pay"].items()},
        }
        if pay["mode"] == "cluster"
        else pay
        for pay in document["pays"]
        if pay["mode"] != "cluster" or pay["symbol"] not in anywhere
    ]
    groups = {
        key: {name: plain(own) for name, own in document.get(key, {}).items()}
        for key in ("symbols", "bonuses")
    }
    return {**plain(document), **groups, "pays": pays}

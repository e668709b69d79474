"""The ways to get a `Game`."""

import json
from dataclasses import replace
from hashlib import sha256
from os import PathLike

from py_maths.bonuses.registry import KINDS
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.loading.base_game import read_base_game
from py_maths.loading.checks import check_game
from py_maths.loading.collects import with_collects
from py_maths.loading.modes import read_modes
from py_maths.loading.shape import check_shape
from py_maths.loading.target import read_target
from py_maths.loading.text import game_text, parsed
from py_maths.model.base_game import BaseGame
from py_maths.model.file_part import FilePart
from py_maths.odds.budget import TooLargeError
from py_maths.round.bonus import Bonus, linked
from py_maths.round.game import Game

_NOT_MATHS = ("$schema", "name", "theme", "target")
_HASH_DIGITS = 16


def load_game(source: str | PathLike[str]) -> Game:
    """A shipped game, by name, or a game file."""
    return parse_game(game_text(source))


def parse_game(text: str) -> Game:
    """The game in a game file's text."""
    game = unchecked_game(checked_file(text))
    check_game(game)
    return game


def with_bonus(game: Game, bonus: Bonus) -> Game:
    """The game with one more bonus, played last; or with this one in place of its namesake."""
    identity = [game.hash, bonus.name, type(bonus).__qualname__]
    extended = replace(game, hash=_digest(identity), bonuses=linked([*game.bonuses, bonus]))
    try:
        check_game(extended)
    except TooLargeError:
        raise InputError(f"The bonus {bonus.name!r} has too many states to list. Give it fewer.") from None
    return extended


def checked_file(text: str) -> FilePart:
    document = parsed(text)
    check_shape(document)
    file = FilePart(document, document["symbols"])
    read_target(file)
    for name, entry in file.get("theme", {}).get("symbols", {}).items():
        entry.known_symbol(name)
    return file


def unchecked_game(file: FilePart) -> Game:
    """Without the checks that cost some pricing."""
    base = read_base_game(file)
    bonuses = _read_bonuses(file, base)
    return Game(
        name=file.value["name"],
        hash=_maths_hash(file.value),
        base=with_collects(base, file["pays"], bonuses),
        bonuses=bonuses,
        theme=file.value.get("theme", {}),
        max_win=file["max_win"].number() if "max_win" in file else None,
        modes=read_modes(file, base),
    )


def _read_bonuses(file: FilePart, base: BaseGame) -> tuple[Bonus, ...]:
    entries = file.get("bonuses", {}).items()
    return linked(KINDS[entry.value["kind"]].read(name, entry, base) for name, entry in entries)


def _maths_hash(document: Json) -> str:
    maths = {key: value for key, value in document.items() if key not in _NOT_MATHS}
    # Bonuses play in file order, which sorting the keys would lose.
    return _digest({**maths, "bonuses": list(document.get("bonuses", {}).items())})


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:_HASH_DIGITS]

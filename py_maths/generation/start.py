"""The game file that tuning starts from."""

from dataclasses import replace
from math import fsum, inf

from py_maths.core.errors import GameFileError
from py_maths.generation.first_counts import with_first_counts
from py_maths.generation.sketch import Sketcher
from py_maths.generation.stand_in import needs_stand_in
from py_maths.loading.checks import check_rules
from py_maths.loading.games import unchecked_game
from py_maths.loading.target import read_target
from py_maths.model.file_part import FilePart
from py_maths.round.game import Game

_DILUTIONS = (1, 1.25, 1.5, 2, 2.5, 3, 4)
_NEAR_ENOUGH = 1.1
_FAR_TOO_HIGH = 1.6


def starting_point(file: FilePart, rtp: float) -> FilePart:
    if "strips" not in read_target(file).change:
        if not _has_strips(file):
            raise GameFileError(
                ("target", "change"), 'the game has no strips yet. Add "strips" to what may change.'
            )
        check_rules(unchecked_game(file))
        return file
    start = _with_some_strips(file, rtp)
    check_rules(game := unchecked_game(start))
    return _with_own_strips_in_modes(start, game)


def _has_strips(file: FilePart) -> bool:
    return "reels" in file or "reel_counts" in file


def _with_some_strips(file: FilePart, rtp: float) -> FilePart:
    """With only a target, ordinary symbols are added in bulk while the special ones pay too much.

    The search would take dozens of rounds to do the same, a stop at a time.
    """
    if "reels" in file:
        return file
    if _has_strips(file) or needs_stand_in(file):
        return with_first_counts(file, 1)
    shortest_in_reach = None
    for dilution in _DILUTIONS:
        start = with_first_counts(file, dilution)
        ratio = _rough_rtp(unchecked_game(start)) / rtp
        if ratio < _NEAR_ENOUGH:
            return start
        if ratio < _FAR_TOO_HIGH and shortest_in_reach is None:
            shortest_in_reach = start
    return start if shortest_in_reach is None else shortest_in_reach


def _rough_rtp(game: Game) -> float:
    check_rules(game)
    sketch = Sketcher(bounds=(), optional=()).sketch(game, game.machine(), {})
    return fsum(sketch.returns) if sketch else inf


def _with_own_strips_in_modes(file: FilePart, game: Game) -> FilePart:
    """A mode that only weights the base strips keeps those strips, since its weights would fit no others."""
    modes = {
        mode.name: {
            **file.value["modes"][mode.name],
            **({"reels": list(map(list, mode.reels))} if mode.reels else {}),
        }
        for mode in game.modes
    }
    return replace(file, value={**file.value, "modes": modes}) if modes else file

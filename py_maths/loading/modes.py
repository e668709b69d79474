"""Reading a game file's `modes`."""

from py_maths.core.errors import quoted, suggestion
from py_maths.loading.base_game import weighted_strips
from py_maths.model.base_game import BaseGame, Strip
from py_maths.model.file_part import FilePart
from py_maths.model.modes import BASE_MODE, Mode


def read_modes(file: FilePart, game: BaseGame) -> tuple[Mode, ...]:
    modes = []
    for name, entry in file.get("modes", {}).items():
        if name == BASE_MODE.name:
            raise entry.fault("this is the name of the ordinary round, which is not listed. Rename it.")
        bonus, bonuses = entry.get("bonus", None), file.value.get("bonuses", {})
        if bonus.value is not None and bonus.value not in bonuses:
            raise bonus.fault(
                f"{quoted(bonus.value)} is not in `bonuses`. {suggestion(bonus.value, bonuses)}"
            )
        modes.append(Mode(name, entry["cost"].number(), bonus.value, _read_strips(entry, game)))
    return tuple(modes)


def _read_strips(entry: FilePart, game: BaseGame) -> tuple[Strip, ...] | None:
    if "reels" in entry:
        entry["reels"].check_one_each(len(game.rows), "reel")
        return weighted_strips(entry, entry["reels"].strips())
    if "reel_weights" in entry:
        return weighted_strips(entry, tuple(strip.symbols for strip in game.strips))
    return None

"""Reading a list of steps, which a game and its free spins can each have."""

from py_maths.core.draws import by_chance
from py_maths.model.file_part import FilePart
from py_maths.model.steps import GiantStep, RevealStep, Step, TransformStep, UpgradeStep


def read_steps(part: FilePart, reels: int) -> tuple[Step, ...]:
    return tuple(_read_step(entry, reels) for entry in part)


def _read_step(entry: FilePart, reels: int) -> Step:
    chance = entry.get("chance", 1).number()
    happens = None if chance == 1 else by_chance("step", chance)
    match entry.value["kind"]:
        case "reveal":
            choice = entry["weights"].symbol_choice("reveal")
            return RevealStep(happens, entry["symbol"].symbol(), choice, entry.value.get("shared", True))
        case "transform":
            return TransformStep(happens, entry["from"].symbol(), entry["to"].symbol())
        case "giant":
            return GiantStep(
                happens, _read_adjacent(entry["reels"], reels), entry["weights"].symbol_choice("giant")
            )
        case _:
            return UpgradeStep(happens, tuple(rung.symbol() for rung in entry["ladder"]))


def _read_adjacent(part: FilePart, reels: int) -> tuple[int, ...]:
    first, last = min(part.value), max(part.value)
    if last >= reels:
        raise part.fault(f"names a reel past the last. Here the first reel is 0 and the last {reels - 1}.")
    if last - first >= len(part.value):
        raise part.fault(f"a giant fills adjacent reels. Name every one from {first} to {last}.")
    return tuple(range(first, last + 1))

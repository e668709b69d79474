"""Walking wilds, set out for a test lab."""

from collections.abc import Iterator

from py_maths.bonuses.specification import Key, Specification
from py_maths.core.json_data import Json


def _rules(part: Json) -> Iterator[str]:
    step = part.get("step", -1)
    yield "Each wild that counts towards the trigger becomes a walker."
    yield (
        f"1. Every walker moves {abs(step)} reel{'s' * (abs(step) > 1)} to the "
        f"{'left' if step < 0 else 'right'}, in its own row or, on a shorter reel, the lowest. Walkers that "
        "meet become one, and any that pass the edge go. If none is left, the bonus ends."
    )
    yield (
        "2. The base strips respin free of charge. The walkers cover their cells before any steps run, and "
        "no step touches them. The board is paid as a paid spin's is, but starts no bonus."
    )
    yield "3. Any more of that wild on the counted board become walkers. Then back to 1."


SPECIFICATION = Specification(
    {"step": Key("Step", "The reels that a walker moves: -1 is one to the left.")}, _rules
)

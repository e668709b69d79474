"""A pick bonus, set out for a test lab."""

from collections.abc import Iterator

from py_maths.bonuses.specification import Key, Specification
from py_maths.core.json_data import Json


def _rules(part: Json) -> Iterator[str]:
    yield (
        f"Its {len(part['prizes'])} prizes, in total bets, are shuffled evenly into boxes. The player opens "
        f"{part['picks']} different boxes and wins their sum. No choice changes the odds."
    )


SPECIFICATION = Specification(
    {"prizes": Key("Prizes", "In total bets.", "Box", "Prize"), "picks": Key("Picks", "The boxes opened.")},
    _rules,
)

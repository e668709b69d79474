"""Comparing today's results with a release's. A later release may add fields, and nothing else."""

import json
import lzma
from pathlib import Path

RELEASED = Path(__file__).parent / "released"


def released_games():
    """For each game that release 1.0.0 shipped, its `hash`, its PAR `sheet` and some seeded `rounds`."""
    return json.loads(lzma.decompress((RELEASED / "shipped-games-1.json.xz").read_bytes()))


def as_released(value, released):
    """The value without the fields that the released one lacks."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {key: as_released(item, released[key]) for key, item in value.items() if key in released}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(as_released, value, released))
    return value

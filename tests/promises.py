"""Comparing today's results with a release's. A later release may add fields, and nothing else."""

import json
import lzma
from pathlib import Path

RELEASED = Path(__file__).parent / "released"


def sample(name):
    data = (RELEASED / name).read_bytes()
    return json.loads(lzma.decompress(data) if name.endswith(".xz") else data)


def released_games():
    """For each game that release 1.0.0 shipped, its `hash`, its PAR `sheet` and some seeded `rounds`."""
    return sample("shipped-games-1.json.xz")


def as_released(value, released):
    """The value without the fields that the released one lacks."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {key: as_released(item, released[key]) for key, item in value.items() if key in released}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(as_released, value, released))
    return value


def key_paths(value, path=""):
    """Each key at any depth, as a dotted path in which a list's items share their list's name."""
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, path)}
    if isinstance(value, dict):
        inner = (key_paths(item, f"{path}{key}.") | {path + key} for key, item in value.items())
        return set().union(*inner)
    return set()

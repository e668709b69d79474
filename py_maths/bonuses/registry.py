"""Every kind of bonus that a game file can have."""

from importlib import import_module

from py_maths.bonuses.kind import Kind

_FOLDERS = (
    "hold_and_win",
    "free_spins",
    "pick",
    "walking_wilds",
)

KINDS: dict[str, Kind] = {name: import_module(f"{__package__}.{name}").KIND for name in _FOLDERS}

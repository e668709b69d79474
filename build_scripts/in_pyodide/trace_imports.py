"""OUTPUT GAME MICROPIP WHEEL…: lists what the player needs of the standard library and the wheels."""

import importlib
import json
import re
import sys
import zipfile
from importlib.machinery import ModuleSpec
from pathlib import Path

# Python imports these from C, at the moment of need.
IMPORTED_LATE = ("encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "encodings.unicode_escape")


def import_all(wheel: str) -> None:
    """The bridge imports some modules only when a call needs them, so one call does not show them all."""
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if name.endswith(".pyc"):
                importlib.import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def exercise(game: str) -> None:
    """Reaches the imports that the standard library makes inside its functions."""
    bridge = importlib.import_module("py_maths.apps.bridge")
    for method in ("describe", "play", "rtp"):
        for text in (game, "{}", "not JSON"):
            bridge.call(json.dumps({"method": method, "params": {"game": text}}))


async def main() -> None:
    output, game, micropip_wheel, *wheels = sys.argv[1:]
    sys.path.append(micropip_wheel)
    await importlib.import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    import_all(wheels[-1])
    exercise(Path(game).read_text("utf-8"))
    for name in IMPORTED_LATE:
        importlib.import_module(name)
    # A module that is frozen into Python has a `__file__` too, but not as its origin.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (str(spec.origin) for spec in specs if isinstance(spec, ModuleSpec))
    in_archives = (re.search(r"(?:\.zip|\.whl|site-packages)/(.+)", origin) for origin in origins)
    Path(output).write_text(json.dumps(sorted(found[1] for found in in_archives if found)))

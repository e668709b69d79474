"""Pyodide's own files, and the zip archives that it loads: its standard library and wheels."""

import json
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from build_scripts.project import WEB

PYODIDE = WEB / "node_modules" / "pyodide"
STDLIB = "python_stdlib.zip"
SUPPLEMENT = "pricing.zip"


def stock_lock() -> dict[str, Any]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes()))


def wheel_of(package: str, directory: Path) -> Path:
    (wheel,) = directory.glob(f"{package}-*.whl")
    return wheel


def copy_archive(
    source: Path,
    directory: Path,
    keep: Callable[[str], bool] | None = None,
    replace: Mapping[str, str] | None = None,
) -> Path:
    gather(directory / source.name, [source], keep, replace)
    return directory / source.name


def gather(
    target: Path,
    sources: Iterable[Path],
    keep: Callable[[str], bool] | None = None,
    replace: Mapping[str, str] | None = None,
) -> None:
    """It is not deflated: a host's brotli does better on the whole, and Python has less to undo."""
    with zipfile.ZipFile(target, "w") as new:
        for source in sources:
            with zipfile.ZipFile(source) as old:
                for name in filter(keep, old.namelist()):
                    new.writestr(zipfile.ZipInfo(name), (replace or {}).get(name) or old.read(name))

"""Build steps that run only when their inputs have changed."""

import shutil
from collections.abc import Callable
from pathlib import Path

from build_scripts.project import BUILD, files_under, fingerprint


def step(name: str, inputs: list[Path], make: Callable[[Path], None]) -> Path:
    """Gives `.build/<name>`, which `make` fills. A step that fails leaves its last good output in place."""
    output, stamp = BUILD / name, BUILD / f"{name}.inputs"
    wanted = fingerprint(files_under(*inputs))
    if output.exists() and stamp.exists() and stamp.read_text() == wanted:
        return output
    print(f"Building {name}", flush=True)
    replace_directory(output, make)
    stamp.write_text(wanted)
    return output


def replace_directory(target: Path, fill: Callable[[Path], None]) -> None:
    """Swaps in the new directory only when it is whole, so that a server reading `target` is not upset."""
    draft = BUILD / f"{target.name}.draft"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    fill(draft)
    shutil.rmtree(target, ignore_errors=True)
    shutil.move(draft, target)

"""Installs the locked Python and npm packages, when the lock files have changed."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from build_scripts.project import NPM_LOCK, PYTHON_LOCK, ROOT, VENV, WEB, fingerprint, run

VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up_python() -> None:
    def install() -> None:
        print("Installing Python packages in .venv", flush=True)
        if not VENV_PYTHON.exists():
            run(sys.executable, "-m", "venv", VENV)
        pip = (VENV_PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        run(*pip, "--requirement", PYTHON_LOCK)
        run(*pip, "--no-deps", "--no-build-isolation", "--editable", ROOT)

    _once(VENV, [PYTHON_LOCK, ROOT / "pyproject.toml"], install)


def set_up_web() -> None:
    def install() -> None:
        print("Installing npm packages in web/node_modules", flush=True)
        run("npm", "install", "--no-save", "--no-audit", "--no-fund", "--include=dev", cwd=WEB)

    _once(WEB / "node_modules", [NPM_LOCK], install)


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _once(target: Path, inputs: list[Path], install: Callable[[], None]) -> None:
    stamp, wanted = target / ".installed", fingerprint(inputs)
    if not stamp.exists() or stamp.read_text() != wanted:
        install()
        stamp.write_text(wanted)

"""Installs the locked Python and npm packages, unless the same install has already finished."""

from __future__ import annotations

import importlib.util
import os
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

from build_scripts.prerequisites import OLDEST_PYTHON, node_version
from build_scripts.project import NPM_LOCK, PYTHON_LOCK, ROOT, VENV, WEB, BuildError, fingerprint, run

VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ".installed"
PIP_FOR_BUILDING = "pip>=23.2"
"""As in pyproject.toml. Debian 12 gives a new environment an older one."""


def set_up_python() -> None:
    def install() -> None:
        print("Installing Python packages in .venv", flush=True)
        if not _venv_works():
            _make_venv()
        pip = (VENV_PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        # Compiling every module takes longer than the install, and few of them are ever imported.
        run(*pip, "--no-compile", "--requirement", PYTHON_LOCK, PIP_FOR_BUILDING)
        run(*pip, "--no-deps", "--no-build-isolation", "--editable", ROOT)

    if not VENV_PYTHON.exists():  # It is a link, which an upgrade of the system's Python can break.
        _forget(VENV)
    _once(VENV, fingerprint([PYTHON_LOCK, ROOT / "pyproject.toml"]), install)


def set_up_web() -> None:
    modules = WEB / "node_modules"
    # `ci` starts afresh, where `install` would trust whatever a broken install left behind.
    command = ("install", "--no-save") if (modules / STAMP).exists() else ("ci",)

    def install() -> None:
        print("Installing npm packages in web/node_modules", flush=True)
        run("npm", *command, "--no-audit", "--no-fund", "--include=dev", "--include=optional", cwd=WEB)

    # Which optional packages npm installs depends on Node's version.
    _once(modules, f"{fingerprint([NPM_LOCK])} {node_version()}", install)


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _venv_works() -> bool:
    check = [str(VENV_PYTHON), "-c", f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]
    return VENV_PYTHON.exists() and subprocess.call(check, stderr=subprocess.DEVNULL) == 0


def _make_venv() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        raise BuildError("This Python cannot make an environment. On Debian or Ubuntu, install python3-venv.")
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)


def _once(target: Path, wanted: str, install: Callable[[], None]) -> None:
    stamp = target / STAMP
    if stamp.exists() and stamp.read_text() == wanted:
        return
    _forget(target)
    try:
        install()
    except BuildError as error:
        raise BuildError(f"{error}\nThe same command will try the install again.") from None
    stamp.write_text(wanted)


def _forget(target: Path) -> None:
    (target / STAMP).unlink(missing_ok=True)

import os
import shlex
import shutil
import subprocess

import pytest

from build_scripts.processes import PY_MATHS
from build_scripts.project import PACKAGE
from e2e.kit.support import WRONG_COIN, script_that_holds_coins, with_holding
from e2e.profiles import NO_OPTIMISING
from py_maths.apps.automation.chromium import find_chromium


@pytest.fixture(scope="session")
def faulty_install(tmp_path_factory):
    """For PYTHONPATH: a copy of the package whose page draws a wrong coin."""
    copy = shutil.copytree(PACKAGE, tmp_path_factory.mktemp("faulty") / PACKAGE.name)
    script = script_that_holds_coins(copy / "site")
    script.write_text(with_holding(script.read_text("utf-8"), WRONG_COIN), "utf-8")
    return copy.parent


@pytest.fixture(scope="module")
def brief_chromium(playwright, tmp_path_factory):
    """For CHROMIUM: a program that starts the likes of `brief_browser`."""
    chromium = find_chromium() or playwright.chromium.executable_path
    program = tmp_path_factory.mktemp("chromium") / "chromium"
    program.write_text(f'#!/bin/sh\nexec {shlex.quote(chromium)} {NO_OPTIMISING} "$@"\n')
    program.chmod(0o755)
    return program


@pytest.fixture
def run(tmp_path, brief_chromium):
    """Runs an installed program in the test's own folder, and gives what it printed."""

    def run_program(name, *arguments, exits=0, install=""):
        done = subprocess.run(
            [PY_MATHS.with_name(name), *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(install), "CHROMIUM": str(brief_chromium)},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            check=False,
        )
        assert done.returncode == exits, done.stdout + done.stderr
        return done.stdout

    return run_program

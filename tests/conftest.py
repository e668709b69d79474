import json
import logging
import subprocess
import sys

import pytest

from build_scripts.processes import PY_MATHS
from py_maths.apps.cli import main
from py_maths.loading.text import game_text


@pytest.fixture(scope="session")
def program():
    return PY_MATHS


@pytest.fixture
def command(program, tmp_path):
    """Runs `py-maths` in the test's own directory, and checks how it exits."""

    def run(*arguments, exits=0):
        done = subprocess.run(
            [program, *map(str, arguments)], cwd=tmp_path, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == exits, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def inline_command(tmp_path, monkeypatch, capsys):
    """As `command`, but in this process, which saves half a second where the process is not the point."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, exits=0):
        monkeypatch.setattr(sys, "argv", ["py-maths", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        done = subprocess.CompletedProcess(sys.argv, ended.value.code, *capsys.readouterr())
        assert done.returncode == exits, done.stderr
        return done

    yield run
    logging.disable(logging.NOTSET)


@pytest.fixture
def game():
    """The hold-and-win game file, free to change."""
    return json.loads(game_text("hold-and-win"))

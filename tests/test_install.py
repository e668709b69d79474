"""Each way to install gives a working `py-maths play`, outside the checkout."""

import json
import os
import subprocess
import sys
import tomllib
import venv
from urllib.request import urlopen

import pytest

from build_scripts.processes import Serving
from build_scripts.project import ROOT
from py_maths.apps.hosting.pages import read_settings
from py_maths.loading.text import SHIPPED_GAMES


def fetch(url):
    with urlopen(url, timeout=60) as response:
        return response.read()


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The `bin` of a new environment."""
    environment = tmp_path_factory.mktemp("venv")
    venv.create(environment, symlinks=True)
    return environment / "bin"


def install(programs, requirement, **variables):
    # Unlike the flag, the variable reaches the pip that sets up the build's own environment.
    env = {**os.environ, "PIP_COMPILE": "false", **variables}
    pip = [sys.executable, "-m", "pip", "--quiet", "--python", programs / "python"]
    subprocess.run([*pip, "uninstall", "--yes", "py-maths"], check=True)
    subprocess.run([*pip, "install", requirement], check=True, cwd=programs, env=env)


def assert_serves_the_site(programs):
    with Serving(programs / "py-maths", "play", "--port", "0", "--no-open", cwd=programs) as server:
        for page in (f"{server.url}/", f"{server.url}/lab/"):
            settings = read_settings(fetch(page).decode())
            assert len(settings["games"]) == len(SHIPPED_GAMES)
            for file in (*settings["runtime"]["pyodide"], *settings["runtime"]["wheels"]):
                assert len(fetch(page + file["url"])) == file["bytes"]


def test_the_sdist_builds_a_wheel_with_the_site_and_without_node(programs, tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path]
    subprocess.run([*build, "--sdist", ROOT], check=True)
    (sdist,) = tmp_path.glob("*.tar.gz")
    install(programs, sdist, PATH=str(programs))
    assert_serves_the_site(programs)

    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert subprocess.check_output([programs / "py-maths", "--version"], text=True) == f"py-maths {version}\n"
    record = subprocess.check_output([programs / "py-maths", "spin", "hold-and-win", "--json"], cwd=programs)
    assert json.loads(record)["format"] == 1
    [entry_points] = programs.parent.glob("lib/*/site-packages/py_maths-*/entry_points.txt")
    assert "[pytest11]" in entry_points.read_text("utf-8")
    without_extra = subprocess.run(
        [programs / "py-maths", "rgs"], capture_output=True, text=True, check=False
    )
    assert (without_extra.returncode, "[rgs]" in without_extra.stderr) == (2, True)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_git_url_builds_the_site(programs):
    install(programs, f"git+{ROOT.as_uri()}")
    assert_serves_the_site(programs)

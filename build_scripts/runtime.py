"""Builds the Python that the pages run: Pyodide, its standard library and the wheels, as bytecode."""

import json
import sys
import tomllib
from pathlib import Path

import fastjsonschema
from hatchling.builders.wheel import WheelBuilder

from build_scripts.archives import PYODIDE, STDLIB, SUPPLEMENT, copy_archive, gather, stock_lock, wheel_of
from build_scripts.project import (
    NPM_LOCK,
    PACKAGE,
    PYTHON_LOCK,
    ROOT,
    SCRIPTS,
    WEB,
    files_under,
    run,
    run_web_tool,
)
from build_scripts.publish import publish
from build_scripts.steps import step
from build_scripts.trimming import hollow_out, is_for_player, is_for_rounds, is_for_supplement

IN_PYODIDE = SCRIPTS / "in_pyodide"
RUNNER = WEB / "scripts" / "run-in-pyodide.mjs"
NOT_IN_CORE = ("apps/automation", "apps/cli", "apps/rgs", "apps/hosting", "books", "site", "testing")
WHEEL_PAPERS = (".dist-info/METADATA", ".dist-info/WHEEL")


def download_wheels() -> Path:
    """The wheels that Pyodide installs, as their authors published them."""

    def download(output: Path) -> None:
        pip = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps")
        target = ("--python-version", "3.14", "--only-binary", ":all:", "--dest", output)
        micropip = f"micropip=={stock_lock()['packages']['micropip']['version']}"
        for_lab = ("openpyxl", "et_xmlfile", "xlsxwriter")
        run(*pip, *target, "--constraint", PYTHON_LOCK, micropip, "fastjsonschema", *for_lab)

    return step("wheels", [PYTHON_LOCK, PYODIDE / "package.json"], download)


def build_maths() -> Path:
    """Gives a directory with `files/` for the site, and the settings of each page: player.json, lab.json."""
    wheels = download_wheels()
    libraries = step(
        "libraries",
        [wheels, PYODIDE / "package.json", RUNNER, IN_PYODIDE / "compile_archives.py"],
        lambda output: run_in_pyodide(
            "compile_archives.py", PYODIDE, output, PYODIDE / STDLIB, *wheels.iterdir()
        ),
    )
    maths_sources = [
        file
        for file in files_under(PACKAGE)
        if not file.relative_to(PACKAGE).as_posix().startswith(NOT_IN_CORE)
    ]
    catalogue = step("catalogue", maths_sources, _write_catalogue)
    core = step(
        "core",
        [
            *maths_sources,
            libraries,
            IN_PYODIDE,
            ROOT / "pyproject.toml",
            SCRIPTS / "trimming.py",
            Path(__file__),
        ],
        lambda output: _build_core(libraries, output),
    )
    worker = step(
        "worker",
        # It imports only types, so no other source file can change it.
        [WEB / "src/protocol/worker.ts", WEB / "vite.config.ts", WEB / "src/guard/browsers.ts", NPM_LOCK],
        lambda output: run_vite("worker", output),
    )
    return step(
        "maths",
        [libraries, catalogue, core, worker, SCRIPTS / "publish.py"],
        lambda output: publish(libraries, core, worker / "worker.js", catalogue / "games.json", output),
    )


def run_vite(mode: str, output: Path) -> None:
    run_web_tool("vite", "build", "--mode", mode, "--outDir", output, "--emptyOutDir", "--logLevel", "warn")


def _write_catalogue(output: Path) -> None:
    from build_scripts.long_runs import check_long_runs
    from py_maths.presentation.catalogue import shipped_entries

    check_long_runs(entries := shipped_entries())
    (output / "games.json").write_text(json.dumps(entries))


def _build_core(libraries: Path, output: Path) -> None:
    """Makes the lab's wheel of the maths, and in `player/` every archive as the player loads it."""
    directories = [output / name for name in ("source", "prepared", "lab", "hollow", "player")]
    source, prepared, lab, hollow, player = directories
    for directory in directories:
        directory.mkdir()
    # Generating and compiling the validator would be a seventh of the start-up, so it is done here.
    validator = fastjsonschema.compile_to_code(
        json.loads((PACKAGE / "schemas/game.schema.json").read_bytes())
    )
    # The package's front page imports the whole library, of which a bridge needs only a part.
    in_browser = {"py_maths/loading/validator.py": validator, "py_maths/__init__.py": "\n"}
    wheel = copy_archive(_core_wheel(source), prepared, replace=in_browser)
    run_in_pyodide("compile_archives.py", libraries, lab, wheel)

    _trim_for_player(libraries, lab / wheel.name, hollow, player)


def _trim_for_player(libraries: Path, maths: Path, hollow: Path, player: Path) -> None:
    """The maths is installed and called on the hollow libraries, and only what that imports is kept."""
    whole = (libraries / STDLIB, *(wheel_of(name, libraries) for name in ("micropip", "fastjsonschema")))
    uncompiled = hollow / "uncompiled"
    uncompiled.mkdir()
    run_in_pyodide(
        "compile_archives.py", libraries, hollow, *(hollow_out(each, uncompiled) for each in whole)
    )
    stdlib, micropip, validation = (hollow / each.name for each in whole)
    wheels = (validation, copy_archive(maths, hollow, keep=is_for_player))
    trace = hollow / "imported.json"
    run_in_pyodide("trace_imports.py", hollow, trace, PACKAGE / "games/hold-and-win.json", micropip, *wheels)
    imported = set(json.loads(trace.read_bytes()))
    for archive in (stdlib, micropip):
        copy_archive(archive, player, keep=imported.__contains__)
    copy_archive(validation, player, keep=lambda name: name in imported or name.endswith(WHEEL_PAPERS))
    copy_archive(maths, player, keep=is_for_rounds)
    gather(player / SUPPLEMENT, (libraries / STDLIB, maths), is_for_supplement)


def _core_wheel(output: Path) -> Path:
    """The project's wheel, less what only a terminal or a server needs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wheel = {"packages": ["py_maths"], "exclude": [f"/py_maths/{name}" for name in NOT_IN_CORE]}
    config = {
        "project": {
            "name": project["name"],
            "version": project["version"],
            "requires-python": project["requires-python"],
            "dependencies": ["fastjsonschema"],
        },
        "tool": {"hatch": {"build": {"targets": {"wheel": wheel}}}},
    }
    (built,) = WheelBuilder(str(ROOT), config=config).build(directory=str(output), versions=["standard"])
    return Path(built)


def run_in_pyodide(script: str, stdlib_directory: Path, *paths: Path) -> None:
    """Bytecode and imports are particular to Pyodide's own Python, so these scripts run in it, under Node."""
    run("node", RUNNER, stdlib_directory / STDLIB, IN_PYODIDE / script, *paths)

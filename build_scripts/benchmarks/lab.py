"""How soon the lab prices an edit of hold-and-win, in Pyodide, against the yardstick in the same Pyodide."""

from build_scripts.archives import wheel_of
from build_scripts.project import BUILD, PACKAGE, SCRIPTS
from build_scripts.runtime import run_in_pyodide


def main() -> None:
    libraries = BUILD / "libraries"
    run_in_pyodide(
        "time_lab.py",
        libraries,
        SCRIPTS / "benchmarks" / "_yardstick.py",
        PACKAGE / "games" / "hold-and-win.json",
        wheel_of("micropip", libraries),
        wheel_of("fastjsonschema", libraries),
        wheel_of("py_maths", BUILD / "core" / "lab"),
    )

"""How soon the lab prices an edit, against the yardstick in Pyodide; then the whole way to a demo."""

from build_scripts.archives import wheel_of
from build_scripts.benchmarks import _whole_way
from build_scripts.project import BUILD, PACKAGE, SCRIPTS
from build_scripts.runtime import run_in_pyodide


def main() -> None:
    libraries = BUILD / "libraries"
    run_in_pyodide(
        "time_lab.py",
        libraries,
        SCRIPTS / "benchmarks" / "_yardstick.py",
        PACKAGE / "games",
        wheel_of("micropip", libraries),
        wheel_of("fastjsonschema", libraries),
        wheel_of("py_maths", BUILD / "core" / "lab"),
    )
    _whole_way.main()

"""What each command does, once the packages are installed."""

import importlib
import pkgutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build_scripts.long_runs import write_long_run
from build_scripts.project import PACKAGE, SCRIPTS, BuildError, run, run_web_tool
from build_scripts.runtime import build_maths
from build_scripts.schemas import check_schemas, write_schemas
from build_scripts.site import build_lock, build_site
from py_maths.apps.hosting.pages import STANDALONE_PAGE

ENGLISH_FILE_TEST = "src/english.test.ts"
"""It gathers the page's messages into `i18n/languages/en.json`, or fails if that is stale."""


def set_up() -> None:
    print("The packages are installed.")


def build(output: Path, keep_maths: bool) -> None:
    if any(output.glob("*")) and not (output / STANDALONE_PAGE).exists():
        raise BuildError(f"{output} holds other files. Choose a new or empty directory.")
    print(f"The site is in {build_site(output.resolve(), keep_maths=keep_maths)}")


def demo(play_arguments: list[str]) -> None:
    from py_maths.apps.cli import main

    build_site()
    sys.argv[1:] = ["play", *play_arguments]
    main()


def dev(port: int, keep_maths: bool) -> None:
    if not keep_maths:
        with build_lock():
            build_maths()
    run_web_tool("vite", "--port", str(port))


def schemas() -> None:
    write_schemas()
    run_web_tool("vitest", "run", ENGLISH_FILE_TEST, "--update")


def long_run(game: str, rounds: int, seed: int) -> None:
    write_long_run(game, rounds, seed)


def lint() -> None:
    _side_by_side(_lint_python, _lint_web)


def _lint_python() -> None:
    run(_tool("ruff"), "check")
    run(_tool("ruff"), "format", "--check")
    run(_tool("lint-imports"))
    run(_tool("mypy"))


def _lint_web() -> None:
    check_schemas()
    run_web_tool("vitest", "run", ENGLISH_FILE_TEST)
    styles = (PACKAGE / "documents", PACKAGE / "reports", PACKAGE / "apps")
    run_web_tool("biome", "ci", "--error-on-warnings", ".", *styles, "--config-path=.")
    run_web_tool("tsc")


def test(pytest_arguments: list[str], quick: bool) -> None:
    from build_scripts.browsers import install_chromium

    def check_python_and_build() -> None:
        _lint_python()
        build_site()

    def check_web() -> None:
        _lint_web()
        _test_web()

    if quick:
        _test_web()
    else:
        install_chromium()
        _side_by_side(check_python_and_build, check_web)
    only = ["tests/maths"] if quick else []
    # A browser's test often waits on a real clock, which leaves its core to another worker.
    sharing_out = ("-p", "tests.scheduling", f"--numprocesses={2 if quick else 3}")
    run(sys.executable, "-m", "pytest", *sharing_out, *only, *pytest_arguments)


def _test_web() -> None:
    run_web_tool("vitest", "run")


def benchmark_names() -> list[str]:
    """Each public module of `build_scripts.benchmarks` has a `main` that prints its figures."""
    modules = pkgutil.iter_modules([str(SCRIPTS / "benchmarks")])
    return [module.name for module in modules if not module.name.startswith("_")]


def benchmark(names: list[str]) -> None:
    known = benchmark_names()
    for name in names:
        if name not in known:
            raise BuildError(f"There is no benchmark called {name}. Choose from: {', '.join(known)}.")
    build_site()
    for name in names or known:
        print(f"\n== {name} ==", flush=True)
        importlib.import_module(f"build_scripts.benchmarks.{name}").main()


def _side_by_side(*jobs: Callable[[], None]) -> None:
    """For jobs that each keep one core busy."""
    with ThreadPoolExecutor() as pool:
        for running in [pool.submit(job) for job in jobs]:
            running.result()


def _tool(name: str) -> Path:
    return Path(sys.executable).with_name(name)

"""Builds the site: the player, the lab, the runtime, the one-file demo's template, and an export's parts."""

import base64
import filecmp
import gzip
import json
import shutil
from pathlib import Path
from typing import Any

from filelock import FileLock

from build_scripts.notices import LICENCES, write_notices
from build_scripts.project import BUILD, LANGUAGES, PACKAGE, SCRIPTS, SITE, WEB, run
from build_scripts.runtime import build_maths, download_wheels, run_vite
from build_scripts.steps import replace_directory, step
from py_maths.apps.hosting.languages import ENGLISH_FILE
from py_maths.apps.hosting.offline import PARTS
from py_maths.apps.hosting.pages import LAB_PAGE, NOTICES, PLAYER_PAGE, STANDALONE_PAGE, with_settings

WEB_SOURCES = [
    WEB / name
    for name in ("src", "plugins", "scripts", "lab", "index.html", "vite.config.ts", "package-lock.json")
]


def build_site(target: Path = SITE, *, keep_maths: bool = False) -> Path:
    """`keep_maths` reuses the Python of the last build, which saves time when only the pages have changed."""
    with build_lock():
        maths = BUILD / "maths" if keep_maths else build_maths()
        pages = step("pages", [*WEB_SOURCES, PACKAGE / "documents" / "sheet.css"], _build_pages)
        site = step(
            "site",
            [maths, pages, SCRIPTS / "notices.py", LICENCES, LANGUAGES, Path(__file__)],
            lambda output: _assemble(maths, pages, output),
        )
        # The pages name every other file by its hash. A current site may be in use, so it is left be.
        unhashed = [PLAYER_PAGE, LAB_PAGE, STANDALONE_PAGE]
        unhashed += [f"{PARTS}/{file.name}" for file in (site / PARTS).iterdir()]
        if len(filecmp.cmpfiles(site, target, unhashed, shallow=False)[0]) < len(unhashed):
            replace_directory(target, lambda output: _copy_into(output, site))
    return target


def build_lock() -> FileLock:
    """Builds share `.build`, so they take turns."""
    BUILD.mkdir(exist_ok=True)
    return FileLock(BUILD / "lock")


def _build_pages(output: Path) -> None:
    for mode in ("player", "standalone", "lab", PARTS):
        run_vite(mode, output / mode)
    run("node", WEB / "scripts" / "draw-icons.mjs", output / PARTS)


def _copy_into(output: Path, *directories: Path) -> None:
    for directory in directories:
        shutil.copytree(directory, output, dirs_exist_ok=True, ignore=shutil.ignore_patterns("notices.md"))


def _assemble(maths: Path, pages: Path, output: Path) -> None:
    def write_page(name: str, template: Path, settings: dict[str, Any]) -> None:
        (output / name).write_text(with_settings(template.read_text("utf-8"), **settings), "utf-8")

    _copy_into(output, maths / "files", pages / "player", pages / "lab")
    _copy_into(output / PARTS, pages / PARTS)
    write_notices(output / NOTICES, sorted(pages.glob("*/notices.md")), download_wheels())
    (output / ENGLISH_FILE).parent.mkdir()
    shutil.copyfile(LANGUAGES / "en.json", output / ENGLISH_FILE)
    player = json.loads((maths / "player.json").read_bytes())
    write_page(PLAYER_PAGE, pages / "player" / PLAYER_PAGE, player)
    write_page(LAB_PAGE, pages / "lab" / LAB_PAGE, json.loads((maths / "lab.json").read_bytes()))
    runtime = _embedded(player["runtime"], output)
    standalone = {
        "games": [],
        "lab": False,
        "rgs": None,
        "runtime": runtime,
        "notices": (output / NOTICES).read_text("utf-8"),
    }
    write_page(STANDALONE_PAGE, pages / "standalone" / PLAYER_PAGE, standalone)


def _embedded(runtime: dict[str, Any], site: Path) -> dict[str, Any]:
    """The same runtime with each file in its URL: a page opened from `file://` may fetch nothing else."""

    def data_url(media_type: str, data: bytes) -> str:
        return f"data:{media_type};base64,{base64.b64encode(data).decode()}"

    def embed(file: dict[str, Any]) -> dict[str, Any]:
        packed = gzip.compress((site / file["url"]).read_bytes(), compresslevel=6, mtime=0)
        return {**file, "url": data_url("application/gzip", packed)}

    for_sheet = runtime["forGameSheet"]
    return {
        **runtime,
        "forGameSheet": {**for_sheet, "supplement": embed(for_sheet["supplement"])},
        "worker": data_url("text/javascript", (site / runtime["worker"]).read_bytes()),
        "pyodide": [embed(file) for file in runtime["pyodide"]],
        "micropip": embed(runtime["micropip"]),
        "wheels": [embed(file) for file in runtime["wheels"]],
    }

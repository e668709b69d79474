"""What the player's Python does without, so that there is less to download and to import."""

import zipfile
from pathlib import Path

from build_scripts.project import SCRIPTS

NOT_IN_PLAYER = (
    "py_maths/apps/lab_bridge",
    "py_maths/apps/sheet_bridge",
    "py_maths/compat/",
    *(
        f"py_maths/documents/{renderer}"
        for renderer in ("charts", "files", "formulas", "html", "markup", "sheet", "text", "workbook")
    ),
    "py_maths/generation/",
    "py_maths/loading/spreadsheets/",
    "py_maths/presentation/catalogue",
    "py_maths/pricing/full_cycle",
    "py_maths/pricing/narrowing",
    "py_maths/pricing/simulation",
    "py_maths/pricing/workers",
    "py_maths/reports/",
    "py_maths/steering/boosting",
    "py_maths/steering/variations",
)
FOR_PRICING = ("py_maths/pricing/", "py_maths/games/long_runs/")
"""No round needs these, so they are fetched when the rules first ask for a price."""
FOR_GAME_SHEET = (
    "py_maths/apps/sheet_bridge.",
    *(f"py_maths/documents/{name}." for name in ("charts", "html", "markup", "sheet")),
    *(f"py_maths/reports/{name}." for name in ("__init__", "figures", "game_sheet", "par_lead")),
    "xml/__init__.",
    *(f"xml/etree/{name}." for name in ("__init__", "ElementPath", "ElementTree")),
)
"""What the player lacks, of the maths and of the standard library, and fetches for a press kit."""

STAND_IN = SCRIPTS / "in_pyodide" / "stand_in.py"
NEVER_USED = (
    *("ipaddress", "selectors", "socket", "ssl", "subprocess", "tarfile"),
    *(f"asyncio/{name}" for name in ("locks", "queues", "streams", "subprocess", "taskgroups")),
    *(f"asyncio/{name}" for name in ("base_events", "base_subprocess", "selector_events")),
    "pyodide/http/__init__",
    *(f"micropip/{name}" for name in ("_mock_package", "freeze")),
    "micropip/_vendored/mousebender/simple",
    *(f"micropip/_vendored/packaging/src/packaging/{name}" for name in ("_manylinux", "_musllinux")),
    *(f"fastjsonschema/{name}" for name in ("draft04", "draft06", "draft07", "draft2019", "ref_resolver")),
)
"""Imported by Pyodide, micropip or the validator, for networks, processes, indexes and compiling schemas."""
OPTIONAL = ("bz2.", "lzma.", "compression/")
"""The standard library tries to import these, and does without. The wheels are not compressed."""


def is_for_player(name: str) -> bool:
    is_for_reports = name.startswith(NOT_IN_PLAYER) or "/specification." in name
    is_data = name.endswith((".json", ".dist-info/RECORD"))
    return not is_for_reports and (not is_data or name.startswith(FOR_PRICING))


def is_for_rounds(name: str) -> bool:
    return is_for_player(name) and not name.startswith(FOR_PRICING)


def is_for_supplement(name: str) -> bool:
    return name.startswith(FOR_GAME_SHEET) or (is_for_player(name) and not is_for_rounds(name))


def hollow_out(source: Path, directory: Path) -> Path:
    """Copies an archive with a stand-in for each module that is never used."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(directory / source.name, "w") as new:
        for name in old.namelist():
            if name.removesuffix(".pyc") in NEVER_USED:
                new.writestr(zipfile.ZipInfo(name.removesuffix("c")), STAND_IN.read_bytes())
            elif not name.startswith(OPTIONAL):
                new.writestr(zipfile.ZipInfo(name), old.read(name))
    return directory / source.name

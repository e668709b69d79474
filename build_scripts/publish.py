"""Gives the runtime's files their places in the site, and writes the settings that tell each page of them."""

import json
import shutil
from pathlib import Path, PurePosixPath
from typing import Any

from build_scripts.archives import PYODIDE, STDLIB, SUPPLEMENT, stock_lock, wheel_of
from build_scripts.project import fingerprint

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

RuntimeFile = dict[str, Any]
"""As in web/src/protocol/messages.ts."""


def publish(libraries: Path, core: Path, worker: Path, games: Path, output: Path) -> None:
    from py_maths.apps.lab_bridge.templates import gallery

    player = core / "player"

    def place(file: Path, directory: str = "runtime") -> RuntimeFile:
        # Pyodide and micropip go by a file's name, so the hash is in its directory. Some hosts mistype .mjs.
        name = file.name.replace(".mjs", ".js")
        url = PurePosixPath(directory, fingerprint([file])[:12], name)
        (output / "files" / url.parent).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, output / "files" / url)
        return {"name": name, "url": str(url), "bytes": file.stat().st_size}

    def settings(
        to_root: str, bridge: str, stdlib: RuntimeFile, *wheels: RuntimeFile, **more: object
    ) -> dict[str, Any]:
        def from_page(file: RuntimeFile) -> RuntimeFile:
            return {**file, "url": to_root + file["url"]}

        runtime = {
            "worker": from_page(place(worker))["url"],
            "pyodide": [*(from_page(place(PYODIDE / name)) for name in PYODIDE_FILES), from_page(stdlib)],
            "micropip": from_page(place(wheel_of("micropip", player))),
            "wheels": [from_page(wheel) for wheel in (place(wheel_of("fastjsonschema", player)), *wheels)],
            "lock": json.dumps({"info": stock_lock()["info"], "packages": {}}),
            "bridge": bridge,
            **more,
        }
        return {"games": json.loads(games.read_bytes()), "lab": True, "rgs": None, "runtime": runtime}

    of_player = settings(
        "",
        "py_maths.apps.bridge",
        place(player / STDLIB),
        place(wheel_of("py_maths", player)),
        forGameSheet={"bridge": "py_maths.apps.sheet_bridge", "supplement": place(player / SUPPLEMENT)},
    )
    for_lab = (
        libraries / STDLIB,
        wheel_of("et_xmlfile", libraries),
        wheel_of("openpyxl", libraries),
        wheel_of("xlsxwriter", libraries),
        wheel_of("py_maths", core / "lab"),
    )
    of_lab = settings("../", "py_maths.apps.lab_bridge", *(place(file, "lab/runtime") for file in for_lab))
    (output / "player.json").write_text(json.dumps(of_player))
    (output / "lab.json").write_text(json.dumps(of_lab | {"templates": gallery()}))

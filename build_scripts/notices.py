"""Gathers the licence notices of everything that the site carries."""

import zipfile
from pathlib import Path

from build_scripts.project import SCRIPTS, WEB

FONTS = {
    "Chewy": "chewy",
    "Cinzel": "cinzel",
    "Germania One": "germania-one",
    "Lilita One": "lilita-one",
    "New Rocker": "new-rocker",
    "Ranchers": "ranchers",
    "Russo One": "russo-one",
    "Rye": "rye",
    "Shojumaru": "shojumaru",
    "Skranji": "skranji",
    "Tilt Neon": "tilt-neon",
    "Titan One": "titan-one",
    "Uncial Antiqua": "uncial-antiqua",
}

# Pyodide's npm package holds no licence file, for itself or for what is compiled into it.
LICENCES = SCRIPTS / "licences"
IN_PYODIDE = {
    "CPython 3.14, and the software that it incorporates": "cpython.txt",
    "HACL* (MIT)": "hacl.txt",
    "bzip2": "bzip2.txt",
    "Zstandard (BSD-3-Clause)": "zstandard.txt",
    "Emscripten (MIT)": "emscripten.txt",
    "musl (MIT)": "musl.txt",
}
PYODIDE = """\
# Third-party notices

## Pyodide (MPL-2.0)

Copyright the Pyodide contributors. Its code is unchanged, except that its Python is compiled to bytecode,
and that the player's copies of it, micropip and fastjsonschema leave out modules that are never used.
Source: https://github.com/pyodide/pyodide. The licence is given below, under micropip.

It contains CPython, with the standard library compiled to bytecode and, for the player, cut to the modules
used. The licences of CPython, and of the libraries and the toolchain that it is built with, come next.
"""
NOTO = """\
## Noto Emoji (Apache-2.0)

The pictures of symbols that have no drawing of their own. Copyright Google Inc. Source: https://github.com/googlefonts/noto-emoji.
"""
MEDIABUNNY = """\
## Mediabunny (MPL-2.0)

It writes the video clips. Its code is unchanged, but for being bundled. Source: https://github.com/Vanilagy/mediabunny.
The licence is given below, with those of the other npm packages.
"""
# TypeScript is under the same licence as Noto Emoji, and its copy names no holder.
APACHE_LICENCE = WEB / "node_modules/typescript/LICENSE"


def write_notices(target: Path, bundled: list[Path], wheels: Path) -> None:
    """`bundled` are the lists that Vite makes of the npm packages in each page."""
    sections = [PYODIDE]
    sections += [
        f"## {title}\n\n{(LICENCES / name).read_text('utf-8')}" for title, name in IN_PYODIDE.items()
    ]
    sections += [MEDIABUNNY, NOTO, APACHE_LICENCE.read_text("utf-8")]
    for title, package in FONTS.items():
        sections.append(
            f"## {title}\n\n{(WEB / 'node_modules/@fontsource' / package / 'LICENSE').read_text('utf-8')}"
        )
    for wheel in sorted(wheels.iterdir()):
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if "LICEN" in name.rpartition("/")[2]]
            sections += [f"## {name}\n\n{archive.read(name).decode()}" for name in names]
    sections += [file.read_text("utf-8") for file in bundled]
    target.write_text("\n\n".join(sections), "utf-8")

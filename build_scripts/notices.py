"""Gathers the licence notices of everything that the site carries."""

import zipfile
from pathlib import Path

from build_scripts.project import WEB

FONTS = {"Cinzel": "cinzel", "Lilita One": "lilita-one"}

# The npm packages of these two hold no licence file.
WITHOUT_FILES = """\
# Third-party notices

## Pyodide (MPL-2.0)

Copyright the Pyodide contributors. Its code is unchanged, except that its Python is compiled to bytecode.
Source: https://github.com/pyodide/pyodide. The licence is given below, under micropip.

It contains CPython (PSF-2.0), copyright the Python Software Foundation, with the standard library compiled
to bytecode and, for the player, cut to the modules used. The licence, and those of the libraries built into
CPython: https://docs.python.org/3/license.html

It is built with Emscripten (MIT): https://github.com/emscripten-core/emscripten/blob/main/LICENSE

## Noto Emoji (Apache-2.0)

The symbols' pictures. Copyright Google Inc. Source: https://github.com/googlefonts/noto-emoji.
"""
# TypeScript is under the same licence as Noto Emoji, and its copy names no holder.
APACHE_LICENCE = WEB / "node_modules/typescript/LICENSE"


def write_notices(target: Path, bundled: list[Path], wheels: Path) -> None:
    """`bundled` are the lists that Vite makes of the npm packages in each page."""
    sections = [WITHOUT_FILES, APACHE_LICENCE.read_text("utf-8")]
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

"""OUTPUT ARCHIVE…: copies each archive with bytecode for its source. Compiling is most of a cold start."""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# With no source beside it, a .pyc's flags, time and size are never checked.
HEADER = MAGIC_NUMBER + bytes(12)
# Docstrings are a sixth of the bytes. These packages read theirs.
KEEP_DOCSTRINGS = ("pyodide/", "_pyodide/", "openpyxl/")


def compile_archive(source: Path, target: Path) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data, is_source = old.read(name), name.endswith(".py")
            if is_source:
                optimize = 0 if name.startswith(KEEP_DOCSTRINGS) else 2
                data = HEADER + marshal.dumps(
                    compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                )
            new.writestr(zipfile.ZipInfo(f"{name}c" if is_source else name), data, zipfile.ZIP_DEFLATED)


async def main() -> None:
    output, *archives = map(Path, sys.argv[1:])
    for archive in archives:
        compile_archive(archive, output / archive.name)

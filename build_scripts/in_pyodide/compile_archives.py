"""OUTPUT ARCHIVE…: copies each archive with bytecode for its source. Compiling is most of a cold start."""

import ast
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

# With no source beside it, a .pyc's flags, time and size are never checked.
HEADER = MAGIC_NUMBER + bytes(12)
# Docstrings are a sixth of the bytes. This package reads its own.
KEEP_DOCSTRINGS = "openpyxl/"
OURS = "py_maths/"
# An entry of a line table, as in CPython's InternalDocs/code_objects.md: 8 code units with no change of line.
SAME_LINE, BYTES_AN_ENTRY = b"\xef\x00", 16


def without_signature_types(module: ast.Module) -> ast.Module:
    """Each typed function compiles to a second one, which gives its types. The maths never asks for them."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return module


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives the line on which each function starts."""
    return code.replace(
        co_linetable=SAME_LINE * (len(code.co_code) // BYTES_AN_ENTRY + 1),
        co_consts=tuple(
            without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts
        ),
    )


def compiled(name: str, source: bytes) -> CodeType:
    optimize = 0 if name.startswith(KEEP_DOCSTRINGS) else 2
    if name.startswith(OURS):
        module = without_signature_types(ast.parse(source, name))
        return compile(module, name, "exec", dont_inherit=True, optimize=optimize)
    return without_lines(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def compile_archive(source: Path, target: Path) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data, is_source = old.read(name), name.endswith(".py")
            if is_source:
                data = HEADER + marshal.dumps(compiled(name, data))
            new.writestr(zipfile.ZipInfo(f"{name}c" if is_source else name), data, zipfile.ZIP_DEFLATED)


async def main() -> None:
    output, *archives = map(Path, sys.argv[1:])
    for archive in archives:
        compile_archive(archive, output / archive.name)

"""Checks the syntax and the imports of a student's files, and compiles the shim so that no run has to.

Prints each file's syntax error, or else the first bad import, as a line of JSON. Runs none of the student's code.
"""

from __future__ import annotations

import ast
import importlib.util
import marshal
import os
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

SHIM = os.path.join(os.path.dirname(__file__), "labgrade_shim")
COMPILED_SHIM = os.path.join("out", "labgrade_shim")
DECLARED = os.environ["LABGRADE_PACKAGES"].split(",")
CALLS = os.environ["LABGRADE_CALLS"]
SITES = os.environ["LABGRADE_SITES"].split(os.pathsep)
# Python lists its modules of all systems since 3.10, but not those of other versions.
STANDARD = {
    *getattr(sys, "stdlib_module_names", "curses fcntl msvcrt readline termios tkinter tty winreg winsound".split()),
    *("annotationlib", "compression", "tomllib"),
}


def problem(kind: str, index: int, line: int, detail: str) -> str:
    import json

    return json.dumps({"kind": kind, "index": index, "line": line, "detail": detail})


def refuse(kind: str, index: int, line: int, detail: str) -> NoReturn:
    sys.exit(problem(kind, index, line, detail))


def imported_by(statement: ast.AST) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name.partition(".")[0] for alias in statement.names]
    if isinstance(statement, ast.ImportFrom) and statement.module and statement.level == 0:
        return [statement.module.partition(".")[0]]
    return []


def check_imports(index: int, path: str, tree: ast.Module) -> None:
    folders = path.split("/")[:-1]
    own = [os.path.join("src", *folders[:depth]) for depth in range(len(folders) + 1)]

    def is_absent(name: str) -> bool:
        if name in sys.modules or PathFinder.find_spec(name, own) or importlib.util.find_spec(name):
            return False
        return name not in DECLARED or not PathFinder.find_spec(name, SITES)

    # These are missing from this machine, which is not the student's fault.
    for node in ast.walk(tree):
        for name in imported_by(node):
            if name in DECLARED and is_absent(name):
                refuse("declared", index, getattr(node, "lineno"), name)
            if name in STANDARD and node in tree.body and is_absent(name):
                refuse("standard", index, getattr(node, "lineno"), name)

    # The imports at the top of the program are outside any try, so their failure cannot be caught.
    for statement in tree.body[ast.get_docstring(tree) is not None :] if index == 0 else []:
        if not isinstance(statement, (ast.Import, ast.ImportFrom)):
            return
        for name in imported_by(statement):
            if PathFinder.find_spec(name, own):
                # One of the program's own modules may change where the later ones are looked for.
                return
            if is_absent(name):
                refuse("unknown", index, statement.lineno, name)


def compile_shim(name: str) -> None:
    """Does the job of py_compile, which is slow to import. Without a source file, Python ignores the rest of the
    header.
    """
    path = os.path.join(SHIM, name)
    with open(path, "rb") as source, open(os.path.join(COMPILED_SHIM, name + "c"), "wb") as compiled:
        code = compile(source.read(), path, "exec", dont_inherit=True)
        compiled.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def main(paths: list[str]) -> None:
    if CALLS:
        import guards
    # This file's folder is first on the path, and the student must not import from it.
    del sys.path[0]
    sources: list[bytes] = []
    errors: list[str] = []
    for index, path in enumerate(paths):
        with open(os.path.join("src", path), "rb") as file:
            sources.append(file.read())
        try:
            compile(sources[index], path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            errors.append(problem("syntax", index, line, f"{type(error).__name__}: {getattr(error, 'msg', error)}"))
    if errors:
        sys.exit("\n".join(errors))
    for index, path in enumerate(paths):
        tree = ast.parse(sources[index])
        check_imports(index, path, tree)
        if CALLS:
            guards.save_guarded(tree, path, index, CALLS)
    if CALLS:
        guards.save_statements(CALLS)
    os.makedirs(COMPILED_SHIM, exist_ok=True)
    for name in os.listdir(SHIM):
        if name.endswith(".py") and (CALLS or not name.startswith("call")):
            compile_shim(name)


main(sys.argv[1:])

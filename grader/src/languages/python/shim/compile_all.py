"""Checks the syntax and the imports of a student's files, and compiles the shim so that no run has to.

Prints "index:line:message" for the first file with an error. Runs none of the student's code.
"""

import ast
import importlib.util
import os
import py_compile
import sys
from importlib.machinery import PathFinder

SHIM = os.path.join(os.path.dirname(__file__), "labgrade_shim")


def check_imports(entry: str, tree: ast.Module) -> None:
    """Looks only at the imports with which the program opens, since nothing can catch their failure."""
    folders = entry.split("/")[:-1]
    own = [os.path.join("src", *folders[:depth]) for depth in range(len(folders) + 1)]
    for statement in tree.body[ast.get_docstring(tree) is not None :]:
        if isinstance(statement, ast.Import):
            modules = [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            modules = [statement.module] if statement.module and statement.level == 0 else []
        else:
            return
        for name in (module.partition(".")[0] for module in modules):
            if PathFinder.find_spec(name, own):
                # One of the program's own modules may change where the later ones are looked for.
                return
            if name not in sys.modules and not importlib.util.find_spec(name):
                sys.exit(f"0:{statement.lineno}:ModuleNotFoundError: No module named {name!r}")


def main(paths: list[str]) -> None:
    for index, path in enumerate(paths):
        with open(os.path.join("src", path), encoding="utf-8") as source:
            text = source.read()
        try:
            compile(text, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            sys.exit(f"{index}:{line}:{type(error).__name__}: {getattr(error, 'msg', error)}")
        if index == 0:
            check_imports(path, ast.parse(text))
    for name in os.listdir(SHIM):
        if name.endswith(".py"):
            py_compile.compile(os.path.join(SHIM, name), os.path.join("out", "labgrade_shim", name + "c"), doraise=True)


main(sys.argv[1:])

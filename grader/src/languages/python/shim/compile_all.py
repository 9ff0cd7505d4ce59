"""Checks the syntax of a student's files, and compiles the shim so that no run has to.

Prints "index:line:message" for the first file with an error. Runs none of the student's code.
"""

import os
import py_compile
import sys

SHIM = os.path.join(os.path.dirname(__file__), "labgrade_shim")


def main(paths: list[str]) -> None:
    for index, path in enumerate(paths):
        with open(os.path.join("src", path), encoding="utf-8") as source:
            try:
                compile(source.read(), path, "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                line = getattr(error, "lineno", None) or 1
                sys.exit(f"{index}:{line}:{type(error).__name__}: {getattr(error, 'msg', error)}")
    for name in os.listdir(SHIM):
        if name.endswith(".py"):
            py_compile.compile(os.path.join(SHIM, name), os.path.join("out", "labgrade_shim", name + "c"), doraise=True)


main(sys.argv[1:])

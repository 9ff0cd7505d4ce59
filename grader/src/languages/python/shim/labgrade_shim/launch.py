"""Started as: python -c "import labgrade_shim.launch" <source folder> <entry> [arguments]"""

from __future__ import annotations

import os
import sys

from . import chance, channel, clock, terminal
from .imports import on_import

# The grader plays more turns than a person would, and a program may recurse once for each.
RECURSION_LIMIT = 12_000


def run(root: str, entry: str) -> None:
    path = os.path.join(root, *entry.split("/"))
    folders = entry.split("/")[:-1]
    sys.path[0:1] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), -1, -1)]
    sys.argv = [path, *sys.argv[3:]]
    main = sys.modules["__main__"]
    main.__file__ = path
    main.__package__ = ".".join(folders) or None
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    exec(code, vars(main))


def report_crash(error: BaseException) -> None:
    frames = []
    traceback = error.__traceback__
    while traceback:
        frames.append(f"{traceback.tb_frame.f_code.co_filename}:{traceback.tb_lineno}")
        traceback = traceback.tb_next
    message = " ".join(f"{type(error).__name__}: {error}".split())
    channel.emit("\n".join([f"crash {message}", *frames[:-50:-1]]))


if "LABGRADE_SEED" in os.environ:
    on_import("random", chance.seed_generators)
if os.environ["LABGRADE_INPUT"] != "keyboard":
    channel.install()
    clock.install()
    terminal.install()
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.excepthook = lambda _kind, error, _traceback: report_crash(error)
    channel.emit("ready")
run(sys.argv[1], sys.argv[2])

"""Started as: python -S -c "import labgrade_shim.launch" <source folder> <entry> [arguments]"""

from __future__ import annotations

import os
import site
import sys

from . import chance, channel, clock, ending, pauses, terminal
from .imports import on_import

# The grader plays more turns than a person would, and a program may recurse once for each.
RECURSION_LIMIT = 12_000


def move_in(sources: str, entry: str) -> str:
    """Gives the run a copy of its own, so that it can save files beside its script, and finds none from another run."""
    root = os.getcwd()
    for folder, _, names in os.walk(sources):
        target = root + folder[len(sources) :]
        os.makedirs(target, exist_ok=True)
        for name in names:
            with open(os.path.join(folder, name), "rb") as source, open(os.path.join(target, name), "wb") as copy:
                copy.write(source.read())
    os.chdir(os.path.join(root, os.path.dirname(entry)))
    return root


def run(root: str, entry: str) -> None:
    path = os.path.join(root, *entry.split("/"))
    folders = entry.split("/")[:-1]
    sys.path[0:1] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), -1, -1)]
    sys.argv = [path, *sys.argv[3:]]
    main = sys.modules["__main__"]
    main.__file__ = path
    main.__package__ = ".".join(folders) or None
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    exec(code, vars(main))


root, entry = sys.argv[1:3]
# What `site` adds to the builtins: exit, quit, help and the like.
for add_builtins in (site.setquit, site.setcopyright, site.sethelper):
    add_builtins()
if os.environ["LABGRADE_SITES"]:
    from . import packages

    packages.install()
if "LABGRADE_SEED" in os.environ:
    on_import("random", chance.seed_generators)
if os.environ["LABGRADE_INPUT"] != "keyboard":
    root = move_in(root, entry)
    for part in (channel, clock, pauses, terminal, ending):
        part.install()
    sys.setrecursionlimit(RECURSION_LIMIT)
    channel.emit("ready")
run(root, entry)

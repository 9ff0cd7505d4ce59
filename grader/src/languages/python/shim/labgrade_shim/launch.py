"""Started as: python -S -c "import labgrade_shim.launch as shim; shim.run()" <source folder> <entry> [arguments]"""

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
    root = os.environ["LABGRADE_HOME"]
    for folder, _, names in os.walk(sources):
        target = root + folder[len(sources) :]
        os.makedirs(target, exist_ok=True)
        for name in names:
            with open(os.path.join(folder, name), "rb") as source, open(os.path.join(target, name), "wb") as copy:
                copy.write(source.read())
    os.chdir(os.path.join(root, os.path.dirname(entry)))
    return root


def run() -> None:
    root, entry = _set_up()
    main = sys.modules["__main__"]
    delattr(main, "shim")
    main.__file__ = sys.argv[0]
    main.__package__ = ".".join(entry.split("/")[:-1]) or None
    with open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
    exec(code, vars(main))


def serve_calls() -> None:
    # Before the student's folders are on the path.
    from . import calls

    calls.serve(_set_up()[0])


def _set_up() -> tuple[str, str]:
    """Returns the folder that has the program's files, and the entry's path in it."""
    root, entry = sys.argv[1:3]
    # What `site` adds to the builtins: exit, quit, help and the like.
    for add_builtins in (site.setquit, site.setcopyright, site.sethelper):
        add_builtins()
    if os.environ["LABGRADE_SITES"]:
        from . import packages

        packages.install()
    if "LABGRADE_SEED" in os.environ:
        on_import("random", chance.seed_generators)
    if "LABGRADE_HOME" in os.environ:
        root = move_in(root, entry)
    if os.environ["LABGRADE_INPUT"] != "keyboard":
        for part in (channel, clock, pauses, terminal, ending):
            part.install()
        sys.setrecursionlimit(RECURSION_LIMIT)
        channel.emit("ready")
    folders = entry.split("/")[:-1]
    sys.path[0:1] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), -1, -1)]
    sys.argv = [os.path.join(root, *entry.split("/")), *sys.argv[3:]]
    return root, entry

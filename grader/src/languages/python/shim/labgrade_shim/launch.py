"""Started as: python -S -c "import labgrade_shim.launch as shim; shim.run()" <source folder> <entry> [arguments]"""

from __future__ import annotations

import _imp
import os
import site
import sys
from io import BufferedWriter, FileIO

from . import chance, channel, clock, ending, pauses, terminal
from .imports import on_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable

# The grader plays more turns than a person would, and some programs recurse once per turn.
RECURSION_LIMIT = 12_000

# Called with the program's exit status, or with the exception that ended it.
_on_end: Callable[[object], None] = lambda status: None
# A forker compiles it once for all its runs.
_entry_code: CodeType | None = None


def run() -> None:
    root, entry = _set_up()
    main = sys.modules["__main__"]
    delattr(main, "shim")
    main.__file__ = sys.argv[0]
    main.__package__ = ".".join(entry.split("/")[:-1]) or None
    code = _entry_code or _compile(sys.argv[0])
    getattr(_imp, "_fix_co_filename")(code, sys.argv[0])
    try:
        exec(code, vars(main))
    except BaseException as error:
        _on_end(error.code if type(error) is SystemExit else error)
        raise
    _on_end(0)


def serve_calls() -> None:
    # Before the student's folders are on the path.
    from . import calls

    try:
        calls.serve(_set_up()[0])
    except BaseException as error:
        _on_end(error)
        raise
    _on_end(0)


def _set_up() -> tuple[str, str]:
    """Returns the folder that has the program's files, and the entry's path in it."""
    root, entry = sys.argv[1:3]
    is_graded = os.environ["LABGRADE_INPUT"] != "keyboard"
    sources = _read_sources(root) if "LABGRADE_HOME" in os.environ else None
    # What `site` adds to the builtins: exit, quit, help and the like.
    for add_builtins in (site.setquit, site.setcopyright, site.sethelper):
        add_builtins()
    if os.environ["LABGRADE_SITES"]:
        from . import packages

        packages.install()
    if "LABGRADE_SEED" in os.environ:
        on_import("random", chance.seed_generators)
    if is_graded:
        for part in (channel, clock, pauses, terminal, ending):
            part.install()
        sys.setrecursionlimit(RECURSION_LIMIT)
    if os.environ.pop("LABGRADE_FORKS", None):
        _fork_runs(os.path.join(root, entry))

    # Anything that differs between runs must be set up after the fork.
    if sources is not None:
        root = _move_in(sources, entry)
    if is_graded:
        clock.start()
        channel.emit("ready")
    folders = entry.split("/")[:-1]
    sys.path[0:1] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), -1, -1)]
    sys.argv = [os.path.join(root, *entry.split("/")), *sys.argv[3:]]
    return root, entry


def _compile(path: str) -> CodeType:
    with open(path, "rb") as source:
        code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def _fork_runs(entry: str) -> None:
    global _on_end, _entry_code
    _entry_code = _compile(entry)
    loaded = set(sys.modules)
    from .forker import fork_runs
    from .quick_exit import end_fork

    # A student's file may have the name of one of these.
    for name in set(sys.modules) - loaded:
        del sys.modules[name]
    _on_end = end_fork
    fork_runs()


def _read_sources(root: str) -> dict[str, bytes | None]:
    """By their paths after the root. A folder has no bytes, and comes before its files."""
    sources: dict[str, bytes | None] = {}
    for folder, _, names in os.walk(root):
        if folder != root:
            sources[folder[len(root) :]] = None
        for name in names:
            with open(os.path.join(folder, name), "rb") as file:
                sources[os.path.join(folder, name)[len(root) :]] = file.read()
    return sources


def _move_in(sources: dict[str, bytes | None], entry: str) -> str:
    """Gives each run its own copy, so that it can save files next to its script without seeing another run's."""
    root = os.environ["LABGRADE_HOME"]
    for path, source in sources.items():
        if source is None:
            try:
                os.mkdir(root + path)
            except FileExistsError:
                pass
        else:
            with BufferedWriter(FileIO(root + path, "w")) as copy:
                copy.write(source)
    os.chdir(os.path.join(root, os.path.dirname(entry)))
    return root

"""Skips Python's shutdown in a fork when it would have no effect, because it copies nearly every page of memory."""

from __future__ import annotations

import _thread
import _weakref
import atexit
import gc
import io
import os
import posix
import sys

from . import channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

# The shim has one, in ending.py.
OWN_CALLBACKS = 1
# A run inherits the forker's open files, except the one that leads to the grader's socket.
OPEN_AT_START = len(os.listdir("/proc/self/fd")) - 1
PLAIN: set[type] = {dict, list, tuple, set, type(lambda: None)}
FILES = {io.FileIO, io.BufferedReader, io.BufferedWriter, io.BufferedRandom, io.TextIOWrapper}


def end_fork(status: object) -> None:
    """Returns if the interpreter has anything left to do. `status` is what sys.exit would be given."""
    status = 0 if status is None else status
    try:
        if type(status) is int and 0 <= status < 256 and _is_tidy():
            channel.flush()
            channel.emit("exit")
            posix._exit(status)
    except Exception:
        # The program has closed or broken something, so let the real shutdown handle it.
        pass
    # Or else what the forker made, such as the globals of __main__, would keep the run's files open.
    gc.unfreeze()


def _is_tidy() -> bool:
    if "threading" in sys.modules or _thread._count() > 0 or atexit._ncallbacks() != OWN_CALLBACKS:
        return False
    if not channel.has_own_streams() or len(os.listdir("/proc/self/fd")) != OPEN_AT_START:
        return False
    # These are the run's own, since the forker's are frozen.
    objects = gc.get_objects()
    for kind in set(map(type, objects)) - PLAIN:
        instances: Iterable[Any] = (one for one in objects if type(one) is kind)
        if kind in FILES:
            if not all(file.closed for file in instances):
                return False
        # Generators have this too.
        elif any("__del__" in vars(base) for base in kind.__mro__):
            return False
        elif issubclass(kind, _weakref.ref) and any(map(_has_callback, instances)):
            return False
    return True


def _has_callback(reference: _weakref.ref[object]) -> bool:
    """Other than the one with which an abstract class keeps its cache."""
    callback: object = reference.__callback__
    return callback is not None and not (isinstance(callback, type(len)) and callback.__name__ == "_destroy")

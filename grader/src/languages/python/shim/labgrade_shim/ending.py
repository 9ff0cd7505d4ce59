"""Tells the grader how the program ends: by calling exit, or with an exception."""

from __future__ import annotations

import atexit
import errno
import os
import sys

from .channel import emit
from .stand_in import replace

LIMITS = {errno.EAGAIN: "processes", errno.ENOSPC: "disk", errno.EFBIG: "file"}


def install() -> None:
    exit_at_once = os._exit

    def announce_and_exit(status: int) -> None:
        emit("exit")
        exit_at_once(status)

    replace(os, "_exit", announce_and_exit)
    atexit.register(emit, "exit")
    sys.excepthook = lambda _kind, error, _traceback: _report_crash(error)


def _limit_behind(error: BaseException) -> str | None:
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RuntimeError) and error.args == ("can't start new thread",):
        return "processes"
    return LIMITS.get(error.errno or 0) if isinstance(error, OSError) else None


def _report_crash(error: BaseException) -> None:
    if limit := _limit_behind(error):
        emit(f"limit {limit}")
    emit(f"crash {report_of(error)}")


def report_of(error: BaseException) -> str:
    """The message, then a line for each frame, the innermost first."""
    frames = []
    traceback = error.__traceback__
    while traceback:
        frames.append(f"{traceback.tb_frame.f_code.co_filename}:{traceback.tb_lineno}")
        traceback = traceback.tb_next
    message = " ".join(f"{type(error).__name__}: {error}"[:2000].split())
    return "\n".join([message, *frames[:-50:-1]])

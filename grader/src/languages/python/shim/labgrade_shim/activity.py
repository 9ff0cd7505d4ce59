"""Tells whether all other threads are waiting. Only the OS knows if one has been woken but is not running yet."""

from __future__ import annotations

import os
import time
from io import FileIO

from .pauses import SECOND, _sleep

CLOCK_TICK = SECOND // 100
# Longer than a tick of Windows' count of processor time.
QUIET_SECONDS = 0.02


def look() -> tuple[bool, int]:
    """Whether they all wait, and the nanoseconds for which they have computed."""
    if not os.path.exists("/proc/thread-self"):
        before = time.process_time_ns() - time.thread_time_ns()
        _sleep(QUIET_SECONDS)
        work = time.process_time_ns() - time.thread_time_ns()
        return work - before < SECOND // 1000, work
    threads = _threads()
    # Check twice, since one thread may have woken another that was already checked.
    is_idle = all(state not in (b"R", b"D") for state, _, _ in threads) and threads == _threads()
    return is_idle, sum(ticks for _, ticks, _ in threads) * CLOCK_TICK


def _threads() -> list[tuple[bytes, int, bytes]]:
    """The state, processor time and record of runs of each, in child processes too. See proc(5)."""
    own = os.path.basename(os.readlink("/proc/thread-self"))
    threads, processes = [], ["self"]
    for process in processes:
        try:
            for thread in set(os.listdir(f"/proc/{process}/task")) - {own}:
                folder = f"/proc/{process}/task/{thread}"
                fields = _read(f"{folder}/stat").rpartition(b")")[2].split()
                threads.append((fields[0], int(fields[11]) + int(fields[12]), _read(f"{folder}/schedstat")))
                processes += _read(f"{folder}/children").decode().split()
        except (OSError, IndexError):
            # It has just ended, which may wake another.
            threads.append((b"R", 0, b""))
    return threads


def _read(path: str) -> bytes:
    try:
        with FileIO(path) as file:
            return file.read(4096)
    except OSError:
        return b""

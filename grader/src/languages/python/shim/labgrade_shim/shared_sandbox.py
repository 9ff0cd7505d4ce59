"""Isolates runs that take turns in one sandbox. The forker is the sandbox's first process, and runs as the same
user.
"""

from __future__ import annotations

import _ctypes
import os
import posix
import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WRITABLE = ("/tmp", "/dev/shm")
# What outlives a process: the forker's limits, System V objects, keys, and the ports of past connections.
RECORDS = ("self/limits", "sysvipc/shm", "sysvipc/msg", "sysvipc/sem", "key-users", "net/dev")
# A new sandbox is cheaper than removing more.
MOST_FILES = 200
PR_SET_DUMPABLE = 4
SIGKILL = 9

_native: Any = _ctypes


class SharedSandbox:
    def __init__(self) -> None:
        self.prctl = _native.dlsym(_native.dlopen(None), "prctl")
        self.set_traceable(False)
        # A message queue would outlive its run, and cannot be listed.
        resource.setrlimit(resource.RLIMIT_MSGQUEUE, (0, 0))
        self.home = os.environ["LABGRADE_HOME"]
        self.folders = [folder for root in WRITABLE for folder in _folders_of(root)]
        self.records = [os.open(f"/proc/{name}", os.O_RDONLY) for name in RECORDS if os.path.exists(f"/proc/{name}")]
        self.sockets = os.open("/proc/net/unix", os.O_RDONLY)
        self.as_new = self.state()

    def set_traceable(self, is_traceable: bool) -> None:
        """Whether other processes of the user may reach this one's memory and open files."""
        if _native.call_function(self.prctl, (PR_SET_DUMPABLE, int(is_traceable), 0, 0, 0)) != 0:
            raise OSError("prctl was refused")

    def hand_to_run(self) -> None:
        for descriptor in (*self.records, self.sockets):
            os.close(descriptor)
        self.set_traceable(True)

    def end_processes(self) -> None:
        try:
            os.kill(-1, SIGKILL)
            while True:
                os.wait()
        except (ProcessLookupError, ChildProcessError):
            pass

    def restore(self) -> bool:
        """Empties the home. Returns false if the run has left anything else, and then the sandbox must not be used again."""
        try:
            return _empty(self.home) and self.state() == self.as_new
        except OSError:
            return False

    def state(self) -> list[object]:
        state: list[object] = [os.getpriority(os.PRIO_PROCESS, 0), os.sched_getscheduler(0), os.sched_getaffinity(0)]
        state += [_read(record) for record in self.records]
        # A socket with an abstract name can outlive its process for a while.
        state.append(b" @" in _read(self.sockets))
        for folder in self.folders:
            status = os.lstat(folder)
            state += [status.st_ino, status.st_mode, os.listdir(folder), os.listxattr(folder)]
            if status.st_uid == os.getuid():
                os.utime(folder)
        return state


def _folders_of(root: str) -> list[str]:
    """The root, the home, and those that lead to what is mounted there."""
    folders, device = [root], os.lstat(root).st_dev
    for folder in folders:
        folders += [entry.path for entry in os.scandir(folder) if entry.is_dir() and entry.stat().st_dev == device]
    return folders


def _empty(home: str) -> bool:
    if os.path.islink(home):
        return False
    folders, count = [home], 0
    for folder in folders:
        with os.scandir(folder) as entries:
            for entry in entries:
                count += 1
                if count > MOST_FILES:
                    return False
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                else:
                    os.unlink(entry.path)
    for folder in folders[:0:-1]:
        os.rmdir(folder)
    return True


def _read(descriptor: int) -> bytes:
    os.lseek(descriptor, 0, os.SEEK_SET)
    text = b""
    while more := posix.read(descriptor, 4096):
        text += more
    return text

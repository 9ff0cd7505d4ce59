"""Waits with the shim loaded, and forks a process for each run. See dialogue/forks/forker.ts for the grader's side.

A fork inherits this process's memory, so only the fork reads a run's arguments, settings and input.
"""

from __future__ import annotations

import _socket
import gc
import os
import posix
import select
import sys

from .shared_sandbox import SharedSandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal as _signal
else:
    # The part in C, since the rest is slow to import.
    import _signal

# A path to the grader's socket through an open file descriptor. Runs cannot see the socket itself.
SOCKET = 3
LENGTH_DIGITS = 8


def fork_runs() -> None:
    """Returns only in the forked child, once it has received its run's settings."""
    sandbox = SharedSandbox() if os.getpid() == 1 else None
    alarm, bell = os.pipe2(os.O_NONBLOCK)
    _signal.set_wakeup_fd(bell, warn_on_full_buffer=False)
    _signal.signal(_signal.SIGCHLD, lambda *_: None)
    # A sandbox's first process gets no signal from within, unless it has a handler for it.
    on_interrupt = _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    sys.path_importer_cache.pop(os.getcwd(), None)
    number = 0
    while True:
        streams = [_connect(), _connect(), _connect()]
        # A garbage collection would make the fork copy every page of memory.
        gc.freeze()
        pid = os.fork()
        if pid == 0:
            break
        for stream in streams:
            os.close(stream)
        os.write(1, b"forked %d\n" % pid)
        status = _wait_for(pid, number, alarm)
        if sandbox:
            sandbox.end_processes()
            # bubblewrap reports a signal in the same way.
            status = status if status >= 0 else 128 - status
        else:
            _kill(-pid)
        os.write(1, b"ended %d\n" % status)
        if sandbox and not sandbox.restore():
            posix._exit(0)
        number = (number + 1) % 256

    _signal.set_wakeup_fd(-1)
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
    _signal.signal(_signal.SIGINT, on_interrupt)
    for target, stream in enumerate(streams):
        os.dup2(stream, target)
    for descriptor in (*streams, alarm, bell, SOCKET):
        os.close(descriptor)
    if sandbox:
        sandbox.hand_to_run()
    else:
        os.setsid()
    _take_run()


def _connect() -> int:
    stream = _socket.socket(_socket.AF_UNIX)
    stream.connect(f"/proc/self/fd/{SOCKET}")
    return stream.detach()


def _wait_for(pid: int, number: int, alarm: int) -> int:
    """Returns the exit status, or minus a signal. The grader kills a run by sending the run's number as a byte."""
    while True:
        ready = select.select([0, alarm], [], [])[0]
        if 0 in ready:
            orders = posix.read(0, 256)
            if number in orders or not orders:
                _kill(pid)
            if not orders:
                _kill(-pid)
                posix._exit(0)
        if alarm in ready:
            posix.read(alarm, 256)
            # A sandbox's first process also inherits the run's orphans.
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == pid:
                    return os.waitstatus_to_exitcode(ended[1])


def _kill(pid: int) -> None:
    try:
        os.kill(pid, _signal.SIGKILL)
    except OSError:
        pass


def _take_run() -> None:
    """The input opens with a length, and then that many bytes: the folder, the variables that differ, the arguments."""
    folder, count, *words = os.fsdecode(_read(int(_read(LENGTH_DIGITS)))).split("\0")
    os.chdir(folder)
    for variable in words[: int(count)]:
        name, _, value = variable.partition("=")
        os.environ[name] = value
    sys.argv += words[int(count) :]


def _read(size: int) -> bytes:
    """Unbuffered, since a buffer would swallow some of the program's own input."""
    data = b""
    while len(data) < size:
        data += posix.read(0, size - len(data)) or posix._exit(0)
    return data

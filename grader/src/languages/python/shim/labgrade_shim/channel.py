"""The program's input and output, and the markers that go to the grader with it."""

from __future__ import annotations

import builtins
import io
import os
import sys

from . import pauses
from .clock import let_turn_pass
from .stand_in import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

IS_TERMINAL = os.environ["LABGRADE_INPUT"] == "terminal"
KEYBOARD_FILES = (0, "/dev/stdin", "/dev/tty")

_open, _read = builtins.open, os.read
_grader = _open(0, "rb", closefd=False)


class Screen(io.TextIOWrapper):
    mode = "w"

    def isatty(self) -> bool:
        return IS_TERMINAL


_screen = Screen(_open(1, "wb", closefd=False), encoding="utf-8", errors="replace", line_buffering=True)


_errors = _screen
if "LABGRADE_STDERR" in os.environ:
    _errors = Screen(_open(2, "wb", closefd=False), encoding="utf-8", errors="replace", line_buffering=True)


def next_statement() -> bytes:
    return _grader.readline()


def has_own_streams() -> bool:
    return sys.stdout is _screen and sys.stderr is _errors


def flush() -> None:
    _screen.flush()
    _errors.flush()


def emit(event: str) -> None:
    # The program may have replaced our stream with its own wrapper.
    for stream in (_screen,) if sys.stdout is _screen else (sys.stdout, _screen):
        try:
            stream.flush()
        except (ValueError, AttributeError):
            pass
    marker = f"\x1e\x1d{event}\x1f".encode(errors="replace")
    while marker:
        marker = marker[os.write(1, marker) :]


class Keyboard(io.RawIOBase):
    """Hands over one line at a time, as a terminal does. All instances share the line."""

    mode = "echo"
    enter = b"\n"
    line = b""
    has_ended = False
    # There is no input while code is being loaded to test its functions.
    is_away = False
    name = "<stdin>"

    @classmethod
    def take(cls, most: int) -> bytes:
        if cls.is_away:
            raise KeyboardInterrupt
        if not cls.line and not cls.has_ended:
            pauses.is_typing = True
            try:
                emit(f"ask {cls.mode}")
                cls.line = _grader.readline()
            finally:
                pauses.is_typing = False
            cls.has_ended = not cls.line
            let_turn_pass()
        size = 1 if cls.mode == "raw" else most
        taken, cls.line = cls.line[:size], cls.line[size:]
        return taken.replace(b"\n", cls.enter)

    def readinto(self, target: Any) -> int:
        taken = self.take(len(target))
        target[: len(taken)] = taken
        return len(taken)

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return IS_TERMINAL


def _open_or_keyboard(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    if file not in KEYBOARD_FILES:
        return _open(file, mode, *args, **options)
    if "w" in mode:
        return _open(1, mode, closefd=False)
    keys = io.BufferedReader(Keyboard())
    if "b" in mode:
        return keys
    lines = io.TextIOWrapper(keys, encoding="utf-8", newline="\n")
    setattr(lines, "mode", mode)
    return lines


def install() -> None:
    for name, stream in (("stdin", _open_or_keyboard(0)), ("stdout", _screen), ("stderr", _errors)):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    replace(io, "open", _open_or_keyboard)
    builtins.open = io.open
    replace(os, "read", lambda fd, length, /: Keyboard.take(length) if fd == 0 else _read(fd, length))
    replace(os, "isatty", lambda fd, /: IS_TERMINAL and fd <= 2)

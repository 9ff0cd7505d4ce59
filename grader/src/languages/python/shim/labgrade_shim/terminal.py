"""Stands in for the terminal's settings, and hands stty, clear and cls to the grader to imitate."""

from __future__ import annotations

import os

from .channel import Keyboard, emit
from .imports import on_import
from .stand_in import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NEED_A_TERMINAL = {"stty", "clear", "cls"}
PAUSES = ("sleep ", "timeout ")


def install() -> None:
    system = os.system
    replace(os, "system", lambda command: 0 if _handed_to_grader(command) else system(command))
    replace(os, "getlogin", lambda: os.environ["USER"])
    replace(os, "get_terminal_size", lambda fd=1, /: os.terminal_size((80, 24)))
    on_import("subprocess", _adapt_subprocess)
    on_import("getpass", lambda module: replace(module, "getpass", _getpass))
    on_import("termios", _adapt_termios)


def _handed_to_grader(command: Any, is_captured: bool = False) -> bool:
    """Also returns true for a sleep command. If the program captures the output of clear, the screen is not
    cleared.
    """
    line = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    words = "".join(letter if letter.isalnum() else " " for letter in line).split()
    if NEED_A_TERMINAL.isdisjoint(words):
        return line.startswith(PAUSES)
    if "stty" in words or not is_captured:
        emit(f"command {line}")
    return True


def _adapt_subprocess(module: Any) -> None:
    def intercept(name: str, result: Any) -> None:
        run = getattr(module, name)

        def stand_in(*popenargs: Any, **options: Any) -> Any:
            args = popenargs[0] if popenargs else options.get("args", "")
            is_captured = bool(options.get("capture_output")) or options.get("stdout") in (module.PIPE, module.DEVNULL)
            return result if _handed_to_grader(args, is_captured) else run(*popenargs, **options)

        replace(module, name, stand_in)

    intercept("call", 0)
    intercept("run", module.CompletedProcess([], 0, "", ""))


def _getpass(prompt: str = "Password: ", stream: Any = None, *, echo_char: str | None = None) -> str:
    """What `echo_char` shows is an echo, and no part of the program's reply."""
    Keyboard.mode = "secret"
    try:
        return input(prompt)
    finally:
        Keyboard.mode = "echo"
        print()


def _adapt_termios(termios: Any) -> None:
    settings = [termios.ICRNL, 0, 0, termios.ECHO | termios.ICANON, 0, 0, [b"\0"] * termios.NCCS]

    def set_attributes(_fd: Any, _when: int, new: list[Any], /) -> None:
        settings[:] = new
        input_flags, local_flags = new[0], new[3]
        hidden_mode = "secret" if local_flags & termios.ICANON else "raw"
        Keyboard.mode = "echo" if local_flags & termios.ECHO else hidden_mode
        Keyboard.enter = b"\n" if input_flags & termios.ICRNL else b"\r"

    replace(termios, "tcgetattr", lambda _fd, /: [*settings[:6], list(settings[6])])
    replace(termios, "tcsetattr", set_attributes)
    replace(termios, "tcgetwinsize", lambda _fd, /: (24, 80))
    replace(termios, "tcflush", lambda _fd, _queue, /: None)
    replace(termios, "tcdrain", lambda _fd, /: None)

"""A clock that starts when the grader says, jumps with each turn, and lets pauses pass at once."""

from __future__ import annotations

import os
import time

from . import pauses
from .imports import on_import
from .pauses import SECOND, pause
from .stand_in import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOUR = 3600 * SECOND

_sleep = time.sleep
_state = _last_hour = _turns = 0
# The steady clock counts from some time ago, and the wall clock from `_origin`.
_steady = _origin = 0


def _jump(limit: int) -> int:
    """SplitMix64, because importing random would slow down the programs that do not use it."""
    global _state
    _state = mixed = (_state + 0x9E3779B97F4A7C15) % 2**64
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
    return (mixed ^ mixed >> 31) % limit


def start() -> None:
    global _state, _last_hour, _steady, _origin
    _state = int(os.environ.get("LABGRADE_SEED", "0"))
    now = int(os.environ.get("LABGRADE_CLOCK", "0")) * SECOND
    _origin = now - now % (24 * HOUR)
    _last_hour = _origin + 23 * HOUR
    _steady = now - _origin + _jump(SECOND)


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, (int, float)) or not 0 <= seconds < 2**33:
        # The real one raises the error that the student would see.
        _sleep(seconds)
    pause(seconds)


def let_turn_pass() -> None:
    """A turn takes minutes, so that even the seconds cannot be predicted from the turn before. The date never
    changes.
    """
    global _origin, _turns
    _turns += SECOND + _jump(300 * SECOND)
    _origin -= (_origin + _steady + _turns + pauses.passed - _last_hour + 23 * HOUR) // (23 * HOUR) * 23 * HOUR


def steady_nanoseconds() -> int:
    """Reading the clock advances it, so that a busy-wait loop ends quickly."""
    global _steady
    _steady += 1_000_000 + _jump(1_000_000)
    return _steady + _turns + pauses.passed


def nanoseconds() -> int:
    return _origin + steady_nanoseconds()


def seconds() -> float:
    return nanoseconds() / SECOND


def install() -> None:
    replace(time, "sleep", sleep)
    replace(time, "time", seconds)
    replace(time, "time_ns", nanoseconds)
    for name in ("perf_counter", "monotonic"):
        replace(time, name, lambda: steady_nanoseconds() / SECOND)
        replace(time, f"{name}_ns", steady_nanoseconds)
    replace(time, "clock_gettime_ns", _read_clock)
    replace(time, "clock_gettime", lambda clock, /: _read_clock(clock) / SECOND)

    for name in ("localtime", "gmtime", "ctime"):
        replace(time, name, _defaulting_to_now(getattr(time, name)))
    asctime, strftime = time.asctime, time.strftime
    replace(time, "asctime", lambda *moment: asctime(*(moment or [time.localtime()])))
    replace(time, "strftime", lambda format, /, *moment: strftime(format, *(moment or [time.localtime()])))
    on_import("datetime", _adapt_datetime)
    on_import("asyncio", _adapt_asyncio)


def _read_clock(clock: int, /) -> int:
    return nanoseconds() if clock == time.CLOCK_REALTIME else steady_nanoseconds()


def _defaulting_to_now(convert: Any) -> Any:
    return lambda moment=None, /: convert(seconds() if moment is None else moment)


def _adapt_datetime(module: Any) -> None:
    """Changes the real classes, since a subclass would print, compare and pickle differently."""
    import gc

    def define(owner: type, name: str, method: Any) -> None:
        gc.get_referents(vars(owner))[0][name] = classmethod(method)

    define(module.date, "today", lambda cls: cls.fromtimestamp(seconds()))
    define(module.datetime, "now", lambda cls, tz=None: cls.fromtimestamp(seconds(), tz))
    define(module.datetime, "utcnow", lambda cls: cls.now(module.timezone.utc).replace(tzinfo=None))


def _adapt_asyncio(module: Any) -> None:
    """An event loop with nothing to do goes straight to its next timer, so tasks still wake in their order."""
    run_once = module.BaseEventLoop._run_once

    def run_without_waiting(loop: Any) -> None:
        due = [timer.when() for timer in loop._scheduled if not timer.cancelled()]
        if due and not loop._ready:
            pause(min(due) - loop.time(), lambda: loop._ready)
        run_once(loop)

    module.BaseEventLoop._run_once = run_without_waiting
    # As for other pauses, typing takes no time.
    module.BaseEventLoop.time = lambda self: (steady_nanoseconds() - _turns) / SECOND

"""A clock that starts at a seeded time, jumps with each turn, and lets pauses pass at once."""

from __future__ import annotations

import os
import time

from .imports import on_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SECOND = 1_000_000_000
YEAR = 365 * 24 * 3600 * SECOND

_state = int(os.environ.get("LABGRADE_SEED", "0"))


def _jump(limit: int) -> int:
    """SplitMix64, because importing random would slow down the programs that do not use it."""
    global _state
    _state = mixed = (_state + 0x9E3779B97F4A7C15) % 2**64
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
    return (mixed ^ mixed >> 31) % limit


_now = 1_700_000_000 * SECOND + _jump(YEAR)


def sleep(seconds: float) -> None:
    global _now
    _now += int(seconds * SECOND)


def let_turn_pass() -> None:
    """Minutes, so that even the seconds on the clock say nothing about the next turn's."""
    sleep(1 + _jump(300 * SECOND) / SECOND)


def nanoseconds() -> int:
    """Every look at the clock moves it, so that a loop which waits for it ends soon."""
    global _now
    _now += 10_000_000 + _jump(10_000_000)
    return _now


def seconds() -> float:
    return nanoseconds() / SECOND


def install() -> None:
    for name in ("time", "perf_counter", "monotonic"):
        setattr(time, name, seconds)
        setattr(time, f"{name}_ns", nanoseconds)
    for name in ("localtime", "gmtime"):
        setattr(time, name, _defaulting_to_now(getattr(time, name)))
    setattr(time, "sleep", sleep)
    on_import("datetime", _adapt_datetime)
    on_import("asyncio", _adapt_asyncio)


def _defaulting_to_now(convert: Any) -> Any:
    return lambda moment=None: convert(seconds() if moment is None else moment)


def _adapt_datetime(module: Any) -> None:
    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(seconds(), tz)

    module.datetime = type("datetime", (module.datetime,), {"now": classmethod(now)})


def _adapt_asyncio(module: Any) -> None:
    yield_to_loop = module.sleep
    module.sleep = lambda _delay, result=None: yield_to_loop(0, result)

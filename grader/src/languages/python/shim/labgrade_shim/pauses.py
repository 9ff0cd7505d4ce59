"""Pauses take no real time, but still end in the right order: time skips ahead whenever all threads are waiting."""

from __future__ import annotations

import _thread
import os
import sys
import time

from .imports import on_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

SECOND = 1_000_000_000
# Work shorter than this does not advance the clock, so that a repeated run sees the same times.
LEAST_WORK = SECOND // 10

# Nanoseconds. Turns add nothing here, so an answer is always in time for a countdown.
passed = 0
is_typing = False

_sleep = time.sleep
_alarms: list[Alarm] = []
_guard = _thread.allocate_lock()
_news = _thread.allocate_lock()
_is_watched = False


class Alarm:
    """Also serves as the lock on which a `threading.Condition` waits, and so events, queues, timers and futures."""

    def __init__(self, is_over: Callable[[], object] = bool) -> None:
        self.is_over = is_over
        self.due = 0
        self.was_released = False
        self.lock = _thread.allocate_lock()

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        global passed
        if timeout <= 0 or timeout > _thread.TIMEOUT_MAX:
            return self.lock.acquire(blocking, timeout)
        if not _is_watched or sys.modules["threading"].active_count() == 1:
            if not self.was_released and not self.is_over():
                passed += int(timeout * SECOND)
            return self.was_released
        self.due = passed + int(timeout * SECOND)
        try:
            with _guard:
                _alarms.append(self)
                _open(_news)
            self.lock.acquire()
        finally:
            self.ring()
        return self.was_released

    def release(self) -> None:
        self.was_released = True
        self.ring()

    def ring(self) -> None:
        with _guard:
            if self in _alarms:
                _alarms.remove(self)
            _open(self.lock)


def _open(lock: _thread.LockType) -> None:
    if lock.locked():
        lock.release()


def pause(seconds: float, is_over: Callable[[], object] = bool) -> None:
    alarm = Alarm(is_over)
    alarm.acquire()
    if seconds > 0:
        alarm.acquire(timeout=seconds)


def _watch(look: Callable[[], tuple[bool, int]]) -> None:
    global passed
    worked: int | None = None
    delay = 0.0
    while True:
        if not _alarms:
            worked, delay = None, 0
            _news.acquire()
            continue
        _sleep(delay)
        delay = min(2 * delay + 0.0001, 0.005)
        is_idle, work = look()
        alarms = list(_alarms)
        over = [alarm for alarm in alarms if alarm.is_over()]
        if worked is None or work < worked or is_typing:
            worked = work
        if not over and alarms and not is_typing and (is_idle or work - worked >= LEAST_WORK):
            first = min(alarms, key=lambda alarm: alarm.due)
            step = max(0, first.due - passed)
            if not is_idle:
                step = min(step, work - worked)
            passed += step
            worked += step
            over = [first] if first.due <= passed else []
        for alarm in over:
            alarm.ring()
            delay = 0
        if is_idle:
            worked = None


def _adapt_threading(module: Any) -> None:
    start, join = module.Thread.start, module.Thread.join

    def start_watched(self: Any) -> None:
        global _is_watched
        if not _is_watched:
            from .activity import look

            _is_watched = True
            # Unknown to `threading`, so the program does not count it among its own.
            _thread.start_new_thread(_watch, (look,))
        start(self)

    def join_in_time(self: Any, timeout: float | None = None) -> None:
        if timeout is not None:
            join(self, 0)
            pause(timeout, lambda: not self.is_alive())
        join(self, None if timeout is None else 0)

    def forget_threads() -> None:
        global _is_watched, _guard
        _is_watched, _guard = False, _thread.allocate_lock()
        _alarms.clear()

    def new_lock() -> Any:
        return Alarm() if sys._getframe(1).f_code.co_name == "wait" else _thread.allocate_lock()

    module.Thread.start, module.Thread.join, module._allocate_lock = start_watched, join_in_time, new_lock
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=forget_threads)


def install() -> None:
    on_import("threading", _adapt_threading)

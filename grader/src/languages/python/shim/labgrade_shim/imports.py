"""Adapts a standard module only if the program imports it."""

from __future__ import annotations

import builtins
import sys

from .stand_in import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_waiting: dict[str, Callable[[Any], None]] = {}
_PREFIX = sys.base_prefix
_import = builtins.__import__


def on_import(name: str, adapt: Callable[[Any], None]) -> None:
    if name in sys.modules:
        adapt(sys.modules[name])
    else:
        _waiting[name] = adapt


def _import_and_adapt(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    standard = name.partition(".")[0] if level == 0 else ""
    adapt = _waiting.pop(standard, None)
    module = _import(name, globals, locals, fromlist, level)
    # A student's file may have the name of a standard module.
    if adapt and getattr(sys.modules[standard], "__file__", _PREFIX).startswith(_PREFIX):
        adapt(sys.modules[standard])
    return module


replace(builtins, "__import__", _import_and_adapt)

"""Adapts a standard module only if the program imports it."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_waiting: dict[str, Callable[[Any], None]] = {}
_import = builtins.__import__


def on_import(name: str, adapt: Callable[[Any], None]) -> None:
    if name in sys.modules:
        adapt(sys.modules[name])
    else:
        _waiting[name] = adapt


def _import_and_adapt(name: str, *args: Any, **options: Any) -> Any:
    adapt = _waiting.pop(name, None)
    module = _import(name, *args, **options)
    if adapt and name in sys.modules:
        adapt(sys.modules[name])
    return module


builtins.__import__ = _import_and_adapt

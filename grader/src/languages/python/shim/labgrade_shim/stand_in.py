"""Replaces one of Python's functions with ours."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Builtin:
    """Like a built-in function, and unlike a plain one, this does not become a method when it is stored in a
    class.
    """

    def __init__(self, real: Any, call: Callable[..., Any]) -> None:
        self.__wrapped__ = real
        self.__doc__ = real.__doc__
        self.stand_in = call

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        return self.stand_in(*args, **options)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __reduce__(self) -> str:
        return str(self.__wrapped__.__name__)

    def __repr__(self) -> str:
        return repr(self.__wrapped__)


def replace(module: Any, name: str, call: Callable[..., Any]) -> None:
    """Does nothing where this system's Python has no such function."""
    real = getattr(module, name, None)
    if isinstance(real, type(replace)):
        call.__name__, call.__doc__ = real.__name__, real.__doc__
        setattr(module, name, call)
    elif real:
        setattr(module, name, Builtin(real, call))

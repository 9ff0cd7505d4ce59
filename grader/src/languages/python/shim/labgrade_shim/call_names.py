"""Finds the function, class or field that a call refers to, in any file and any letter case."""

from __future__ import annotations

import sys

from .channel import emit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

ANY_NUMBER_OF_ARGUMENTS = 0x04
ALIASES = {"equals": "__eq__"}


class Missing(BaseException):
    def __init__(self, what: str, name: str, owner: str = "", others: Iterable[tuple[str, Any]] = ()) -> None:
        self.what, self.name, self.owner, self.others = what, name, owner, others


def spellings(name: str, names: Iterable[str]) -> list[str]:
    """An exact match comes first. A private name is matched without its _Class prefix."""
    bare = name.replace("_", "").lower()
    found = [one for one in names if bare in (one.replace("_", "").lower(), _unmangled(one).replace("_", "").lower())]
    return sorted(found, key=lambda one: (one != name, one[:1].isupper() != name[:1].isupper(), one[:1] == "_"))


def _unmangled(name: str) -> str:
    return name.partition("__")[2] if name[:1] == "_" and name[1:2] != "_" else name


def parameters_of(function: Any) -> tuple[list[str], int, bool] | None:
    """Their names, how many have a default, and whether it takes any number more."""
    is_class = isinstance(function, type)
    plain = function.__init__ if is_class else function
    plain = getattr(plain, "__wrapped__", plain)
    code = getattr(plain, "__code__", None)
    if not code:
        return ([], 0, False) if is_class and plain is object.__init__ else None
    names = list(code.co_varnames[: code.co_argcount])
    is_bound = is_class or hasattr(function, "__self__")
    return names[is_bound:], len(plain.__defaults__ or ()), bool(code.co_flags & ANY_NUMBER_OF_ARGUMENTS)


def takes(function: Any, count: int) -> bool:
    parameters = parameters_of(function)
    if not parameters:
        return False
    names, defaults, takes_more = parameters
    least = len(names) - (names[:1] == ["self"])
    return least - defaults <= count and (takes_more or count <= least)


class Names:
    def __init__(self, modules: list[Any]) -> None:
        self.modules = modules
        self.functions: dict[str, tuple[str, Any]] = {}
        # Used when a test calls a function, but the student wrote it as a method.
        self.instances: dict[type, Any] = {}

    def variable(self, name: str) -> Any:
        for owner in [*self.modules, *self._classes()]:
            for spelling in spellings(name, vars(owner)):
                return getattr(owner, spelling)
        raise Missing("class" if name.istitle() else "variable", name)

    def function(self, name: str) -> tuple[str, Any]:
        if name in self.functions:
            return self.functions[name]
        own = dict(reversed(self._callables()))
        methods = [(spelling, kind) for kind in self._classes() for spelling in spellings(name, _methods_of(kind))]
        for spelling in spellings(name, own):
            # If the class Mix has a method mix, a call of mix means that method, not the class.
            if not (methods and isinstance(own[spelling], type) and spelling != name):
                return self.functions.setdefault(name, (spelling, own[spelling]))
        for spelling, kind in methods:
            return spelling, self._of_class(kind, spelling)
        others = [(one, getattr(kind, one)) for kind in self._classes() for one in _methods_of(kind)]
        wants_class = name[:1].isupper()
        alike = [(one, value) for one, value in [*own.items(), *others] if isinstance(value, type) == wants_class]
        raise Missing("class" if wants_class else "function", name, "", alike)

    def method(self, owner: Any, name: str) -> tuple[str, Any]:
        kind = owner if isinstance(owner, type) else type(owner)
        for spelling in [*spellings(name, dir(owner)), *spellings(ALIASES.get(name, ""), [ALIASES.get(name, "?")])]:
            if kind is owner:
                return spelling, self._of_class(kind, spelling)
            if isinstance(getattr(kind, spelling, None), property):
                return spelling, lambda: getattr(owner, spelling)
            # If a field has overwritten a method of the same name, the call fails, just as it would for the student.
            if callable(getattr(owner, spelling)) or callable(getattr(kind, spelling, None)):
                return spelling, getattr(owner, spelling)
        raise Missing("method", name, kind.__name__, [(one, getattr(kind, one)) for one in _methods_of(kind)])

    def field(self, owner: Any, name: str) -> Any:
        found = [*spellings(name, dir(owner)), *spellings(f"get_{name}", dir(owner))]
        # A private field comes last, since its getter is what a user would see.
        for spelling in sorted(found, key=lambda one: (one[:1] == "_", callable(getattr(owner, one)))):
            value = getattr(owner, spelling)
            return value() if callable(value) and takes(value, 0) else value
        raise Missing("field", name, getattr(owner, "__name__", type(owner).__name__))

    def _of_class(self, kind: type, name: str) -> Any:
        member = getattr(kind, name)
        if (parameters_of(member) or [[]])[0][:1] != ["self"]:
            return member
        if kind not in self.instances:
            self.instances[kind] = kind() if takes(kind, 0) else object.__new__(kind)
            emit("forget")
        return getattr(self.instances[kind], name)

    def _callables(self) -> list[tuple[str, Any]]:
        """Without those that were only imported, as by "from math import *"."""
        found = []
        for module in self.modules:
            for name, value in vars(module).items():
                home = sys.modules.get(getattr(value, "__module__", None) or "")
                if callable(value) and (home in self.modules or getattr(home, name, None) is not value):
                    found.append((name, value))
        return found

    def _classes(self) -> list[type]:
        return [value for _, value in self._callables() if isinstance(value, type)]


def _methods_of(kind: type) -> list[str]:
    return [name for name in dir(kind) if not name.endswith("__") and callable(getattr(kind, name, None))]

"""Loads a student's files as guards.py has compiled them, without their main code."""

from __future__ import annotations

import builtins
import marshal
import os
import sys

from .call_values import read
from .channel import Keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Module = type(sys)
# The same class as in importlib.machinery, which would have to be imported.
Loader = sys.modules["_frozen_importlib_external"].SourceFileLoader


def load(root: str) -> list[Any]:
    """The modules of the student's own files, then those that the course provides."""
    compiled = os.environ["LABGRADE_CALLS"]
    with open(os.path.join(compiled, "..", "..", "calls.json"), "rb") as file:
        plan = read(file.read())
    setattr(builtins, "__labgrade_skipped__", set(plan["skipped"]))
    numbers = {os.path.join(root, *path.split("/")): number for path, number in plan["files"]}
    get_code = Loader.get_code

    def guarded_code(path: str) -> Any:
        with open(os.path.join(compiled, str(numbers[path])), "rb") as file:
            return marshal.load(file)

    Loader.get_code = lambda self, name: guarded_code(self.path) if self.path in numbers else get_code(self, name)

    modules = []
    Keyboard.is_away = True
    for path in numbers:
        module = next((one for one in list(sys.modules.values()) if vars(one).get("__file__") == path), None)
        if not module:
            module = _new_module(root, path)
            exec(guarded_code(path), vars(module))
        modules.append(module)
    Keyboard.is_away = False
    return modules


def _new_module(root: str, path: str) -> Any:
    """The file's name may not be a valid module name, or may already be in use."""
    *folders, name = path[len(root) + 1 : -len(".py")].split(os.sep)
    while name in sys.modules:
        name += "_"
    module = sys.modules[name] = Module(name)
    module.__file__ = path
    module.__package__ = ".".join(folders) or None
    return module

"""Lets a program import the packages that the course declares, and no others that are installed beside them."""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

DECLARED = os.environ["LABGRADE_PACKAGES"].split(",")
SITES = os.environ["LABGRADE_SITES"].split(os.pathsep)


class Gate:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> None:
        if path is not None or name in DECLARED or _is_asked_by_a_package():
            return
        if not PathFinder.find_spec(name, [folder for folder in sys.path if folder not in SITES]):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _is_asked_by_a_package() -> bool:
    """A declared package may import whatever it depends on."""
    frame: FrameType | None = sys._getframe()
    while frame and not frame.f_code.co_filename.startswith(tuple(SITES)):
        frame = frame.f_back
    return frame is not None


def install() -> None:
    sys.path += SITES
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Gate)

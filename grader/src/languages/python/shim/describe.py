"""Prints where this Python is, its version, and the folders of its installed packages."""

import json
import os
import site
import sys


def resolve(path: str) -> str:
    """The Microsoft Store's Python may be started only through its alias."""
    return path if os.name == "nt" else os.path.realpath(path)


sites = [*([site.getusersitepackages()] if site.ENABLE_USER_SITE else []), *site.getsitepackages()]

description = {
    "file": resolve(sys.executable),
    "home": resolve(sys.base_prefix),
    "version": "%d.%d" % sys.version_info[:2],
    "sites": [resolve(folder) for folder in sites if os.path.isdir(folder)],
}
print(json.dumps(description))

"""Converts values to the grader's format (course/value.ts). The json module is slow to import, so its C part is
used.
"""

from __future__ import annotations

import _json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

MAX_SIZE = 200_000
MAX_DEPTH = 100
SAFE_INTEGER = 2**53
LISTS = {"list", "deque", "range", "array"}

quote = _json.encode_basestring_ascii


class _Settings:
    strict = False
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


_scan = getattr(_json, "make_scanner")(_Settings)


def read(json: bytes) -> Any:
    return _scan(json.decode(), 0)[0]


def write(value: Any) -> str:
    if type(value) is int and -SAFE_INTEGER < value < SAFE_INTEGER:
        return repr(value)
    try:
        return _Writer().write(value)
    except _Unreadable as reason:
        return _form(str(reason))


def _form(kind: str, text: str = "", items: str = "[]") -> str:
    return f'{{"kind":"{kind}","text":{quote(text)},"items":{items}}}'


class _Unreadable(Exception):
    pass


class _Writer:
    def __init__(self) -> None:
        self.room = MAX_SIZE
        self.path: list[int] = []

    def write(self, value: Any) -> str:
        if value is None or value is True or value is False:
            return "null" if value is None else "true" if value else "false"
        if isinstance(value, int):
            if -SAFE_INTEGER < value < SAFE_INTEGER:
                return int.__repr__(value)
            self.spend(value.bit_length() // 3)
            return _form("integer", int.__repr__(value))
        if isinstance(value, str):
            self.spend(len(value) // 5)
            return quote(value)
        if isinstance(value, float):
            text = float.__repr__(value).replace("inf", "Infinity").replace("nan", "NaN")
            return text if value % 1 > 0 else _form("decimal", text)
        if id(value) in self.path or len(self.path) == MAX_DEPTH:
            raise _Unreadable("circular" if id(value) in self.path else "deep")
        self.path.append(id(value))
        json = self.items(value) if type(value) is list else self.compound(value)
        self.path.pop()
        return json

    def compound(self, value: Any) -> str:
        kinds = {kind.__name__ for kind in type(value).__mro__}
        if isinstance(value, dict):
            return _form("map", "", self.pairs(value.items()))
        if isinstance(value, (tuple, set, frozenset)):
            return _form("tuple" if isinstance(value, tuple) else "set", "", self.items(value))
        if kinds & LISTS:
            return self.items(value)
        if "Enum" in kinds:
            return _form("constant", value.name)
        if kinds & {"Decimal", "Fraction"}:
            return self.write(float(value))
        # NumPy's arrays and numbers.
        if kinds & {"ndarray", "generic"}:
            self.spend(value.size)
            return self.write(value.tolist())
        names = [] if callable(value) or "module" in kinds else getattr(value, "__dict__", None)
        names = getattr(value, "__slots__", []) if names is None else names
        fields = [(name.rpartition("__")[2], getattr(value, name, None)) for name in names]
        return _form("object", type(value).__name__, self.pairs(fields))

    def items(self, values: Any) -> str:
        self.spend(len(values))
        return f"[{','.join([self.write(item) for item in values])}]"

    def pairs(self, pairs: Iterable[tuple[Any, Any]]) -> str:
        written = []
        for pair in pairs:
            written.append(self.items(pair))
        return f"[{','.join(written)}]"

    def spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise _Unreadable("huge")

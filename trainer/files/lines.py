"""Dicts and lists that know which line each entry came from."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

KeyPath = Iterable[str | int]


class Keys(dict[str, Any]):
    """Its keys are as typed. `lines` goes by `key_of`."""

    __slots__ = ("file", "line", "lines")
    file: str
    line: int
    lines: dict[str, int]


class Items(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """The same for "Their score", "their-score" and "their_score". A minus sign is kept."""
    name = name.strip().casefold()
    return name[:1] + re.sub(r"[\s_‐‑–—-]+", "", name[1:])


def lookup(data: object, key: str) -> Any:
    """The value of a key however it was typed, or None."""
    if not isinstance(data, Mapping):
        return None
    return next((value for name, value in data.items() if key_of(str(name)) == key_of(key)), None)


def line_in(data: object, path: KeyPath) -> int | None:
    """The line of the deepest entry on the path. Steps that lead nowhere are passed over."""
    line = None
    for step in path:
        if isinstance(data, Keys) and key_of(str(step)) in data.lines:
            line, data = data.lines[key_of(str(step))], lookup(data, str(step))
        elif isinstance(data, Items) and isinstance(step, int) and 0 <= step < len(data.lines):
            line, data = data.lines[step], data[step]
    return line

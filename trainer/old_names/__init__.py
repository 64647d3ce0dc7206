"""Keeps every name that a release offered working, from the one table beside this module."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from trainer.old_names.table import MOVED, RENAMED

_ROOT = "trainer."


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        short = name.removeprefix(_ROOT) if name.startswith(_ROOT) else ""
        spec, loader = None, _Renamed if short in RENAMED else _Moved
        if short in RENAMED:
            spec = PathFinder.find_spec(name, path)
        elif short in MOVED and (today := find_spec(_ROOT + MOVED[short])):
            spec = ModuleSpec(name, None, origin=today.origin)
        if spec and spec.origin:
            spec.loader = loader(name, spec.origin)
        return spec


class _Moved(SourceFileLoader):
    """An import gets today's very module. `python -m` runs its file."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = import_module(_ROOT + MOVED[self.name.removeprefix(_ROOT)])


class _Renamed(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        elsewhere: dict[str, str] = {}
        for old, new in RENAMED[self.name.removeprefix(_ROOT)].items():
            if ":" in new:
                elsewhere[old] = new
            else:
                _add_old_name(module, old, new)

        # Looked up late, since the other module may import this one.
        def look_elsewhere(name: str) -> Any:
            if name not in elsewhere:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            home, _, today = elsewhere[name].partition(":")
            return getattr(import_module(_ROOT + home), today)

        vars(module)["__getattr__"] = look_elsewhere


def _add_old_name(module: ModuleType, old: str, new: str) -> None:
    path, _, argument = old.removesuffix(")").partition("(")
    class_name, _, name = path.rpartition(".")
    owner = getattr(module, class_name) if class_name else module
    if argument:
        setattr(owner, name, _taking(argument, new, getattr(owner, name)))
    elif class_name:
        setattr(owner, name, property(lambda self: getattr(self, new)))
    else:
        setattr(module, name, getattr(module, new))
        getattr(module, "__all__", []).append(name)


def _taking(old: str, new: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        if old in keywords:
            keywords[new] = keywords.pop(old)
        return function(*arguments, **keywords)

    return call

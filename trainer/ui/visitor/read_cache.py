"""What one run of a page has read from the store, so that its many parts need ask only once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from trainer.store import Store

_Value = TypeVar("_Value")
# By the function and its arguments: the store's count of commits, and the answer.
_Cache = dict[tuple[Any, ...], tuple[int, Any]]
_cache: ContextVar[_Cache | None] = ContextVar("read_cache", default=None)


@contextmanager
def caching_reads() -> Iterator[None]:
    """Around one run. Outside it, as in a widget's callback, nothing is kept."""
    outer = _cache.set({})
    try:
        yield
    finally:
        _cache.reset(outer)


def read_once(read: Callable[..., _Value], store: Store, *asked: Hashable) -> _Value:
    """`read(store, *asked)`, again after any write by this process that was not `routine`."""
    kept, commits, question = _cache.get(), store.commits, (read, store, *asked)
    if kept is None:
        return read(store, *asked)
    if question not in kept or kept[question][0] != commits:
        kept[question] = commits, read(store, *asked)
    value: _Value = kept[question][1]
    return value


def forget_all_but(read: Callable[..., object]) -> None:
    """For a routine write that may have changed what this run has read."""
    kept = _cache.get() or {}
    for question in [one for one in kept if one[0] is not read]:
        del kept[question]

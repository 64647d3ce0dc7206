"""A document's text while it is being written. A change rewrites only the lines of its own key."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce
from itertools import islice
from textwrap import indent
from typing import Any, ClassVar

from trainer.content.authoring.puzzle_yaml import KEY_ORDER
from trainer.engine.cached import cached_property
from trainer.files.lines import Keys, key_of, lookup
from trainer.files.problems import InputError, Problem
from trainer.files.scalars import read_yes_no
from trainer.files.text import decode
from trainer.files.yaml_writer import write_document
from trainer.formats.documents import Document, read_documents

KeyPath = tuple[str, ...]
Changes = dict[KeyPath, Any]

# Two people may each change a part of these without being in each other's way.
_IN_PARTS = ("position", "side")
_MARK = re.compile(r"(?:^|(?<=\s))#")
# Each # costs one reading of the text. Past this many, all are kept as comments untested.
_MOST_TESTED = 100


class Manuscript:
    """Never changes. It may be unfinished, unsound, or not readable at all."""

    noun: ClassVar[str] = "puzzle"
    key_order: ClassVar[tuple[str, ...]] = KEY_ORDER

    def __init__(self, text: str) -> None:
        with suppress(InputError):
            text = decode(text)
        self.text = text if text.endswith("\n") else f"{text}\n"

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Manuscript":
        return cls(write_document(data))

    @cached_property
    def _documents(self) -> list[Document]:
        return read_documents(self.text)

    @property
    def document(self) -> Document:
        return self._documents[0]

    @property
    def unreadable(self) -> tuple[Problem, ...]:
        """Why it has no keys that a form could show."""
        first, *more = self._documents
        if first.error:
            return first.error.problems
        if more:
            return (more[0].problem(f"A second {self.noun} starts here. Write one at a time."),)
        if not isinstance(first.data, Mapping):
            how = f'A {self.noun} is written as lines such as "title: Two kings".'
            return (first.problem(how),)
        return ()

    def get(self, *path: str) -> Any:
        return reduce(lookup, path, self.document.data)

    def words(self, *path: str) -> str:
        """A value that should be text, or nothing if it is not."""
        value = self.get(*path)
        return value.strip() if isinstance(value, str) else ""

    def says_yes(self, *path: str) -> bool:
        return is_yes(self.get(*path))

    def changed(self, path: KeyPath, value: Any) -> "Manuscript":
        """With text, a list or a dict at this path; None takes the key out. It must be readable."""
        data = self.document.data
        wanted = with_value(data, path, value)
        if _plain(wanted) == _plain(data):
            return self
        lines = self.text.split("\n")[:-1]
        start, end, written = _rewrite(lines, data, len(lines), path, wanted, self.key_order)
        margin = _margin(written[0] if written else lines[start])
        lines[start:end] = [*(margin + note for note in self.comments(start, end)), *written]
        patched = type(self)("\n".join(lines))
        if not patched.unreadable and _plain(patched.document.data) == _plain(wanted):
            return patched
        # Brackets or aliases tie its lines together, so all of it is laid out afresh.
        return type(self)("\n".join([*self.comments(), write_document(wanted)]))

    def reach(self, path: KeyPath) -> KeyPath:
        """What must be written here, to take over a change that was made at this path elsewhere."""
        return path

    def comments(self, start: int = 0, end: int | None = None) -> list[str]:
        """Of these lines. A comment is what can be cut without changing how the text reads."""
        lines = self.text.split("\n")
        marks = (
            (at, mark.start())
            for at, line in islice(enumerate(lines), start, end)
            for mark in _MARK.finditer(line)
        )
        found: dict[int, str] = {}
        for tested, (at, column) in enumerate(marks):
            if at in found:
                continue
            if tested < _MOST_TESTED:
                kept = [lines[at][:column]] if lines[at][:column].strip() else []
                cut = Manuscript("\n".join([*lines[:at], *kept, *lines[at + 1 :]]))
                if cut.document.data != self.document.data:
                    continue
            found[at] = lines[at][column:].rstrip()
        return list(found.values())

    def differences(self, other: "Manuscript") -> list[KeyPath]:
        """Where they say different things: the empty path, if one of them can't be read."""
        if self.unreadable or other.unreadable:
            return [()]
        return list(_differences(self.document.data, other.document.data))


def is_yes(written: object, *, usual: bool = False) -> bool:
    with suppress(InputError):
        return read_yes_no(written)
    return usual


def merge(
    base: Manuscript, mine: Manuscript, theirs: Manuscript
) -> tuple[Manuscript, list[KeyPath]]:
    """Both sets of changes to `base`, and the paths where mine has displaced one of theirs.

    The empty path stands for the whole text, where one of the three can't be read.
    """
    if theirs.text in (base.text, mine.text):
        return mine, []
    if mine.text == base.text:
        return theirs, []
    if base.unreadable or mine.unreadable or theirs.unreadable:
        return mine, [()]
    merged, displaced = theirs, []
    for path in dict.fromkeys(map(theirs.reach, base.differences(mine))):
        if _plain(theirs.get(*path)) not in (_plain(base.get(*path)), _plain(mine.get(*path))):
            displaced.append(path)
        merged = merged.changed(path, mine.get(*path))
    known = {*base.comments(), *merged.comments()}
    notes = [note for note in mine.comments() if note not in known]
    return type(mine)("\n".join([*notes, merged.text])), displaced


def changed_keys(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    keys = {key_of(key): key for key in (*one, *other)}.values()
    return [key for key in keys if _plain(lookup(one, key)) != _plain(lookup(other, key))]


def _differences(one: Any, other: Any, within: KeyPath = ()) -> Iterator[KeyPath]:
    for key in changed_keys(one, other):
        first, second = lookup(one, key), lookup(other, key)
        both = all(isinstance(part, Mapping | None) for part in (first, second))
        if not within and key_of(key) in _IN_PARTS and both and second is not None:
            yield from _differences(first or {}, second, (key,))
        else:
            yield (*within, key)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key_of(key): _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, list) else value


def _typed(data: Mapping[str, Any], key: str) -> str:
    return next((typed for typed in data if key_of(typed) == key_of(key)), key)


def _has(data: Any, path: KeyPath) -> bool:
    if not path:
        return True
    present = isinstance(data, Mapping) and _typed(data, path[0]) in data
    return present and _has(lookup(data, path[0]), path[1:])


def with_value(data: Any, path: KeyPath, value: Any) -> Any:
    if not path:
        return value
    if value is None and not _has(data, path):
        return data
    changed = dict(data) if isinstance(data, Mapping) else {}
    key = _typed(changed, path[0])
    changed[key] = with_value(changed.get(key), path[1:], value)
    if changed[key] is None or (value is None and not changed[key]):
        del changed[key]
    return changed


def _rewrite(
    lines: list[str],
    keys: Keys,
    end: int,
    path: KeyPath,
    wanted: Mapping[str, Any],
    order: tuple[str, ...],
) -> tuple[int, int, list[str]]:
    """The lines to replace, of a mapping that stops at `end`, and what goes in their place."""
    key = _typed(wanted, path[0])
    starts = {name: line - 1 for name, line in keys.lines.items()}
    margin = _margin(lines[min(starts.values(), default=0)])
    if key_of(key) in starts:
        start = starts[key_of(key)]
        end = _before_notes(lines, min((s for s in starts.values() if s > start), default=end))
        inner = lookup(keys, key)
        in_block = isinstance(inner, Keys) and inner and inner.line - 1 > start
        if len(path) > 1 and in_block and wanted.get(key):
            return _rewrite(lines, inner, end, path[1:], wanted[key], order)
    else:
        places = {key_of(name): place for place, name in enumerate(order)}
        place = places.get(key_of(key), len(places))
        later = (start for name, start in starts.items() if places.get(name, -1) > place)
        start = end = _before_notes(lines, min(later, default=end))
    text = write_document({key: wanted[key]}) if key in wanted else ""
    return start, end, indent(text, margin).split("\n")[:-1]


def _before_notes(lines: list[str], end: int) -> int:
    """Blank lines and comments just above a key belong to that key."""
    margin = _margin(lines[end]) if end < len(lines) else ""
    while end and (not lines[end - 1].strip() or lines[end - 1].startswith(("#", f"{margin}#"))):
        end -= 1
    return end


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]

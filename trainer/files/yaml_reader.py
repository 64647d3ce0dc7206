"""YAML to plain data that remembers its lines. Every scalar stays a string."""

from functools import lru_cache
from typing import Any

import yaml

from trainer.files import limits
from trainer.files.lines import Items, Keys, key_of
from trainer.files.problems import InputError, Problem, quoted
from trainer.files.scalars import read_number

TOO_DEEP = f"Lists and keys are nested more than {limits.NESTING} deep here."

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_LINE_UP = "This line does not line up with those above it. Check the spaces at its start."
_SYNTAX_ERRORS = {
    "escape": "A backslash inside double quotes must be doubled, or use single quotes.",
    "hexdecimal": "A backslash inside double quotes must be doubled, or use single quotes.",
    "quoted scalar": "A quotation mark is opened here and never closed.",
    "flow": "A comma, a bracket or a quotation mark is missing or out of place here.",
    "alias": "A * that starts a value needs quotes round the value.",
    "block": _LINE_UP,
    "mapping values": _LINE_UP,
    "simple key": 'This line needs a colon and a space after its key, as in "hand: K K 5".',
}


def read_yaml(text: str, file: str, first_line: int) -> Any:
    """The data of one document of valid YAML."""
    return _Builder(file, first_line).build(text)


@lru_cache(maxsize=1024)
def _meaning(key: str) -> str | int:
    """As keys, "1,500" and "1500" are one, and so are "two" and "2"."""
    try:
        return read_number(key)
    except InputError:
        return key_of(key)


class _Builder:
    """Works from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, file: str, first_line: int) -> None:
        self.file = file
        self.first_line = first_line
        self.values = 0
        self.aliases = 0
        self.deepest = 0
        # For each anchor: its value, how many values that holds, and how deep it goes.
        self.anchors: dict[str, tuple[Any, int, int]] = {}

    def build(self, text: str) -> Any:
        self.parser = _LOADER(text)
        try:
            self.parser.get_event()
            if isinstance(self.parser.get_event(), yaml.StreamEndEvent):
                return None
            data = self._value(self.parser.get_event(), 0)
            self.parser.get_event()
            if not isinstance(event := self.parser.get_event(), yaml.StreamEndEvent):
                raise self._refusal(_LINE_UP, event)
        except (yaml.YAMLError, ValueError) as error:
            raise self._syntax_error(error) from None
        finally:
            self.parser.dispose()
        return data

    def _syntax_error(self, error: Exception) -> InputError:
        said = f"{getattr(error, 'problem', '')} {getattr(error, 'context', '')}"
        cause = next((cause for cause in _SYNTAX_ERRORS if cause in said), "")
        where = "context_mark" if cause in ("quoted scalar", "simple key") else "problem_mark"
        line = self.first_line + getattr(getattr(error, where, None), "line", 0)
        message = _SYNTAX_ERRORS.get(cause, 'This cannot be read. Try "quotes" round the value.')
        return InputError(Problem(message, self.file, line))

    def _line(self, event: Any) -> int:
        return self.first_line + int(event.start_mark.line)

    def _refusal(self, message: str, event: Any) -> InputError:
        return InputError(Problem(message, self.file, self._line(event)))

    def _count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self._refusal(TOO_DEEP, event)
        if self.values > limits.VALUES:
            raise self._refusal(f"A document may hold at most {limits.VALUES:,} values.", event)

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        before = self.values
        self._count(1, depth, event)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._items(depth + 1)
        else:
            value = self._keys(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before, self.deepest - depth)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > limits.ALIASES:
            raise self._refusal(f"A document may use at most {limits.ALIASES} aliases.", event)
        if event.anchor not in self.anchors:
            raise self._refusal(_SYNTAX_ERRORS["alias"], event)
        value, size, height = self.anchors[event.anchor]
        self._count(size, depth + height, event)
        return value

    def _items(self, depth: int) -> Items:
        items = Items()
        items.lines = []
        while not isinstance(event := self.parser.get_event(), yaml.SequenceEndEvent):
            items.lines.append(self._line(event))
            items.append(self._value(event, depth))
        return items

    def _keys(self, start: Any, depth: int) -> Keys:
        keys = Keys()
        keys.file, keys.line, keys.lines = self.file, self._line(start), {}
        seen: dict[str | int, int] = {}
        while not isinstance(event := self.parser.get_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal("A key must be a plain word. Is a bracket doubled?", event)
            meaning = _meaning(event.value)
            if first := seen.get(meaning):
                raise self._refusal(
                    f"{quoted(event.value)} is given twice, here and on line {first}. Keep one, "
                    "or put a line of --- between two documents.",
                    event,
                )
            seen[meaning] = keys.lines[key_of(event.value)] = self._line(event)
            keys[event.value] = self._value(self.parser.get_event(), depth)
        return keys

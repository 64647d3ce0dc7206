"""Tabs that indent, which YAML forbids."""

import re
from collections.abc import Callable
from typing import Any

from trainer.files.problems import InputError, Problem

# In a block of text after | or >, a tab that follows the block's own indent is part of the text.
_INDENT = re.compile(
    r"[:-] +[|>][-+1-9]{0,2} *\n(?P<block> +)\S.*(?>(?:\n(?:(?P=block).*|$))*)|^(?P<indent>[ \t]+)",
    re.MULTILINE,
)


def read_with_tabs(text: str, first_line: int, read: Callable[[str], Any]) -> Any:
    """A tab has no set width, so beside spaces it must mean the same at each usual one."""
    indents = list(_INDENT.finditer(text)) if "\t" in text else []
    tabbed = next((found for found in indents if "\t" in (found["indent"] or "")), None)
    if not tabbed:
        return read(text)
    mixed = any(" " in found[0] for found in indents)
    readings, errors = [], []
    for width in (2, 4, 8):
        try:
            readings.append(read(_untabbed(text, width)))
        except InputError as error:
            errors.append(error)
        if readings and not mixed:
            break
    if not readings:
        raise errors[0]
    if any(reading != readings[0] for reading in readings):
        message = "Tabs and spaces are mixed, so it is unclear what belongs where. Use spaces."
        raise InputError(Problem(message, line=first_line + text.count("\n", 0, tabbed.start())))
    return readings[0]


def _untabbed(text: str, width: int) -> str:
    return _INDENT.sub(lambda found: (found["indent"] or "").expandtabs(width) or found[0], text)

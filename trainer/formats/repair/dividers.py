"""Where one document ends and the next begins, however the divider was typed."""

import re
from collections.abc import Iterator

# A word processor turns --- into a dash or two, and text copied from a page may keep its fence.
_DIVIDER = re.compile(
    r"^(?:---(?=[ \t])|(?:-{3,}|\.\.\.|[-–—]?[–—][-–—]*+|…)[ \t]*$|%YAML .*|```\w*[ \t]*$)",
    re.MULTILINE,
)
_CONTENT = re.compile(r"^[ \t]*+(?!//)[^#\s]", re.MULTILINE)
_OBJECT = re.compile(r"^\{", re.MULTILINE)


def split_documents(text: str) -> Iterator[tuple[str, str, int]]:
    """Each document's opening comments, the rest of its text, and the line where that starts."""
    line, counted = 1, 0
    for top, start, end in _spans(text):
        line += text.count("\n", counted, start)
        counted = start
        yield text[top:start], text[start:end], line


def _spans(text: str) -> Iterator[tuple[int, int, int]]:
    start = 0
    for divider in _DIVIDER.finditer(text):
        yield from _spans_between(text, start, divider.start())
        start = divider.end()
    yield from _spans_between(text, start, len(text))


def _spans_between(text: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
    """One document, or one for each of the JSON objects that follow one another."""
    content = _CONTENT.search(text[start:end])
    if not content:
        return
    top, start = start, start + content.start()
    if text[start] == "{":
        for following in _OBJECT.finditer(text, start + 1, end):
            at = following.start()
            spread_out = text[start + 1 : start + 2] == "\n"
            if not (spread_out and text[max(start, at - 80) : at].rstrip()[-1:] in "[,:"):
                yield top, start, at
                top = start = at
    yield top, start, end

"""What the repairs of lines and of brackets share: quotation marks, anchors and tags."""

import json
import re

ANCHOR = re.compile(r"&([\w-]+)(?:[ \t]+|$)")
# As a program writes one. "!Careful" is a word.
TAG = r"""(?:!!(?:str|int|float|bool|null|seq|map)(?!\S)|!(?=[ ]["'|>]))"""
STRAIGHT = r""""(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^']|'')*)'"""
_SURROGATES = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def uncurled(text: str) -> str:
    inner = text[1:-1]
    return inner.replace("’’", "’") if text[0] == "‘" else inner


def whole_characters(text: str) -> str:
    """JSON writes 🃏 as two escapes, and YAML as one."""
    if "\\u" not in text:
        return text
    return _SURROGATES.sub(
        lambda pair: pair[0] if len(pair[0]) == 2 else json.loads(f'"{pair[0]}"'), text
    )

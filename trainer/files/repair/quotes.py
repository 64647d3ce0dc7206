"""What the menders of lines and of brackets share: kinds of key, and quotation marks."""

import json
import re

PROSE_KEY = re.compile(
    r"title|name|text|say|summary|explanation|hints?|prompt|question|why|recap|notes?|source"
    r"|after|caption|chapter|choices|credit|rulings|advice.?from",
    re.IGNORECASE,
)
CARD_KEY = re.compile(
    r"hands?|ours|theirs|others|pile|lay|claim|discard|next.?holds|.*threes|cards", re.IGNORECASE
)
GROUPS_KEY = re.compile(r"ours|theirs|others|lay|claim", re.IGNORECASE)
ANCHOR = re.compile(r"&([\w-]+)(?:[ \t]+|$)")
STRAIGHT = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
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

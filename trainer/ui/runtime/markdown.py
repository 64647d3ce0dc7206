"""Streamlit reads a label as Markdown, which can load images, and has no way to turn that off."""

import re

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds links, emoji, icons and arrows in text even after its escapes are undone.
_LIVE_AFTER_ESCAPING = re.compile(r":(?=\S)|@|(?<=www)\.|(?<=[-<>])[->=]", re.IGNORECASE)
_WORD_JOINER = "\u2060"


def literal(text: str) -> str:
    """Markdown that shows as this text, on one line."""
    line = " ".join(text.split())
    broken = _LIVE_AFTER_ESCAPING.sub(lambda m: f"{_WORD_JOINER}{m[0]}{_WORD_JOINER}", line)
    return _PUNCTUATION.sub(r"\\\g<0>", broken)

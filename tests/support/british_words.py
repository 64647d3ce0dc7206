"""Finds what an American learner should never read."""

import re

_BRITISH = re.compile(
    r"""
    (?<![\w-]) (?<!draw\ ) (?:
        piles? (?!\ up|\ of\ [a-z]+ed\ )
        | (?:natural|mixed)\ canastas?
        | (?:two|three|four)\ packs (?!\ \(decks)
        | packs\ (?:hold|have) | shuffled\ pack | in\ the\ packs
    ) (?![\w=-])
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A word that is only being talked about, a key in a component's data, or a link.
_QUOTED = re.compile(r'“(?:the |a )?\w+(?: canasta)?[,.]?”|"pile"|href="[^"]*"')


def british_words(text):
    """Each with what stands round it."""
    text = _QUOTED.sub("", text)
    return [text[max(0, at.start() - 40) : at.end() + 30] for at in _BRITISH.finditer(text)]

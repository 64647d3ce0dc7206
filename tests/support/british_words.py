"""Finds what an American learner should never read."""

import re

_BRITISH = re.compile(
    r"""
    (?<![\w“"-]) (?<!draw\ ) (?:
        piles? (?!\ up|\ of\ [a-z]+ed\ )
        | (?:natural|mixed)\ canastas?
        | (?:two|three|four)\ packs | packs\ (?:hold|have) | shuffled\ pack | in\ the\ packs
    ) (?![\w-])
    """,
    re.IGNORECASE | re.VERBOSE,
)


def british_words(text):
    """Each with what stands round it. A word in quotation marks is only being talked about."""
    return [text[max(0, at.start() - 40) : at.end() + 30] for at in _BRITISH.finditer(text)]

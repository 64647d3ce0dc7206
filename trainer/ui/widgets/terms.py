"""Marks the game's words in a passage, for terms.js to explain when one is tapped.

Each carries its own meaning, so that a tap needs no round trip and is right for the page's rules.
"""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from trainer.content.kinds import Task
from trainer.content.kinds.spoilers import spoilers
from trainer.engine.rulebook import Rules
from trainer.engine.suits import SuitChooser
from trainer.ui import assets
from trainer.ui.widgets import words
from trainer.wording.glossary import EVERYDAY, glossary, mentions

# A learner who is told to tap “Discard”, or to tap the stock, would tap the word instead.
_BEFORE_A_CONTROL = re.compile(r"(?:“[^“”]*|\btap (?:on )?(?:the |a |your |our )?)$", re.IGNORECASE)


class Stretch(NamedTuple):
    """A stretch of text. A term has the attributes of its `<span>`, and the rest has none."""

    text: str
    attributes: dict[str, str] | None = None


class Prose:
    """One or more lines that are read together, in which only a term's first mention is marked.

    No term is marked whose meaning would answer the task that is `asking`.
    """

    def __init__(self, asking: Task | None = None) -> None:
        self._rules = words.page_rules()
        self._plain = {*EVERYDAY, *(spoilers(asking) if asking else ())}

    def parts(self, line: str) -> list[Stretch]:
        """In the table's words."""
        line = words.said(line)
        if not self._rules:
            return [Stretch(line)]
        parts, reached = [], 0
        for found in mentions(line, self._rules):
            if found.name not in self._plain and not _BEFORE_A_CONTROL.search(line, 0, found.start):
                self._plain.add(found.name)
                term = Stretch(line[found.start : found.end], _attributes(self._rules)[found.name])
                parts += [Stretch(line[reached : found.start]), term]
                reached = found.end
        return [part for part in (*parts, Stretch(line[reached:])) if part.text]

    def html(self, line: str) -> str:
        return "".join(map(_html, self.parts(line)))


def script() -> str:
    """It explains a term when it is tapped. The shell bundles it."""
    return assets.read(__file__, "terms.js")


@lru_cache(maxsize=32)
def _attributes(rules: Rules) -> dict[str, dict[str, str]]:
    return {
        term.name: {
            "class": "term",
            # Not a button, which "Take the pile" in a question would then seem to be.
            "role": "link",
            "tabindex": "0",
            "aria-haspopup": "dialog",
            "data-term": term.heading,
            "data-meaning": term.meaning,
            "data-cards": " ".join(map(str, SuitChooser(rules.packs).cards(term.cards))),
        }
        for term in glossary(rules)
    }


def _html(part: Stretch) -> str:
    if not part.attributes:
        return escape(part.text)
    written = " ".join(f'{name}="{escape(value)}"' for name, value in part.attributes.items())
    return f"<span {written}>{escape(part.text)}</span>"

"""The glossary's words that can't be explained during a question without answering it."""

import re
from functools import lru_cache

from trainer.content.kinds import ChoiceTask, PickTask, Task
from trainer.wording.cards import number
from trainer.wording.dialect import in_table_words
from trainer.wording.glossary import glossary

_KINDS_OF_CARD = {"Wild card", "Natural", "Red three", "Black three", "Three", "Dead card"}
_SAYING_NOTHING = re.compile(
    "yes|no|not|a|an|the|it|is|are|of|to|in|on|and|or|but|you|your|that|with|for|can|may|they|card"
)


def spoilers(task: Task) -> set[str]:
    """By their names in the glossary."""
    if isinstance(task, PickTask):
        return set(_KINDS_OF_CARD)
    if not isinstance(task, ChoiceTask) or task.is_advice:
        return set()
    terms = glossary(task.rules)

    def stems(*texts: str) -> frozenset[str]:
        return _stems(in_table_words(" ".join(texts), task.rules))

    right = stems(*(choice.text for choice in task.choices if choice.right))
    wrong = stems(*(choice.text for choice in task.choices if not choice.right))
    if telling := right - wrong - stems(task.question):
        return {term.name for term in terms if telling & stems(term.heading, term.meaning)}
    # A bare yes or no. With no position to work it out from, it is a rule that is asked for.
    return set() if task.scene else {term.name for term in terms}


@lru_cache(maxsize=2048)
def _stems(text: str) -> frozenset[str]:
    """Without plurals or small words, and with 7 as "seven"."""
    found = re.findall(r"\d+(?:,\d{3})*|[^\W\d]+", text.casefold())
    spelt = (number(int(word)) if word.isdecimal() and len(word) < 3 else word for word in found)
    stems = (word if _SAYING_NOTHING.fullmatch(word) else word.removesuffix("s") for word in spelt)
    return frozenset(stem for stem in stems if stem and not _SAYING_NOTHING.fullmatch(stem))

"""An exercise's words for where nobody can tap: on paper, or on a room's screen."""

import re

from trainer.content.kinds import PickTask, Task
from trainer.wording.cards import sentence

_THEN = r",? (?:and then|then|and)(?: tap)?"
_CARDS = r"([^.“”]{1,80}?)"
_BUTTON = r"[“\"](?:Check|New meld|Discard|Take the pile|Pick up the rest|Undo|Hint)[”\"]"
# Each way of tapping, as the play that it makes. The closing Check goes first.
_AS_PLAYS = [
    (r", ((?:add|discard) [^.,]+), and tap “Check”", r", and \1"),
    (rf"(?:{_THEN}| before you tap) [“\"]?(?-i:Check)[”\"]?(?=\.|$)", ""),
    (rf"\btap “Take the pile”,(?: then)? {_CARDS}(?:{_THEN} “New meld”)", r"take the pile with \1"),
    (rf"\btap “Take the pile”{_THEN} {_CARDS}(?=\.)", r"take the pile for \1"),
    (rf"\btap {_CARDS}{_THEN} “New meld”", r"meld \1"),
    (rf"\btap {_CARDS}{_THEN} “Discard”", r"discard \1"),
    (rf"\btap {_CARDS}, then(?: tap)? ((?:the|your) \w+(?: on the table)?)(?=\.)", r"add \1 to \2"),
    (r"\btap the stock to draw", "draw from the stock"),
    (r"\btap “Pick up the rest”", "pick up the rest"),
]
_ABOUT_TAPPING = re.compile(rf"\btap\b.*(?:\btap\b|{_BUTTON})", re.IGNORECASE)
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*[”\"]? *")


def question_without_buttons(task: Task, pick: str) -> str:
    """`pick` is what is done to cards in place of tapping them, such as "circle"."""
    question = without_buttons(task.question) or task.usual_question()
    return _reworded(r"\btap\b", pick, question) if isinstance(task, PickTask) else question


def without_buttons(words: str) -> str:
    """A sentence that is only about tapping is left out."""
    for tapping, play in _AS_PLAYS:
        words = _reworded(tapping, play, words)
    return _SENTENCE.sub(lambda one: "" if _ABOUT_TAPPING.search(one[0]) else one[0], words).strip()


def _reworded(old: str, new: str, words: str) -> str:
    def replaced(found: re.Match[str]) -> str:
        said = found.expand(new)
        return sentence(said) if found[0][0].isupper() else said

    return re.sub(old, replaced, words, flags=re.IGNORECASE)

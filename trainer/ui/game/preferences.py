"""How this visitor likes to play: the others' pace, and whether the coach speaks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from trainer.ui.runtime.cookies import recall, remember
from trainer.ui.widgets.inputs import bound

# Seconds between the others' steps.
_PACES = {"When I tap": None, "Slow": 3.0, "Steady": 1.6, "Quick": 0.6}


@dataclass(frozen=True)
class Preference:
    """One of a few choices, which the browser remembers."""

    cookie: str
    question: str
    choices: tuple[str, ...]
    usual: str

    @property
    def chosen(self) -> str:
        return recall(self.cookie) if recall(self.cookie) in self.choices else self.usual

    def ask(self, words: Callable[[str], str] = str) -> None:
        remembered = bound(f"play-{self.cookie}", self.chosen, partial(remember, self.cookie))
        st.radio(self.question, self.choices, format_func=words, horizontal=True, **remembered)


PACE = Preference("pace", "How fast shall the others play?", tuple(_PACES), "Steady")
COACH = Preference(
    "coach", "Shall the coach speak up before a clear mistake?", ("Yes", "No"), "Yes"
)


def wait() -> float | None:
    return _PACES[PACE.chosen]


def coached() -> bool:
    return COACH.chosen == "Yes"

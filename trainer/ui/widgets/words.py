"""The words that the page speaks: those of the table whose rules it follows."""

from collections.abc import Iterable

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.wording.dialect import in_table_words

_RULES, _NAMES = "words:rules", "words:names"


def begin(rules: Rules | None) -> None:
    """At the top of a page. With None, every text is shown as it was written."""
    st.session_state[_RULES], st.session_state[_NAMES] = None, ()
    if rules:
        follow(rules)


def follow(rules: Rules) -> None:
    st.session_state[_RULES] = rules
    keep([rules.book.name, *(f"“{hand.name}”" for hand in rules.special_hand_list)])


def keep(names: Iterable[str]) -> None:
    """Names that this page shows, which stay as they are whatever words are in them."""
    kept = [*st.session_state.get(_NAMES, ()), *filter(None, names)]
    st.session_state[_NAMES] = tuple(dict.fromkeys(kept))


def page_rules() -> Rules | None:
    rules: Rules | None = st.session_state.get(_RULES)
    return rules


def said(text: str) -> str:
    """For text that reaches the learner other than through `widgets.text`. Escape it afterwards."""
    rules = page_rules()
    return in_table_words(text, rules, st.session_state[_NAMES]) if rules else text

"""Which tables are shown a part of a lesson, or an answer: in words, and to change."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from trainer.content.authoring.lessons import conditions
from trainer.content.authoring.lessons.conditions import UNLESS, WHEN, condition_of
from trainer.content.authoring.lessons.fact_names import fact_in_words
from trainer.content.authoring.lessons.tables import in_words
from trainer.engine.rulebook import Rules
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import radio
from trainer.wording.cards import sentence
from trainer.wording.options import WORDING

Write = Callable[[dict[str, Any]], None]

_LEADS = {WHEN: ("Shown only with", "Or with"), UNLESS: ("Not shown with", "Nor with")}


def who_sees(part: object, tables: Sequence[Rules]) -> str:
    """Nothing, if it has no condition."""
    if not conditions.is_conditional(part) or not tables:
        return ""
    some = list(filter(condition_of(part).applies, tables))
    if len(tables) == 1:
        return "" if some else "Not shown at this table."
    if not some:
        return "Shown only under house rules that the club doesn’t have."
    return f"Shown for {in_words(some, tables)}." if len(some) < len(tables) else ""


def change_who_sees(key: str, part: Mapping[str, Any], write: Write) -> None:
    condition = condition_of(part)
    for name, (first, later) in _LEADS.items():
        for number, tests in enumerate(getattr(condition, name)):
            with st.container(horizontal=True, vertical_alignment="center"):
                lead = later if number else first
                text.paragraph(f"{lead} these rules. {conditions.in_words(tests)}")
                st.button(
                    "Drop this condition",
                    key=f"{key}-{name}-{number}",
                    on_click=write,
                    args=(conditions.without(part, name, number),),
                )
    _new_condition(key, part, write)


def _new_condition(key: str, part: Mapping[str, Any], write: Write) -> None:
    def add(changed: dict[str, Any]) -> None:
        st.session_state[f"{key}-rule"] = None
        write(changed)

    rules = conditions.rules_to_ask()
    name = st.selectbox(
        "Show it only where a rule is played",
        list(rules),
        index=None,
        format_func=lambda name: sentence(fact_in_words(name)),
        placeholder="Choose the rule",
        key=f"{key}-rule",
    )
    if name is None:
        return
    value = radio(
        text.label(WORDING[name].question if name in WORDING else sentence(fact_in_words(name))),
        {value: text.label(label) for value, label in rules[name].items()},
        key=f"{key}-{name}-value",
    )
    with st.container(horizontal=True):
        for label, change in (
            ("Show it only then", conditions.shown_only_if),
            ("Hide it then", conditions.hidden_if),
        ):
            st.button(label, key=f"{key}-{label}", on_click=add, args=(change(part, name, value),))

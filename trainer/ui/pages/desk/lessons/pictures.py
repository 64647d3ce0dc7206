"""The groups of cards that a step shows. One at a time is tapped in."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.conditions import is_conditional
from trainer.content.authoring.lessons.manuscript import STEPS
from trainer.content.authoring.manuscript import with_value
from trainer.engine.rulebook import Rules
from trainer.files.lines import lookup
from trainer.files.problems import InputError
from trainer.notation.cards import read_cards, write_cards
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.conditions import change_who_sees, who_sees
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.runtime.slots import slot
from trainer.ui.table import card_picker
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import tab_button


def pictures(draft: LessonDraft, place: str, rules: Rules, tables: Sequence[Rules]) -> None:
    count, key = len(_written(draft, place)), f"group-{draft.id}-{place}"
    chosen = min(st.session_state.get(key, 0), count - 1)

    def add() -> None:
        st.session_state[key] = count
        _write(draft, place, count, {"cards": ""})

    with st.container(horizontal=True, key="lesson-group-parts" if count else None):
        for at in range(count):
            choose = partial(st.session_state.update, {key: at})
            tab_button(f"Group {at + 1}", choose, here=at == chosen, key=f"{key}-{at}")
        st.button("Another group" if count else "Show some cards", key=f"{key}-new", on_click=add)
    with slot():
        if count:
            _group(draft, place, chosen, rules, tables)


def _group(draft: LessonDraft, place: str, at: int, rules: Rules, tables: Sequence[Rules]) -> None:
    def change(key: str, value: str | None) -> None:
        for group in _written(draft, place)[at : at + 1]:
            _write(draft, place, at, with_value(group, (key,), value))

    group, name = _written(draft, place)[at], f"group-{place}-{at}"
    cards = fields.as_words(lookup(group, "cards"), " ")
    if (tapped := tap_cards("Cards to show", rules, f"{name}-{draft.id}", cards)) != cards:
        change("cards", tapped)
    caption = blanks.shown(fields.as_words(lookup(group, "caption")))
    box = fields.bound(
        draft, name, caption, lambda new: change("caption", draft.as_written(new.strip()) or None)
    )
    st.text_input("A few words under them", autocomplete="off", **box)
    if is_conditional(group):
        text.paragraph(who_sees(group, tables), small=True)
        change_who_sees(name, _written(draft, place)[at], partial(_write, draft, place, at))
    st.button("Take this group out", on_click=_write, args=(draft, place, at, None))


def tap_cards(label: str, rules: Rules, key: str, written: str) -> str:
    """What is written stays just as it is until a card is tapped."""
    try:
        before = read_cards(written)
    except InputError:
        before = ()
    cards = card_picker(label, rules, key=f"lesson-{key}-picker", cards=before)
    return written if cards == before else write_cards(cards)


def _written(draft: LessonDraft, place: str) -> list[dict[str, Any]]:
    return fields.as_parts(draft.manuscript.get(STEPS, place, "show") or None, "cards")


def _write(draft: LessonDraft, place: str, at: int, group: dict[str, Any] | None) -> None:
    written = _written(draft, place)
    written[at : at + 1] = [group] if group else []
    draft.set((STEPS, place, "show"), written or None)

"""A set's name, rules and items, and finding more to put in it."""

from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import streamlit as st

from trainer.content.searching import Where, search
from trainer.content.themes import LEVELS, Theme
from trainer.engine.rulebook import Rules
from trainer.progress.homework import Entry, Fit, entry_for, rules_of
from trainer.store import sets
from trainer.store.organiser import Pass
from trainer.store.sets import HomeworkSet
from trainer.ui import session, text
from trainer.ui.assignment import rules_in_words
from trainer.ui.learner import store
from trainer.ui.pages.desk.classes.acting import attempting, edit, go_to, undo_button
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.shelves import library

_PAGE = 8
_FROM = "classes:from"


def show(key: Pass, homework: HomeworkSet) -> None:
    rules = rules_of(homework, session.rulebooks())
    if rules is None:
        text.notice("This set’s rulebook has been deleted. Please choose another.", "problem")
    with st.expander("Name, rulebook and a note to the class", expanded=rules is None):
        _details(key, homework, rules)
    if rules:
        with st.container(key="cl-halves"):
            # First, so that on a narrow screen it stays put while the set grows.
            with st.container():
                _finder(key, homework, rules)
            with st.container():
                _contents(key, homework, rules)
    st.button("Delete this set", on_click=_delete, args=(key, homework))


def _delete(key: Pass, homework: HomeworkSet) -> None:
    with attempting(f"“{homework.title}” is deleted. You can bring it back below."):
        sets.delete(store(), key, homework.id)
        go_to()
        st.query_params["deleted"] = "yes"


def _details(key: Pass, homework: HomeworkSet, rules: Rules | None) -> None:
    def field(name: str, value: object) -> dict[str, Any]:
        """Each box saves only itself, and shows what is saved, as after an undo."""
        box = f"set-{name}"
        st.session_state[box] = value

        def save() -> None:
            edit(key, homework.id, lambda found: replace(found, **{name: st.session_state[box]}))

        return {"key": box, "on_change": save}

    books = session.rulebooks()
    st.text_input("Name", max_chars=sets.LONGEST_TITLE, **field("title", homework.title))
    st.text_area("A note to the class", max_chars=sets.LONGEST_NOTE, **field("note", homework.note))
    with st.container(horizontal=True):
        st.selectbox(
            "Rulebook",
            list(books),
            format_func=lambda book: books[book].name,
            width=300,
            **field("rulebook", rules and rules.book.id),
        )
        if rules:
            st.selectbox(
                "Players", rules.book.players, width=120, **field("players", rules.players)
            )


def _contents(key: Pass, homework: HomeworkSet, rules: Rules) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        text.heading("In this set", 3)
        undo_button(key, homework.id)
    text.paragraph(f"Rules: {rules_in_words(rules)}. Each change is saved at once.", small=True)
    if not homework.items:
        text.paragraph("Nothing yet. Find a lesson or a puzzle, and tap Add.")
    for number, item in enumerate(homework.items, 1):
        entry = entry_for(item, library(), rules)
        changes = (
            ("Up", partial(HomeworkSet.moving, item=item, by=-1), number == 1),
            ("Down", partial(HomeworkSet.moving, item=item, by=1), item == homework.items[-1]),
            ("Remove", partial(HomeworkSet.without, item=item), False),
        )
        with row(f"in-{number}", f"{number}. {entry.title}", _facts(entry), _warning(entry)):
            for label, how, idle in changes:
                arguments = (key, homework.id, how)
                st.button(label, f"{label}-{item}", on_click=edit, args=arguments, disabled=idle)


def _facts(entry: Entry) -> str:
    setting = library().setting(entry.id) if entry.kind == "puzzle" else None
    about = (setting.puzzle.theme.label, LEVELS[setting.puzzle.level]) if setting else ()
    return " · ".join((entry.kind.capitalize(), *about))


def _warning(entry: Entry) -> str:
    if entry.fit is Fit.OTHER_RULES and entry.task:
        own = rules_in_words(entry.task.rules)
        return f"Not offered under this set’s rules. Learners will get it under its own: {own}."
    if entry.fit is Fit.NOT_TAUGHT:
        return "Not taught under this set’s rules, so learners won’t see it."
    if entry.fit is Fit.GONE:
        return "Deleted or no longer published, so learners won’t see it."
    return ""


def _finder(key: Pass, homework: HomeworkSet, rules: Rules) -> None:
    def turn_to(place: int = 0) -> None:
        st.session_state[_FROM] = place

    def add(item: str) -> None:
        edit(key, homework.id, lambda found: found.adding(item))

    text.heading("Find something to add", 3)
    words = st.text_input(
        "Search", placeholder="Type a word, then press Enter", max_chars=200, on_change=turn_to
    )
    with st.container(horizontal=True):
        where = Where(st.selectbox("Among", [one.value for one in Where], on_change=turn_to))
        theme = st.selectbox(
            "Theme",
            [None, *Theme],
            format_func=lambda theme: theme.label if theme else "Every theme",
            on_change=turn_to,
        )
    others = st.checkbox("Include those for other rules", on_change=turn_to)
    found = (entry_for(item, library(), rules) for item in search(library(), words, where, theme))
    fits = set(Fit) - {Fit.GONE} if others else {Fit.OFFERED}
    first = st.session_state.get(_FROM, 0)
    # One more than a page tells whether there is another, without checking all the rest.
    shown = list(islice((entry for entry in found if entry.fit in fits), first, first + _PAGE + 1))
    if not shown:
        text.paragraph("Nothing matches. Try fewer words, or include those for other rules.")
    for number, entry in enumerate(shown[:_PAGE]):
        added = entry.item in homework.items
        with row(f"found-{number}", entry.title, _facts(entry), _warning(entry)):
            label, name = "✓ Added" if added else "Add", f"add-{entry.item}"
            st.button(label, name, on_click=add, args=(entry.item,), disabled=added)
    with st.container(horizontal=True):
        st.button("Earlier", on_click=turn_to, args=(max(first - _PAGE, 0),), disabled=not first)
        st.button("More", on_click=turn_to, args=(first + _PAGE,), disabled=len(shown) <= _PAGE)

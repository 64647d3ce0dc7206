"""A set's items, and finding more to put in it."""

from dataclasses import replace
from functools import partial
from itertools import islice

import streamlit as st

from trainer.catalogue.search import Where, search
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.titles import title_of
from trainer.content.themes import LEVELS, Theme
from trainer.engine.rulebook import Rules
from trainer.progress.homework import Fit, HomeworkItem, entry_for, rules_of
from trainer.store import club, homework_sets
from trainer.store.club import DocumentKind
from trainer.store.homework_sets import HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.classes import details
from trainer.ui.pages.desk.classes.actions import attempting, edit, undo_button
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import rules_in_words
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text

_PAGE = 8
_FROM = "classes:from"


def show(key: DeskPass, homework: HomeworkSet) -> None:
    rules = rules_of(homework, settings.rulebooks())
    if rules is None:
        text.notice("This set’s rulebook has been deleted. Please choose another.", "problem")
    with st.expander("Name, rulebook and a note to the class", expanded=rules is None):
        details.show(key, homework, rules)
    if rules:
        with st.container(key="cl-halves"):
            # First, so that on a narrow screen it stays put while the set grows.
            with st.container():
                _finder(key, homework, rules)
            with st.container():
                _contents(key, homework, rules)
    _delete(key, homework)


def _delete(key: DeskPass, homework: HomeworkSet) -> None:
    tapped, question = st.button("Delete this set"), f"Delete “{homework.title}”?"
    reach = partial(impact.by_deleting_homework, key, homework)
    if confirmed(f"delete-{homework.id}", tapped, question, reach, "Yes, delete it"):
        with attempting(f"“{homework.title}” is deleted. You can bring it back below."):
            homework_sets.delete(store(), key, homework.id)
            st.query_params.from_dict({"show": "classes", "deleted": "yes"})
        st.rerun()


def _contents(key: DeskPass, homework: HomeworkSet, rules: Rules) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        text.heading("In this set", 3)
        undo_button(key, homework.id)
    text.paragraph(f"Rules: {rules_in_words(rules)}. Each change is saved at once.", small=True)
    if not homework.items:
        text.paragraph("Nothing yet. Find a lesson or a puzzle, and tap Add.")
    for number, item in enumerate(homework.items, 1):
        entry = entry_for(item, catalogue(), rules)
        if entry.fit is Fit.GONE:
            entry = replace(entry, title=_last_title(key, entry))
        changes = (
            ("Up", partial(HomeworkSet.moving, item=item, by=-1), number == 1),
            ("Down", partial(HomeworkSet.moving, item=item, by=1), item == homework.items[-1]),
            ("Remove", partial(HomeworkSet.without, item=item), False),
        )
        with row(f"in-{number}", f"{number}. {entry.title}", _facts(entry), _warning(entry)):
            for label, how, idle in changes:
                arguments = (key, homework.id, how)
                st.button(label, f"{label}-{item}", on_click=edit, args=arguments, disabled=idle)


def _last_title(key: DeskPass, gone: HomeworkItem) -> str:
    kept = club.entry(store(), key, DocumentKind(gone.kind), gone.id)
    in_files = (
        puzzle.title for puzzle in catalogue().puzzles() if gone.item == f"puzzle:{puzzle.id}"
    )
    title = title_of(Manuscript(kept.text), settings.rulebooks()) if kept else next(in_files, "")
    return title[:120] or f"A {gone.kind} that is no longer here"


def _facts(entry: HomeworkItem) -> str:
    posed = catalogue().posed(entry.id) if entry.kind == "puzzle" else None
    about = (posed.puzzle.theme.label, LEVELS[posed.puzzle.level]) if posed else ()
    return " · ".join((entry.kind.capitalize(), *about))


def _warning(entry: HomeworkItem) -> str:
    if entry.fit is Fit.OTHER_RULES and entry.task:
        own = rules_in_words(entry.task.rules)
        return f"Not offered under this set’s rules. Learners will get it under its own: {own}."
    if entry.fit is Fit.NOT_TAUGHT:
        return "Not taught under this set’s rules, so learners won’t see it."
    if entry.fit is Fit.GONE:
        return "Deleted or no longer published, so learners won’t see it."
    return ""


def _finder(key: DeskPass, homework: HomeworkSet, rules: Rules) -> None:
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
    found = (
        entry_for(item, catalogue(), rules)
        for item in search(catalogue(), words, where, theme, rules)
    )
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

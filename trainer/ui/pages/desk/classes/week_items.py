"""The lessons, puzzles and deals in a week, and finding more to put in it."""

from dataclasses import replace
from functools import partial
from itertools import islice

import streamlit as st

from trainer.catalogue.search import Where, search
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.titles import title_of
from trainer.content.themes import LEVELS, Theme
from trainer.engine.rulebook import Rules
from trainer.formats.documents import DocumentKind
from trainer.progress.classes.homework import Fit, HomeworkItem, entry_for
from trainer.store import club
from trainer.store.classes.class_deals import code_in
from trainer.store.classes.weeks import Week
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.homework.assignment import way_to
from trainer.ui.pages.deal.shuffles import fresh_deal
from trainer.ui.pages.desk.classes.actions import edit_week, reporting
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import rules_in_words

_PAGE = 8
_FROM = "classes:from"


def show(key: DeskPass, week: Week, rules: Rules) -> None:
    text.heading("In this week", 3)
    # It comes first, so that it stays put while the week grows.
    name = f"finder-{week.id}"
    st.session_state.setdefault(name, not week.items)
    with st.expander("Add a lesson or a puzzle", key=name, on_change="rerun") as finder:
        if finder.open:
            _finder(key, week, rules)
    _contents(key, week, rules)


def _contents(key: DeskPass, week: Week, rules: Rules) -> None:
    if not week.items:
        text.paragraph("Nothing yet. Find a lesson or a puzzle, and tap Add.")
    for number, item in enumerate(week.items, 1):
        entry = entry_for(item, catalogue(), rules)
        if entry.fit is Fit.GONE:
            entry = replace(entry, title=_last_title(key, entry))
        changes = (
            ("Up", partial(Week.moving, item=item, by=-1), number == 1),
            ("Down", partial(Week.moving, item=item, by=1), item == week.items[-1]),
            ("Remove", partial(Week.without, item=item), False),
        )
        title, look = f"{number}. {entry.title}", _way_to_try(week, entry, rules)
        with row(f"in-{number}", title, _facts(entry), _warning(entry), href=look):
            for label, how, idle in changes:
                arguments = (key, week, how)
                st.button(
                    label, f"{label}-{item}", on_click=edit_week, args=arguments, disabled=idle
                )
    if not _has_deal(week):
        st.button("Add a deal of the week", on_click=_add_deal, args=(key, week, rules))
        text.paragraph("Everyone plays the same cards against the computer.", small=True)


def _way_to_try(week: Week, entry: HomeworkItem, rules: Rules) -> str:
    if entry.is_deal or entry.fit in (Fit.GONE, Fit.NOT_TAUGHT):
        return ""
    page, query = way_to(week, entry)
    # The week's rules reach only what is in it already.
    return links.href(page, **query, **settings.link_to_rules(rules))


def _has_deal(week: Week) -> bool:
    return any(map(code_in, week.items))


def _add_deal(key: DeskPass, week: Week, rules: Rules) -> None:
    with reporting():
        deal = fresh_deal(store(), key, rules)
        edit_week(key, week, lambda found: found if _has_deal(found) else found.adding(deal))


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
    lesson = catalogue().lessons.get(entry.id) if entry.kind == "lesson" else None
    only = ("For classes only",) if lesson and lesson.class_only else ()
    return " · ".join((entry.kind.capitalize(), *about, *only))


def _warning(entry: HomeworkItem) -> str:
    if entry.fit is Fit.OTHER_RULES and entry.task:
        own = rules_in_words(entry.task.rules)
        return f"Not offered under this class’s rules. Pupils will get it under its own: {own}."
    if entry.fit is Fit.NOT_TAUGHT:
        return "Not taught under this class’s rules, so pupils won’t see it."
    if entry.fit is Fit.GONE:
        return "Deleted or no longer published, so pupils won’t see it."
    return ""


def _finder(key: DeskPass, week: Week, rules: Rules) -> None:
    def turn_to(place: int = 0) -> None:
        st.session_state[_FROM] = place

    def add(item: str) -> None:
        edit_week(key, week, lambda found: found.adding(item))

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
        added = entry.item in week.items
        look = _way_to_try(week, entry, rules)
        with row(f"found-{number}", entry.title, _facts(entry), _warning(entry), href=look):
            label, name = "✓ Added" if added else "Add", f"add-{entry.item}"
            st.button(label, name, on_click=add, args=(entry.item,), disabled=added)
    with st.container(horizontal=True):
        st.button("Earlier", on_click=turn_to, args=(max(first - _PAGE, 0),), disabled=not first)
        st.button("More", on_click=turn_to, args=(first + _PAGE,), disabled=len(shown) <= _PAGE)

"""The learner's own path: the whole course, or its differences from a rulebook that they know."""

import streamlit as st

from trainer.content.course import Course
from trainer.engine.rulebook import Rulebook
from trainer.progress.lessons import Stop, stops
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.widgets import text


def my_path(course: Course, known: Course | None = None) -> list[Stop]:
    return stops(my_attempts(), catalogue(), course.rules, settings.rulebooks(), known)


def known_book() -> Rulebook | None:
    """A link to one lesson, as from a fault, passes over their choice unless it says otherwise."""
    if "knowing" in st.query_params or "lesson" in st.query_params:
        return settings.rulebooks().get(st.query_params.get("knowing", ""))
    return settings.known_rulebook()


def known_course() -> Course | None:
    if book := known_book():
        return catalogue().course(book.rules_or_usual(settings.current_rules().players))
    return None


def note_known() -> None:
    """Remembers the choice that the link makes, if it makes one."""
    if "knowing" in st.query_params:
        book = known_book()
        settings.choose_known(book.id if book else "")


def ask_what_is_known(course: Course) -> None:
    books = {b.id: b.name for b in settings.rulebooks().values() if b != course.rules.book}
    choices = {"": "No, show me the whole course", **books}
    asked = book.id if (book := known_book()) else ""
    st.session_state["knowing"] = asked if asked in choices else ""
    text.heading("Do you know another kind of Canasta?", 2)
    st.selectbox(
        "Choose it, and take just the differences.",
        list(choices),
        format_func=choices.__getitem__,
        key="knowing",
        on_change=lambda: st.query_params.from_dict({"knowing": st.session_state["knowing"]}),
        width=380,
    )

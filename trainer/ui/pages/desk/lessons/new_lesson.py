"""The ways to start a lesson: from nothing, or as a copy of any other."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from trainer.content.authoring.lessons import placement
from trainer.content.authoring.lessons.manuscript import LessonManuscript
from trainer.formats.documents import DocumentKind
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.editor.originals import choose_original
from trainer.ui.pages.desk.editor.routes import begin, stored
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text

_KIND = DocumentKind.LESSON


def ways_to_start() -> None:
    with st.container(horizontal=True):
        st.button(
            "Write a new lesson", type="primary", on_click=begin, args=(_KIND, {"new": "blank"})
        )
        tapped = st.button("Start from any lesson")
    choose_original(_KIND, _titles, "Type a word of its title or chapter", tapped=tapped)


def _titles() -> dict[str, str]:
    """In the course's order, and those for the organiser's own table first."""
    rules = settings.current_rules()
    lessons = sorted(
        catalogue().lessons.values(), key=lambda one: (not one.applies(rules), one.order)
    )
    return {
        one.id: f"{one.title} ({one.chapter if one.applies(rules) else 'for other rules'})"
        for one in lessons
    }


def start(key: DeskPass, id: str, link: Mapping[str, str]) -> LessonDraft | None:
    draft, wanted = partial(LessonDraft, store(), key, id), link.get("from", "").lower()
    if "from" not in link:
        return draft(placement.blank(id, settings.current_rules())) if "new" in link else None
    if entry := stored(key, _KIND, wanted):
        return draft(placement.copy_of_draft(id, LessonManuscript(entry.text)))
    if lesson := catalogue().lessons.get(wanted):
        return draft(placement.copy_of_lesson(id, lesson))
    text.notice("There is no such lesson to start from.", "warning")
    return None

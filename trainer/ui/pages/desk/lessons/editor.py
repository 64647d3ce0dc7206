"""The editor of lessons."""

from collections.abc import Iterable

import streamlit as st

from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.manuscript import ORDER, STEPS
from trainer.content.authoring.lessons.placement import placement_of
from trainer.content.authoring.lessons.step_names import step_names
from trainer.content.authoring.manuscript import KeyPath, Manuscript
from trainer.engine.rulebook import Rules
from trainer.files.lines import key_of
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.editor.base import Editor
from trainer.ui.pages.desk.editor.share import offer_link
from trainer.ui.pages.desk.lessons import checks, form, new_lesson, outline
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.desk.lessons.placement import HOMES
from trainer.ui.pages.desk.lessons.preview import preview
from trainer.ui.pages.desk.lessons.weeks import choose_weeks
from trainer.ui.pages.desk.printouts import notes_button
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, share_link, text
from trainer.wording.cards import counted, listed

_PLACE = ("follows", "chapter", "order", "core", "comingfrom", "classonly", "standsin")
_PARTS = {
    **dict.fromkeys(_PLACE, "where it goes"),
    **dict.fromkeys(("rules", "players", "when", "unless"), "who it is for"),
    **dict.fromkeys(("recap", "can"), "the ending"),
    "cards": "its picture",
    "copyof": "its original",
}


class LessonEditor(Editor[LessonDraft, LessonAssessment]):
    draft_type = LessonDraft
    broken_status = "Published, with something to put right"

    ways_to_start = staticmethod(new_lesson.ways_to_start)
    start = staticmethod(new_lesson.start)
    check = staticmethod(checks.check)
    findings = staticmethod(form.findings)
    headline = staticmethod(form.how_many_steps)
    form = staticmethod(form.form)
    preview = staticmethod(preview)
    by_changing = staticmethod(impact.by_changing_lesson)
    by_hiding = staticmethod(impact.by_hiding_lesson)

    def refresh(self, draft: LessonDraft) -> None:
        checked = self.check(draft.manuscript)
        draft.original, draft.table = checked.context.original, checked.context.home
        draft.shows_all |= not checked.context.tables

    def rules(self, checked: LessonAssessment) -> Rules:
        return checked.context.home

    def show_version(self, checked: LessonAssessment) -> bool:
        text.heading(checked.title, 3)
        home = checked.context.home
        for place in (place for place, step in checked.steps.items() if home in step.tables):
            outline.show_step(checked, place)
        if reading := checked.reading(home):
            text.bullets(reading.recap)
        return not checked.manuscript.unreadable

    def describe(self, checked: LessonAssessment) -> list[str]:
        here = sum(checked.context.home in step.tables for step in checked.steps.values())
        return [HOMES[placement_of(checked.manuscript)], counted(here, "step").capitalize()]

    def parts(self, manuscript: Manuscript, paths: Iterable[KeyPath]) -> str:
        steps = step_names(manuscript, checks.table_looked_at(manuscript))

        def name(path: KeyPath) -> str:
            if path == ORDER:
                return "the order of the steps"
            if len(path) > 1 and path[0] == STEPS:
                return steps.get(path[1], "a step that has gone")
            key = path[0] if path else "text"
            return _PARTS.get(key_of(key), f"the {key}")

        return listed(list(dict.fromkeys(map(name, paths))))

    def quote(self, manuscript: Manuscript, path: KeyPath) -> str:
        return "" if path == ORDER else blanks.shown(super().quote(manuscript, path))

    def send(self, draft: LessonDraft, checked: LessonAssessment) -> None:
        lesson = catalogue().lessons.get(draft.id)
        if lesson is None:
            text.notice("What was published can’t be read. Mend it, and publish again.", "problem")
            return
        link = {"lesson": lesson.link_id}
        if not lesson.applies(settings.own_rules()):
            link |= settings.link_to_rules(draft.table)
        if lesson.class_only:
            said = f"“{lesson.title}” is ready for any week that you put it in."
            newest = "" if draft.up_to_date else " Your newest changes are not published."
            text.notice(said + newest, "good", title="Published")
            choose_weeks(draft)
        else:
            where = f"“{lesson.title}” is in the course, for {form.tables(checked)}."
            said = f"{where} This link leads straight to it."
            offer_link(draft, said, share_link.address_of("learn", **link))
        with st.container(horizontal=True, vertical_alignment="center"):
            if not lesson.class_only:
                links.link(
                    "desk", "Set it as homework", show="classes", add=f"lesson:{lesson.link_id}"
                )
            links.link("learn", "Open it as a learner", **link)
            if (reading := checked.reading(draft.table)) and reading.screens:
                notes_button(reading, draft.table)

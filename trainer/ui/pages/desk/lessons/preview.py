"""The lesson as a learner meets it, a step at a time. Nothing that is tried here is recorded."""

from typing import NoReturn

import streamlit as st

from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.lessons.reading import Reading, Screen
from trainer.ui.exercise import Origin, Sitting
from trainer.ui.pages.desk.editor.routes import PREVIEWED, STEP
from trainer.ui.pages.desk.lessons import outline
from trainer.ui.pages.desk.lessons.audience import table_menu
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.learn.lesson import take_step
from trainer.ui.runtime.address import step_to
from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.lesson_step import AT_TABLE

_END = "end"


def preview(draft: LessonDraft, checked: LessonAssessment) -> None:
    reading = checked.reading(draft.table)
    assert reading
    name_rules(draft.table)
    screens = sorted(reading.screens, key=lambda screen: screen.extra)
    places = [*(str(screen.place) for screen in screens), _END]
    wanted = st.query_params.get(PREVIEWED, places[0])
    at = places.index(wanted) if wanted in places else 0
    with slot():
        if wanted not in places:
            text.notice("That step is not shown at this table, so here is the first.")
    where = "The ending" if at == len(screens) else outline.name(checked, places[at])
    with st.container():
        text.paragraph(f"{where}, as a learner sees it. Nothing is recorded.", small=True)
        if at == len(screens):
            _ending(reading)
        elif _taken(draft, screens[at]):
            _turn_to(places[at + 1])
        bring_into_view(f"preview-{places[at]}-{AT_TABLE in st.query_params}")
    with st.container(horizontal=True):
        if st.button("Back a step", disabled=not at):
            _turn_to(places[max(at - 1, 0)])
        if at == len(screens):
            if st.button("Back to writing"):
                _write_at("")
        elif st.button("Skip this step"):
            _turn_to(places[at + 1])
        elif st.button("Change this step"):
            _write_at(places[at])
    table_menu(draft)


def _taken(draft: LessonDraft, screen: Screen) -> bool:
    item = f"preview:{draft.id}#{screen.place}"
    if screen.deal and screen.deal.whole:
        text.paragraph("Here the learner plays a whole deal with the coach, who says:")
        text.bullets(screen.deal.texts)
        return False
    if screen.deal:
        # It brings the computer players, which no other step should wait for.
        from trainer.ui.guided import guided_deal

        return guided_deal(screen.deal, draft.table, item, recorded=False)
    return take_step(screen, Origin(item, after=screen.after, credit=screen.source, recorded=False))


def _ending(reading: Reading) -> None:
    text.heading("Well done!", 2)
    for title, lines in (("You can now…", reading.can), ("To remember", reading.recap)):
        if lines:
            text.heading(title, 3)
            text.bullets(lines, terms=True)


def _turn_to(place: str) -> NoReturn:
    Sitting.leave()
    step_to(**st.query_params.to_dict() | {PREVIEWED: place, AT_TABLE: ""})


def _write_at(place: str) -> NoReturn:
    Sitting.leave()
    step_to(**st.query_params.to_dict() | {"view": "", PREVIEWED: "", AT_TABLE: "", STEP: place})

"""The list of a lesson's steps. One at a time is open, and the link says which."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from trainer.content.authoring.lessons.conditions import has_conditions
from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.manuscript import ORDER, STEPS, moved, new_place, steps_of
from trainer.content.authoring.manuscript import Changes
from trainer.content.lessons import MOST_STEPS
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.pages.desk.editor.routes import PREVIEWED, STEP
from trainer.ui.pages.desk.editor.work import EditorTab
from trainer.ui.pages.desk.lessons import outline
from trainer.ui.pages.desk.lessons.audience import tell_if_narrowed
from trainer.ui.pages.desk.lessons.checking import check
from trainer.ui.pages.desk.lessons.step import NEW_EXERCISE, remedies, step_form
from trainer.ui.pages.desk.lessons.work import LessonWork
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.widgets import text

_NEW: dict[str, Mapping[str, Any]] = {
    "Add words": {"say": ""},
    "Add cards": {"show": [{"cards": ""}]},
    "Add a puzzle": {"puzzle": ""},
    "Add a question": {"do": NEW_EXERCISE},
}


def steps(work: LessonWork) -> None:
    checked = check(work.manuscript)
    here = [place for place, step in checked.steps.items() if work.table in step.tables]
    opened = st.query_params.get(STEP) or _untouched(work)
    listed = [
        place
        for place, step in checked.steps.items()
        if work.shows_all or place in (*here, opened) or not step.sound
    ]
    text.heading("The steps", 2)
    with st.container():
        _others(work)
    for at, place in enumerate(listed):
        neighbours = dict(zip(("Up", "Down"), [None, *listed, None][at : at + 3 : 2], strict=True))
        if place == opened:
            _open(work, checked, place)
        else:
            _closed(work, checked, place, neighbours)
    with st.container(horizontal=True, key="lesson-add"):
        for label, step in _NEW.items():
            full = len(checked.steps) >= MOST_STEPS
            st.button(label, on_click=_add, args=(work, step), disabled=full)


def _untouched(work: LessonWork) -> str:
    """A new lesson opens at its first step, which is still blank."""
    first = next((place for place, one in steps_of(work.manuscript).items() if _blank(one)), "")
    if first and not work.saved:
        amend(**{STEP: first})
        return first
    return ""


def _blank(step: Mapping[str, Any]) -> bool:
    return step == _NEW["Add words"]


def _others(work: LessonWork) -> None:
    if work.shows_all or has_conditions(work.manuscript.document.data):
        box = fields.bound(work, "all", work.shows_all, lambda on: setattr(work, "shows_all", on))
        st.checkbox("Show the steps and words for other tables too", **box)


def _closed(
    work: LessonWork, checked: LessonAssessment, place: str, neighbours: Mapping[str, str | None]
) -> None:
    with st.container(border=True, key=f"lesson-step-{place}"):
        outline.show_step(checked, place, for_whom=work.shows_all)
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Change", key=f"step-change-{place}", on_click=amend, kwargs={STEP: place})
            for label, past in neighbours.items():
                key, args = f"step-{label}-{place}", (work, place, past)
                st.button(label, key=key, on_click=_move, args=args, disabled=past is None)
            st.button("Remove", key=f"step-remove-{place}", on_click=_remove, args=(work, place))


def _open(work: LessonWork, checked: LessonAssessment, place: str) -> None:
    with st.container(border=True, key="lesson-open-step"):
        with st.container():
            text.heading(outline.name(checked, place), 3)
            bring_into_view(f"step-{place}")
        step_form(work, checked, place)
        now = check(work.manuscript)
        with st.container():
            if (found := now.steps.get(place)) and found.notes:
                show_notes(found.notes)
                remedies(work, now, place)
        with st.container(horizontal=True):
            st.button("Done", type="primary", on_click=amend, kwargs={STEP: ""})
            st.button("Try this step", on_click=_try, args=(place,))
            st.button("Remove", key="step-remove-open", on_click=_remove, args=(work, place))
        # Below the buttons, so that none of them moves under a finger.
        tell_if_narrowed(work)


def _add(work: LessonWork, step: Mapping[str, Any]) -> None:
    """A blank step at the end gives way, as a new lesson's first may be wanted for cards."""
    place, steps = new_place(), steps_of(work.manuscript)
    spare: Changes = {(STEPS, last): None for last in list(steps)[-1:] if _blank(steps[last])}
    work.edit({(STEPS, place): step, **spare})
    amend(**{STEP: place})


def _move(work: LessonWork, place: str, past: str) -> None:
    work.set(ORDER, moved(work.manuscript, place, past))


def _remove(work: LessonWork, place: str) -> None:
    work.set((STEPS, place), None)


def _try(place: str) -> None:
    st.query_params.update({"view": EditorTab.PREVIEW.value, PREVIEWED: place})

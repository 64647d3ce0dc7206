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
from trainer.ui.pages.desk.editor.draft import EditorTab
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.pages.desk.editor.routes import PREVIEWED, STEP
from trainer.ui.pages.desk.lessons import outline
from trainer.ui.pages.desk.lessons.audience import tell_if_narrowed
from trainer.ui.pages.desk.lessons.checks import check
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.desk.lessons.step_form import NEW_EXERCISE, remedies, step_form
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text

_NEW: dict[str, Mapping[str, Any]] = {
    "Add words": {"say": ""},
    "Add cards": {"show": [{"cards": ""}]},
    "Add a puzzle": {"puzzle": ""},
    "Add a question": {"do": NEW_EXERCISE},
}


def steps(draft: LessonDraft) -> None:
    checked = check(draft.manuscript)
    here = [place for place, step in checked.steps.items() if draft.table in step.tables]
    opened = st.query_params.get(STEP) or _untouched(draft)
    listed = [
        place
        for place, step in checked.steps.items()
        if draft.shows_all or place in (*here, opened) or not step.sound
    ]
    text.heading("The steps", 2)
    with slot():
        _others(draft)
    padded = [None, *listed, None]
    for above, place, below in zip(padded, listed, padded[2:], strict=False):
        if place == opened:
            _open(draft, checked, place)
        else:
            _closed(draft, checked, place, {"Up": above, "Down": below})
    with st.container(horizontal=True, key="lesson-add"):
        for label, step in _NEW.items():
            full = len(checked.steps) >= MOST_STEPS
            st.button(label, on_click=_add, args=(draft, step), disabled=full)


def _untouched(draft: LessonDraft) -> str:
    """A new lesson opens at its first step, which is still blank."""
    first = next((place for place, one in steps_of(draft.manuscript).items() if _blank(one)), "")
    if first and not draft.saved:
        amend(**{STEP: first})
        return first
    return ""


def _blank(step: Mapping[str, Any]) -> bool:
    return step == _NEW["Add words"]


def _others(draft: LessonDraft) -> None:
    if draft.shows_all or has_conditions(draft.manuscript.document.data):
        box = fields.bound(
            draft, "all", draft.shows_all, lambda on: setattr(draft, "shows_all", on)
        )
        st.checkbox("Show the steps and words for other tables too", **box)


def _closed(
    draft: LessonDraft, checked: LessonAssessment, place: str, neighbours: Mapping[str, str | None]
) -> None:
    with st.container(border=True, key=f"lesson-step-{place}"):
        outline.show_step(checked, place, for_whom=draft.shows_all)
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Change", key=f"step-change-{place}", on_click=amend, kwargs={STEP: place})
            for label, past in neighbours.items():
                key, args = f"step-{label}-{place}", (draft, place, past)
                st.button(label, key=key, on_click=_move, args=args, disabled=past is None)
            st.button("Remove", key=f"step-remove-{place}", on_click=_remove, args=(draft, place))


def _open(draft: LessonDraft, checked: LessonAssessment, place: str) -> None:
    with st.container(border=True, key="lesson-open-step"):
        with st.container():
            text.heading(outline.name(checked, place), 3)
            bring_into_view(f"step-{place}")
        step_form(draft, checked, place)
        now = check(draft.manuscript)
        with slot():
            if (found := now.steps.get(place)) and found.notes:
                show_notes(found.notes)
                remedies(draft, now, place)
        with st.container(horizontal=True):
            st.button("Done", type="primary", on_click=amend, kwargs={STEP: ""})
            st.button("Try this step", on_click=_try, args=(place,))
            st.button("Remove", key="step-remove-open", on_click=_remove, args=(draft, place))
        # Below the buttons, so that none of them moves under a finger.
        tell_if_narrowed(draft)


def _add(draft: LessonDraft, step: Mapping[str, Any]) -> None:
    """A blank step at the end gives way, as a new lesson's first may be wanted for cards."""
    place, steps = new_place(), steps_of(draft.manuscript)
    spare: Changes = {(STEPS, last): None for last in list(steps)[-1:] if _blank(steps[last])}
    draft.edit({(STEPS, place): step, **spare})
    amend(**{STEP: place})


def _move(draft: LessonDraft, place: str, past: str) -> None:
    draft.set(ORDER, moved(draft.manuscript, place, past))


def _remove(draft: LessonDraft, place: str) -> None:
    draft.set((STEPS, place), None)


def _try(place: str) -> None:
    st.query_params.update({"view": EditorTab.PREVIEW.value, PREVIEWED: place})

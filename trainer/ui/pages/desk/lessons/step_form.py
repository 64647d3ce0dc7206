"""The form for one step: what it says and shows, and what the learner then does."""

from functools import partial
from typing import Any

import streamlit as st

from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.manuscript import STEPS
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle, kind_of
from trainer.engine.rulebook import Rules
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.conditions import change_who_sees, who_sees
from trainer.ui.pages.desk.lessons.checks import check
from trainer.ui.pages.desk.lessons.deal import deal_form
from trainer.ui.pages.desk.lessons.draft import ExerciseDraft, LessonDraft
from trainer.ui.pages.desk.lessons.passages import passages
from trainer.ui.pages.desk.lessons.pictures import pictures
from trainer.ui.pages.desk.lessons.puzzle_search import choose_puzzle
from trainer.ui.pages.desk.puzzles import answers, layout
from trainer.ui.pages.desk.puzzles.form import choose_kind, set_cards
from trainer.ui.pages.desk.puzzles.text_fields import exercise_words
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import radio

NEW_EXERCISE = {"kind": "question"}
# By the step's key: its label, and how it starts.
_TO_DO: dict[str, tuple[str, Any]] = {
    "": ("Just reads on", None),
    "puzzle": ("Solves a puzzle that exists", ""),
    "do": ("Does an exercise, written here", NEW_EXERCISE),
}


def step_form(draft: LessonDraft, checked: LessonAssessment, place: str) -> None:
    here, found = (STEPS, place), checked.steps[place]
    tables = found.tables or checked.context.tables
    rules = checked.table_for(place)
    with slot():
        if seen := who_sees(draft.manuscript.get(*here), checked.context.tables):
            text.paragraph(seen, small=True)
    if draft.manuscript.get(*here, "deal"):
        deal_form(draft, place, found.step.deal if found.step else None, tables)
    else:
        passages(draft, (*here, "say"), "What you say", tables, rules=rules)
        pictures(draft, place, rules, tables)
        doing = _what_to_do(draft, place)
        with slot():
            if doing == "puzzle":
                with st.container(key="editor-found"):
                    choose_puzzle(draft, place, rules)
            elif doing == "do":
                _exercise(draft, place, rules)
        if doing:
            passages(draft, (*here, "after"), "What you say once it is done", tables, rules=rules)
    with st.expander("More about this step", key=f"step-more-{place}", on_change="rerun") as more:
        if more.open:
            _more(draft, place)


def _what_to_do(draft: LessonDraft, place: str) -> str:
    def written(key: str) -> Any:
        return draft.manuscript.get(STEPS, place, key)

    def choose(chosen: str) -> None:
        aside = draft.aside.setdefault(f"step-{place}", {})
        aside |= {key: written(key) for key in (*_TO_DO, "after") if written(key) is not None}
        wanted = {chosen: aside.get(chosen, _TO_DO[chosen][1]), "after": aside.get("after")}
        keys = ("puzzle", "do", "after")
        draft.edit({(STEPS, place, key): wanted.get(key) if chosen else None for key in keys})

    doing = next((key for key in _TO_DO if written(key) is not None), "")
    labels = {key: label for key, (label, _) in _TO_DO.items()}
    box = fields.bound(draft, f"doing-{place}", doing, choose)
    radio("Then the learner", labels, horizontal=True, **box)
    return doing


def _exercise(draft: LessonDraft, place: str, rules: Rules) -> None:
    exercise = ExerciseDraft(draft, place, rules)
    kind = kind_of(exercise.manuscript)
    # Whoever copies a lesson mostly wants to change its words.
    own = "do" not in draft.original.step(place)
    label, key = "The kind of exercise, and its cards", f"step-cards-{place}"
    with st.expander(label, expanded=own, key=key, on_change="rerun") as cards:
        if cards.open:
            choose_kind(exercise, kind)
            set_cards(exercise, kind, rules)
            if exercise.manuscript.get("spare"):
                fields.line(exercise, ("spare",), "Cards added to the hand, where more are dealt")
    screen = check(draft.manuscript).steps[place].screens.get(rules)
    task = screen.task if screen else None
    with st.container(key="editor-exercise-answers"):
        if task and not cards.open:
            layout.show_given(task)
        if task:
            answers.answers_to(task)
    exercise_words(exercise, kind, task)


def remedies(draft: LessonDraft, checked: LessonAssessment, place: str) -> None:
    if draft.manuscript.get(STEPS, place, "do"):
        exercise = ExerciseDraft(draft, place, checked.table_for(place))
        answers.remedies(exercise, assess_puzzle(exercise.manuscript, draft.books))


def _more(draft: LessonDraft, place: str) -> None:
    here = (STEPS, place)
    fields.tick(draft, (*here, "extra"), "It is an extra, offered once the lesson is over")
    if draft.manuscript.get(*here, "do") or draft.manuscript.get(*here, "puzzle"):
        fields.tick(draft, (*here, "test"), "Ask it of whoever wants to skip the chapter")
    fields.line(draft, (*here, "source"), "Whose advice or example it is")
    change_who_sees(f"step-{place}", draft.manuscript.get(*here), partial(draft.set, here))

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
from trainer.ui.pages.desk.lessons.checking import check
from trainer.ui.pages.desk.lessons.deal import deal_form
from trainer.ui.pages.desk.lessons.passages import passages
from trainer.ui.pages.desk.lessons.pictures import pictures
from trainer.ui.pages.desk.lessons.puzzle_search import choose_puzzle
from trainer.ui.pages.desk.lessons.work import ExerciseWork, LessonWork
from trainer.ui.pages.desk.puzzles import answers, layout
from trainer.ui.pages.desk.puzzles.form import choose_kind, set_cards
from trainer.ui.pages.desk.puzzles.words import exercise_words
from trainer.ui.widgets import text

NEW_EXERCISE = {"kind": "question"}
# By the step's key: its label, and how it starts.
_TO_DO: dict[str, tuple[str, Any]] = {
    "": ("Just reads on", None),
    "puzzle": ("Solves a puzzle that exists", ""),
    "do": ("Does an exercise, written here", NEW_EXERCISE),
}


def step_form(work: LessonWork, checked: LessonAssessment, place: str) -> None:
    here, found = (STEPS, place), checked.steps[place]
    tables = found.tables or checked.context.tables
    rules = checked.table_for(place)
    with st.container():
        if seen := who_sees(work.manuscript.get(*here), checked.context.tables):
            text.paragraph(seen, small=True)
    if work.manuscript.get(*here, "deal"):
        deal_form(work, place, found.step.deal if found.step else None, tables)
    else:
        passages(work, (*here, "say"), "What you say", tables, rules=rules)
        pictures(work, place, rules, tables)
        doing = _what_to_do(work, place)
        with st.container():
            if doing == "puzzle":
                choose_puzzle(work, place, rules)
            elif doing == "do":
                _exercise(work, place, rules)
        if doing:
            passages(work, (*here, "after"), "What you say once it is done", tables, rules=rules)
    with st.expander("More about this step", key=f"step-more-{place}", on_change="rerun") as more:
        if more.open:
            _more(work, place)


def _what_to_do(work: LessonWork, place: str) -> str:
    def written(key: str) -> Any:
        return work.manuscript.get(STEPS, place, key)

    def choose(chosen: str) -> None:
        aside = work.aside.setdefault(f"step-{place}", {})
        aside |= {key: written(key) for key in (*_TO_DO, "after") if written(key) is not None}
        wanted = {chosen: aside.get(chosen, _TO_DO[chosen][1]), "after": aside.get("after")}
        keys = ("puzzle", "do", "after")
        work.edit({(STEPS, place, key): wanted.get(key) if chosen else None for key in keys})

    doing = next((key for key in _TO_DO if written(key) is not None), "")
    st.radio(
        "Then the learner",
        list(_TO_DO),
        format_func=lambda key: _TO_DO[key][0],
        horizontal=True,
        **fields.bound(work, f"doing-{place}", doing, choose),
    )
    return doing


def _exercise(work: LessonWork, place: str, rules: Rules) -> None:
    exercise = ExerciseWork(work, place, rules)
    kind = kind_of(exercise.manuscript)
    # Whoever copies a lesson mostly wants to change its words.
    own = "do" not in work.original.step(place)
    label, key = "The kind of exercise, and its cards", f"step-cards-{place}"
    with st.expander(label, expanded=own, key=key, on_change="rerun") as cards:
        if cards.open:
            choose_kind(exercise, kind)
            set_cards(exercise, kind, rules)
            if exercise.manuscript.get("spare"):
                fields.line(exercise, ("spare",), "Cards added to the hand, where more are dealt")
    screen = check(work.manuscript).steps[place].screens.get(rules)
    task = screen.task if screen else None
    with st.container(key="editor-exercise-answers"):
        if task and not cards.open:
            layout.show_given(task)
        if task:
            answers.answers_to(task)
    exercise_words(exercise, kind, task)


def remedies(work: LessonWork, checked: LessonAssessment, place: str) -> None:
    if work.manuscript.get(STEPS, place, "do"):
        exercise = ExerciseWork(work, place, checked.table_for(place))
        answers.remedies(exercise, assess_puzzle(exercise.manuscript, work.books))


def _more(work: LessonWork, place: str) -> None:
    here = (STEPS, place)
    fields.tick(work, (*here, "extra"), "It is an extra, offered once the lesson is over")
    if work.manuscript.get(*here, "do") or work.manuscript.get(*here, "puzzle"):
        fields.tick(work, (*here, "test"), "Ask it of whoever wants to skip the chapter")
    fields.line(work, (*here, "source"), "Whose advice or example it is")
    change_who_sees(f"step-{place}", work.manuscript.get(*here), partial(work.set, here))

"""Where learners meet a lesson: in the course, in its original's place, or only in a class."""

import streamlit as st

from trainer.content.authoring.lessons import placement
from trainer.content.authoring.lessons.diagnostics import LessonAssessment
from trainer.content.authoring.lessons.placement import Placement, placement_of
from trainer.content.authoring.manuscript import Changes
from trainer.content.lessons import Lesson
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.lessons.weeks import choose_weeks
from trainer.ui.pages.desk.lessons.work import LessonWork
from trainer.ui.runtime.widget_state import distinct_labels
from trainer.ui.widgets import text

_FIRST, _OWN_CHAPTER, _AS_WRITTEN = "(first)", "(own chapter)", "(as written)"


def where_it_goes(work: LessonWork, checked: LessonAssessment) -> None:
    home, original = placement_of(work.manuscript), checked.context.original.lesson
    homes = {Placement.COURSE: "In the course"}
    if original or home is Placement.IN_PLACE:
        homes[Placement.IN_PLACE] = (
            f"In place of “{original.title if original else 'its original'}”"
        )
    homes[Placement.CLASS] = "Only in a class"
    text.heading("Where does it go?", 2)
    st.radio(
        "Where does it go?",
        list(homes),
        format_func=lambda one: text.label(homes[one]),
        label_visibility="collapsed",
        **fields.bound(
            work,
            "home",
            home,
            lambda new: work.edit(placement.placed_as(work.manuscript, new)),
        ),
    )
    with st.container():
        if home is Placement.COURSE:
            _place_in_course(work)
        elif home is Placement.CLASS:
            choose_weeks(work, checked)
        elif original:
            _in_place(work, original)


def _place_in_course(work: LessonWork) -> None:
    def choose(chosen: str) -> None:
        if chosen in changes:
            work.edit(changes[chosen])

    course = catalogue().course(work.table)
    places = {_OWN_CHAPTER: "After the main lessons, under “From your club”"}
    changes: dict[str, Changes] = {_OWN_CHAPTER: placement.in_the_clubs_chapter()}
    for chapter in course.chapters:
        for lesson in (one for one in chapter.lessons if work.id not in (one.id, one.follows)):
            if _FIRST not in places:
                places[_FIRST], changes[_FIRST] = "First of all", placement.before_all(lesson)
            places[lesson.id] = f"After “{lesson.title}”, in {chapter.title}"
            changes[lesson.id] = placement.after(lesson)
    has = work.manuscript.words
    now = next(
        (
            place
            for place, keys in changes.items()
            if has("follows") == place or all(has(*path) == (keys[path] or "") for path in keys)
        ),
        _AS_WRITTEN,
    )
    places.setdefault(now, f"Where it is now, in {has('chapter') or 'the course'}")
    names = distinct_labels(places)
    box = fields.bound(work, "follows", now, choose)
    st.selectbox("Its place", list(names), format_func=names.__getitem__, **box)


def _in_place(work: LessonWork, original: Lesson) -> None:
    text.paragraph(
        "Learners that it is for get yours instead, in the course and in homework, and keep their "
        "ticks. The others keep the original, which comes back for all if you delete yours.",
        small=True,
    )
    rivals = (one for one in catalogue().lessons.values() if one.id not in (work.id, original.id))
    for rival in rivals:
        if rival.link_id == original.id and rival.applies(work.table):
            text.notice(
                f"“{rival.title}” stands in its place already, and learners get only one of the "
                "two. Give that one another place, or delete it.",
                "warning",
            )

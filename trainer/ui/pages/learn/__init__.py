"""The map of the course: /learn. One lesson of it: /learn?lesson=…&step=….
The test of a chapter: /learn?test=<chapter>&step=….

With &knowing=<rulebook>, the whole course is just its differences from that one, or the
short path that is written for its players.
With &since=<rulebook>-<players>, this one lesson is.
With &rules=…&players=…, it follows those in place of the learner's own.
"""

import streamlit as st

from trainer.content.lessons import Lesson
from trainer.progress.course.chapter_tests import asked_in
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.learn.chapter_test import show_test
from trainer.ui.pages.learn.course_map import show_map
from trainer.ui.pages.learn.known_rules import known_course, note_known
from trainer.ui.pages.learn.lesson import show_lesson
from trainer.ui.visitor import organiser, settings


def page() -> None:
    wanted, tested = st.query_params.get("lesson", "").lower(), st.query_params.get("test", "")
    note_known()
    if wanted:
        linked = catalogue().course(settings.linked_rules())
        if _may_open(linked.lessons.get(wanted)) and linked.reading(wanted).screens:
            show_lesson(linked, wanted, known_course(linked.lessons[wanted]))
            return
    course = catalogue().course(settings.current_rules())
    chapter = next((one for one in course.chapters if one.title == tested), None)
    if chapter and asked_in(chapter, course):
        show_test(chapter, course)
    else:
        missing = "lesson" if wanted else "test" if tested else ""
        show_map(course, known_course(), missing)


def _may_open(lesson: Lesson | None) -> bool:
    """A class's own lesson is reached through a week that holds it."""
    if lesson and lesson.class_only:
        return bool(settings.linked_week()) or organiser.has_signed_in()
    return lesson is not None

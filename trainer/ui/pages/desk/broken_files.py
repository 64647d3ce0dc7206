"""The files that could not be used. Only the organiser is told, since only they can mend them."""

from pathlib import Path

import streamlit as st

from trainer.catalogue.live import stored_name
from trainer.files.problems import Problem
from trainer.formats.documents import DocumentKind
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings
from trainer.ui.widgets import text

_MOST_LISTED = 50


def report() -> None:
    # A lesson's step may fail under some rules and not under others.
    tables = dict.fromkeys((settings.clubs_book().rules(), settings.current_rules()))
    in_lessons = (one for rules in tables for one in catalogue().course(rules).problems_at_hand())
    problems = list(dict.fromkeys((*catalogue().problems_at_hand(), *in_lessons)))
    if problems:
        files = len({problem.file for problem in problems})
        with st.expander(f"{files} of the files could not be used"):
            text.paragraph(
                "Learners don’t see these parts. Open any that you wrote at the desk to mend it, "
                "and show the rest to whoever set up Canasta Trainer."
            )
            text.bullets(map(_in_words, problems[:_MOST_LISTED]))


def _in_words(problem: Problem) -> str:
    """A lesson from the desk is known by its title, and its editor points to the step."""
    for lesson in catalogue().lessons.values():
        if problem.file == stored_name(DocumentKind.LESSON, lesson.id):
            return f"The lesson “{lesson.title}” has a step left out. {problem.message}"
    return str(Problem(problem.message, Path(problem.file).name, problem.line))

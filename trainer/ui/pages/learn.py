"""The course, and one lesson of it: /learn?lesson=…&step=…, with &knowing=… for differences."""

import uuid
from itertools import groupby, islice

import streamlit as st

from trainer.content.course import Course
from trainer.content.lessons import Lesson, Reading, Screen
from trainer.progress.next_step import FIRST_DEAL
from trainer.progress.sittings import on_the_path, solved
from trainer.store.attempts import Attempt
from trainer.ui import links, session, text
from trainer.ui.assignment import ONWARD, Assignment
from trainer.ui.exercise import Occasion, Sitting, exercise
from trainer.ui.learner import my_attempts, record
from trainer.ui.scrolling import start_at_top
from trainer.ui.shelves import library, report_broken_files
from trainer.ui.teaching import teaching

_PUZZLES_OFFERED = 3
_WORDS_ABOVE_TABLE = 50


def page() -> None:
    course = library().course(session.current_rules())
    wanted = st.query_params.get("lesson", "").lower()
    _follow_knowing(in_lesson=wanted in course.lessons)
    known = _known_course()
    if wanted in course.lessons:
        _lesson(course, course.new_in(wanted, known) if known else course.reading(wanted))
        return
    text.heading("Lessons")
    if wanted:
        text.notice("That lesson is not part of the course for your rules.", "warning")
    _contents(course, known)
    report_broken_files(*(p for lesson in course.lessons for p in course.reading(lesson).problems))


def _follow_knowing(*, in_lesson: bool) -> None:
    """A link to one lesson, as from a fault, shows all of it unless the link says otherwise."""
    if "knowing" in st.query_params:
        session.choose_known(_knowing().get("knowing", ""))
    elif not in_lesson and (book := session.known_rulebook()):
        st.query_params["knowing"] = book.id


def _known_course() -> Course | None:
    """The course of the rulebook that the learner says they know already."""
    book = session.rulebooks().get(st.query_params.get("knowing", ""))
    if book is None:
        return None
    players = session.current_rules().players
    return library().course(book.rules_or_usual(players))


def _knowing() -> dict[str, str]:
    book = st.query_params.get("knowing", "")
    return {"knowing": book} if book in session.rulebooks() else {}


def _contents(course: Course, known: Course | None) -> None:
    done = solved(on_the_path(my_attempts(), course.rules, differences=bool(known)))
    lessons = course.path(known)
    mine = course.rules.book.name
    if known:
        theirs = known.rules.book.name
        text.paragraph(f"Just the steps where {mine} differs from {theirs}.")
    else:
        text.paragraph(f"Each takes about five minutes, and follows your rules: {mine}.")
    following = next((lesson for lesson in lessons if f"lesson:{lesson.id}" not in done), None)
    if following and st.button(text.label(f"Next: {following.title}"), type="primary"):
        links.go("learn", lesson=following.id, **_knowing())
    if lessons and not following:
        _offer_a_deal()
    for chapter, within in groupby(enumerate(lessons, 1), key=lambda item: item[1].chapter):
        text.heading(chapter, 2)
        with st.container(horizontal=True):
            for number, lesson in within:
                tick = "✓ " if f"lesson:{lesson.id}" in done else ""
                links.link(
                    "learn", f"{tick}{number}. {lesson.title}", lesson=lesson.id, **_knowing()
                )
    _already_know(course)


def _offer_a_deal() -> None:
    if st.button(FIRST_DEAL.label, type="primary"):
        links.go(FIRST_DEAL.page)


def _already_know(course: Course) -> None:
    books = {b.id: b.name for b in session.rulebooks().values() if b is not course.rules.book}
    choices = {"": "No, show me the whole course", **books}
    asked = st.query_params.get("knowing", "")
    st.session_state["knowing"] = asked if asked in choices else ""
    text.heading("Do you know another rulebook already?", 2)
    st.selectbox(
        "Choose it, and take just the differences.",
        list(choices),
        format_func=choices.__getitem__,
        key="knowing",
        on_change=lambda: st.query_params.update(knowing=st.session_state["knowing"]),
        width=380,
    )


def _lesson(course: Course, reading: Reading) -> None:
    screens = reading.screens
    step = next(
        (n for n in range(len(screens) + 1) if str(n + 1) == st.query_params.get("step")), 0
    )
    where = f"step {step + 1} of {len(screens)}" if step < len(screens) else "to remember"
    text.heading(f"{reading.lesson.title} – {where}")
    item = f"lesson:{reading.lesson.id}"
    homework = Assignment.holding(item)
    if step == len(screens) and homework:
        text.bullets(reading.recap)
        if st.button(ONWARD, type="primary"):
            homework.go_on_from(item)
    elif step == len(screens):
        _recap(course, reading)
    elif _screen(reading.lesson, screens[step]):
        if step + 1 == len(screens):
            _note_done(course, reading.lesson)
        _go_to(step + 1)
    with st.container(horizontal=True):
        if step and st.button("Back a step"):
            _go_to(step - 1)
        if homework:
            homework.way_back()
        else:
            links.link("learn", "All the lessons", **_knowing())
    start_at_top(f"{item} {step} {st.session_state.get('lesson-at-table')}")


def _go_to(step: int) -> None:
    Sitting.leave()
    st.session_state.pop("lesson-at-table", None)
    st.query_params["step"] = str(step + 1)
    st.rerun()


def _screen(lesson: Lesson, screen: Screen) -> bool:
    """Whether the learner has moved on from it."""
    item, task = f"lesson:{lesson.id}#{screen.place}", screen.task
    # Words, pictures and a whole table don't fit a tablet together, so they take turns.
    in_two = bool(task and task.scene and (screen.show or screen.words > _WORDS_ABOVE_TABLE))
    at_table = in_two and st.session_state.get("lesson-at-table") == item
    if not at_table:
        teaching(screen)
    if not task:
        return st.button("Next", type="primary", key=f"next-{item}")
    if in_two and not at_table:
        turn = {"lesson-at-table": item}
        st.button("Now you try", type="primary", on_click=lambda: st.session_state.update(turn))
        return False
    text.question(task.question)
    theme = lesson.themes[0] if lesson.themes else ""
    sitting = exercise(task, Occasion(item, theme, after=screen.after))
    if at_table:
        with st.expander("Read it again"):
            teaching(screen)
    return sitting.onward


def _note_done(course: Course, lesson: Lesson) -> None:
    rules = course.rules
    record(Attempt(uuid.uuid4().hex, f"lesson:{lesson.id}", "solved", rules.book.id, rules.players))


def _recap(course: Course, reading: Reading) -> None:
    lesson = reading.lesson
    text.bullets(reading.recap)
    path = [other.id for other in course.path(_known_course())]
    later = path[path.index(lesson.id) + 1 :] if lesson.id in path else []
    if later:
        label = text.label(f"Next lesson: {course.lessons[later[0]].title}")
        if st.button(label, type="primary"):
            links.go("learn", lesson=later[0], **_knowing())
    else:
        text.notice(FIRST_DEAL.why, "good", title="That was the last lesson. Well done!")
        _offer_a_deal()
    if puzzles := list(islice(library().after_lesson(lesson, course.rules), _PUZZLES_OFFERED)):
        text.heading("Puzzles on this", 2)
        with st.container(horizontal=True):
            for puzzle in puzzles:
                links.link("puzzles", puzzle.title, id=puzzle.id)

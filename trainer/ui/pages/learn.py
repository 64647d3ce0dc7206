"""The course, and one lesson of it: /learn?lesson=…&step=….

With &knowing=<rulebook>, the whole course is just its differences from that one.
With &since=<rulebook>-<players>, this one lesson is.
With &rules=…&players=…, it follows those in place of the learner's own.
"""

from itertools import groupby, islice

import streamlit as st

from trainer.content.course import Course
from trainer.content.lessons import Lesson, Reading, Screen
from trainer.engine.rulebook import Rulebook
from trainer.progress.lessons import Stop, finishing, rules_since, stops
from trainer.progress.next_step import FIRST_DEAL
from trainer.ui.catalogue import catalogue, report_broken_files
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import ONWARD, Assignment, rules_in_words
from trainer.ui.visitor.learner import my_attempts, record
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.lesson_step import show_step

_PUZZLES_OFFERED = 3
_WORDS_ABOVE_TABLE = 50
# In the link, so that a reload or Back returns to the table and not to the words before it.
_AT_TABLE = "trying"


def page() -> None:
    wanted = st.query_params.get("lesson", "").lower()
    course = catalogue().course(settings.linked_rules() if wanted else settings.current_rules())
    taught = wanted in course.lessons and bool(course.reading(wanted).screens)
    if "knowing" in st.query_params:
        book = _known_book()
        settings.choose_known(book.id if book else "")
    known = _known_course()
    if taught:
        _lesson(course, _reading(course, wanted, known))
        return
    course = catalogue().course(settings.current_rules())
    text.heading("Lessons")
    if wanted:
        text.notice("That lesson is not part of the course for your rules.", "warning")
    _contents(course, known)
    report_broken_files(*course.problems_at_hand())


def _reading(course: Course, lesson_id: str, known: Course | None) -> Reading:
    """The steps that are new to this learner, or all of them if none is."""
    if before := rules_since(st.query_params.get("since", ""), settings.rulebooks()):
        known = catalogue().course(before)
    if known and (new := course.new_in(lesson_id, known)).screens:
        return new
    return course.reading(lesson_id)


def _stops(course: Course, known: Course | None) -> list[Stop]:
    return stops(my_attempts(), catalogue(), course.rules, settings.rulebooks(), known)


def _known_book() -> Rulebook | None:
    """The rulebook that the learner says they know already.

    A link to one lesson, as from a fault, shows all of it unless the link says otherwise.
    """
    if "knowing" in st.query_params or "lesson" in st.query_params:
        return settings.rulebooks().get(st.query_params.get("knowing", ""))
    return settings.known_rulebook()


def _known_course() -> Course | None:
    if book := _known_book():
        return catalogue().course(book.rules_or_usual(settings.current_rules().players))
    return None


def _contents(course: Course, known: Course | None) -> None:
    path = _stops(course, known)
    mine = course.rules.book.name
    if known:
        theirs = known.rules.book.name
        text.paragraph(f"Just the steps where {mine} differs from {theirs}.")
    else:
        text.paragraph(f"Each takes about five minutes, and follows your rules: {mine}.")
    if any(stop.taken_under for stop in path):
        text.notice(
            "You took some lessons under other rules. Where it says “what differs”, "
            "you need only the steps that are new."
        )
    following = next((stop for stop in path if not stop.finished), None)
    if following and st.button(text.label(f"Next: {_title(following)}"), type="primary"):
        links.go("learn", **following.query(known))
    if path and not following:
        _offer_a_deal()
    for chapter, within in groupby(enumerate(path, 1), key=lambda item: item[1].lesson.chapter):
        text.heading(chapter, 2)
        with st.container(horizontal=True):
            for number, stop in within:
                tick = "✓ " if stop.finished else ""
                links.link("learn", f"{tick}{number}. {_title(stop)}", **stop.query(known))
    _already_know(course)


def _title(stop: Stop) -> str:
    if stop.taken_under:
        return f"{stop.lesson.title} (what differs)"
    return f"{stop.lesson.title} (your rules have changed)" if stop.outdated else stop.lesson.title


def _offer_a_deal() -> None:
    if st.button(FIRST_DEAL.label, type="primary"):
        links.go(FIRST_DEAL.page)


def _already_know(course: Course) -> None:
    books = {b.id: b.name for b in settings.rulebooks().values() if b != course.rules.book}
    choices = {"": "No, show me the whole course", **books}
    asked = book.id if (book := _known_book()) else ""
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
    name_rules(course.rules)
    visiting = course.rules != settings.current_rules()
    if visiting:
        rules = rules_in_words(course.rules)
        text.notice(f"This lesson follows the rules of the exercise that you came from: {rules}.")
    if step == len(screens):
        text.bullets(reading.recap)
        if homework and not visiting:
            if st.button(ONWARD, type="primary"):
                homework.go_on_from(item)
        elif not visiting:
            _what_follows(course, reading.lesson)
    elif _screen(reading.lesson, screens[step]):
        if step + 1 == len(screens):
            record(finishing(course, reading.lesson))
        _go_to(step + 1)
    with st.container(horizontal=True):
        if step and st.button("Back a step"):
            _go_to(step - 1)
        if homework:
            homework.way_back()
        else:
            book = _known_book()
            links.link("learn", "All the lessons", **({"knowing": book.id} if book else {}))
    start_at_top(f"{item} {step} {st.query_params.get(_AT_TABLE)}")


def _go_to(step: int) -> None:
    Sitting.leave()
    kept = {key: value for key, value in st.query_params.items() if key not in (_AT_TABLE, "done")}
    st.query_params.from_dict(kept | {"step": str(step + 1)})
    st.rerun()


def _screen(lesson: Lesson, screen: Screen) -> bool:
    """Whether the learner has moved on from it."""
    item, task = f"lesson:{lesson.id}#{screen.place}", screen.task
    # Words, pictures and a whole table don't fit a tablet together, so they take turns.
    in_two = bool(task and task.scene and (screen.show or screen.words > _WORDS_ABOVE_TABLE))
    at_table = in_two and _AT_TABLE in st.query_params
    if not at_table:
        show_step(screen)
    if not task:
        return st.button("Next", type="primary", key=f"next-{item}")
    if in_two and not at_table:
        if st.button("Now you try", type="primary"):
            st.query_params[_AT_TABLE] = "yes"
            st.rerun()
        return False
    text.question(task.question)
    theme = lesson.themes[0] if lesson.themes else ""
    sitting = exercise(task, Origin(item, theme, after=screen.after))
    if at_table:
        with st.expander("Read it again"):
            show_step(screen)
    return sitting.onward


def _what_follows(course: Course, lesson: Lesson) -> None:
    known = _known_course()
    path = _stops(course, known)
    ids = [stop.lesson.id for stop in path]
    later = path[ids.index(lesson.id) + 1 :] if lesson.id in ids else []
    # Whoever is catching up with new rules has no wish to repeat what is the same.
    if "since" in st.query_params:
        later = [stop for stop in later if not stop.finished]
    if later:
        if st.button(text.label(f"Next lesson: {_title(later[0])}"), type="primary"):
            links.go("learn", **later[0].query(known))
    else:
        text.notice(FIRST_DEAL.why, "good", title="That was the last lesson. Well done!")
        _offer_a_deal()
    if puzzles := list(islice(catalogue().after_lesson(lesson, course.rules), _PUZZLES_OFFERED)):
        text.heading("Puzzles on this", 2)
        with st.container(horizontal=True):
            for puzzle in puzzles:
                links.link("puzzles", puzzle.title, id=puzzle.id)

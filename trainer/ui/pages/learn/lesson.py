"""One lesson, a step at a time."""

import streamlit as st

from trainer.content.lessons.course import Course, short_steps
from trainer.content.lessons.reading import Reading, Screen
from trainer.formats.documents import DocumentKind
from trainer.progress.course.lessons import finish_attempt, rules_since
from trainer.progress.log.sittings import logged_sittings
from trainer.ui.catalogue import catalogue
from trainer.ui.exercise import Origin, exercise
from trainer.ui.homework.assignment import Assignment
from trainer.ui.pages.desk.editor_link import link_to_editor
from trainer.ui.pages.learn.address import go_to, kept, link_to
from trainer.ui.pages.learn.finish import show_finish
from trainer.ui.pages.learn.route import MORE, PART, Route
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.table_fragment import table_fragment
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import my_attempts, record
from trainer.ui.widgets import header, links, text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.lesson_step import AT_TABLE, has_two_pages, lead_in, read, show_step


def show_lesson(course: Course, lesson_id: str, known: Course | None) -> None:
    differences = _differences(course, lesson_id, known)
    reading, item = differences or course.reading(lesson_id), f"lesson:{lesson_id}"
    route = Route.of(reading.screens, st.query_params.to_dict(), whole=differences is not None)
    homework = Assignment.holding(item)
    _top_line(course, reading, route, homework)
    if route.over:
        show_finish(course, reading, known, homework, only_differences=differences is not None)
    else:
        table_fragment(lambda: _step(course, reading, route))
    link_to_editor(DocumentKind.LESSON, reading.lesson.own_id)
    start_at_top(f"{item} {route.at} {st.query_params.get(AT_TABLE)}")


def _differences(course: Course, lesson_id: str, known: Course | None) -> Reading | None:
    """The steps that are new to this learner, if they know other rules and some are."""
    if before := rules_since(st.query_params.get("since", ""), settings.rulebooks()):
        known = catalogue().course(before)
    return new if known and (new := course.new_in(lesson_id, known)).screens else None


def _top_line(course: Course, reading: Reading, route: Route, homework: Assignment | None) -> None:
    lesson = reading.lesson
    if homework:
        back = homework.way_back
    else:
        aside = "" if lesson.core else lesson.id
        back = links.href("learn", **kept("knowing"), at=aside), "Lessons"
    more = MORE in st.query_params and not route.over
    # A deal is played in one step, so a bar would stand still.
    share = None if lesson.is_deal and not route.over else route.share
    header.name_rules(course.rules)
    header.top_line(*back, f"More: {lesson.title}" if more else lesson.title, share)


def _step(course: Course, reading: Reading, route: Route) -> None:
    if _moves_on(course, reading, route):
        if route.ending and _earns_the_tick(reading):
            record(finish_attempt(course, reading.lesson))
        go_to(route.following)


def _moves_on(course: Course, reading: Reading, route: Route) -> bool:
    lesson, screen = reading.lesson, reading.screens[route.at - 1]
    item = f"lesson:{lesson.id}#{screen.place}"
    if screen.deal:
        # It brings the computer players and the coach, which no other step should wait for.
        from trainer.ui.guided import guided_deal

        known = course.terms_before(lesson.id, screen.place)
        return guided_deal(screen.deal, course.rules, item, known)
    theme = lesson.themes[0] if lesson.themes else ""
    met = course.terms_at(lesson.id, screen)
    origin = Origin(item, theme, after=screen.after, credit=screen.source, met=met)
    onward = take_step(screen, origin)
    if course.rules != settings.current_rules():
        rules = rules_in_words(course.rules)
        text.notice(f"This lesson follows the rules of the exercise that you came from: {rules}.")
    if route.previous:
        st.html(links.anchor(link_to(route.previous), "Back a step", "quiet-link"))
    return onward


def take_step(screen: Screen, origin: Origin) -> bool:
    if not screen.task:
        return read(screen, "Next", origin.item)
    if not lead_in(screen, screen.task, origin.item):
        return False
    sitting = exercise(screen.task, origin)
    if has_two_pages(screen):
        with st.expander("Read it again"):
            show_step(screen)
    return sitting.moved_on


def _earns_the_tick(reading: Reading) -> bool:
    """Not for its extra steps, nor for looking something up in it."""
    if PART in st.query_params:
        done = {sitting.item for sitting in logged_sittings(my_attempts()) if sitting.finished}
        asked = (screen.place for screen in short_steps(reading) if screen.task)
        return all(f"lesson:{reading.lesson.id}#{place}" in done for place in asked)
    return MORE not in st.query_params

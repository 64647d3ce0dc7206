"""“I know this already”: a chapter's test, a question at a time, and then its result."""

from collections.abc import Sequence

import streamlit as st

from trainer.content.lessons.chapters import Chapter
from trainer.content.lessons.course import Course
from trainer.progress.course.chapter_tests import ChapterTest, chapter_test
from trainer.progress.course.lessons import Stop, after, finish_attempt
from trainer.progress.course.stars import MOST
from trainer.store.database.schema import now
from trainer.ui import assets
from trainer.ui.exercise import Origin, exercise
from trainer.ui.pages.learn.address import go_to, link_to
from trainer.ui.pages.learn.finish import cheer, large_link, large_link_to
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.visitor.learner import my_log, record
from trainer.ui.visitor.progress import my_path
from trainer.ui.widgets import header, links, text
from trainer.ui.widgets.lesson_step import ask
from trainer.ui.widgets.tiles import Tile, show_tiles
from trainer.wording.cards import counted


def show_test(chapter: Chapter, course: Course) -> None:
    test = chapter_test(chapter, course, my_log(), now())
    total = len(test.questions)
    step = next((n for n in range(1, total + 2) if str(n) == st.query_params.get("step")), 0)
    title = f"Question {step} of {total}" if 0 < step <= total else chapter.title
    header.top_line(links.href("learn"), "Lessons", title, max(step - 1, 0) / total)
    path = _with_ticks(test, course)
    if not step:
        _welcome(test)
    elif step > total:
        _result(test, path)
    else:
        question = test.questions[step - 1]
        st.html(assets.style(__file__, "chapter_test.css"))
        with st.container(key="tested"):
            ask(question.task)
            st.html(links.anchor(link_to(step + 1), "Skip", "quiet-link"))
        if exercise(question.task, Origin(question.item)).moved_on:
            go_to(step + 1)
    start_at_top(f"test {chapter.title} {step}")


def _with_ticks(test: ChapterTest, course: Course) -> list[Stop]:
    """Each tick is recorded once it is earned, so that leaving half-way loses none."""
    path = my_path(course)
    to_do = (stop for stop in path if stop.chapter == test.chapter.title and not stop.finished)
    earned = [stop.lesson for stop in to_do if test.passes(stop.lesson)]
    for lesson in earned:
        record(finish_attempt(course, lesson, tested=True))
    return my_path(course) if earned else path


def _welcome(test: ChapterTest) -> None:
    questions = counted(len(test.questions), "question")
    cheer(test.chapter.lessons[0].cards, "Know this already?", f"Show it in {questions}.")
    text.paragraph(
        "Each lesson that you get right at the first try, without a hint, is ticked off. "
        "Nothing is lost if you slip."
    )
    if test.begun:
        text.notice("Your first answers from earlier still stand. Tomorrow you can start afresh.")
    st.html(large_link("Start", "learn", test=test.chapter.title, step="1"))


def _result(test: ChapterTest, path: Sequence[Stop]) -> None:
    chapter = test.chapter
    within = [stop for stop in path if stop.chapter == chapter.title]
    left = [stop for stop in within if not stop.finished]
    right = sum(question.right for question in test.questions)
    tally = f"{right} of {len(test.questions)} right at the first try."
    cards = chapter.lessons[0].cards
    if test.all_right:
        cheer(cards, "You do know it!", tally, MOST)
    elif not left:
        cheer(cards, "This chapter is ticked off", tally if test.begun else "")
    elif right:
        cheer(cards, "You know some of it already", tally)
    else:
        cheer(cards, "No harm done", "The lessons are short, and take it a step at a time.")
    st.html(large_link_to(left[0] if left else after(chapter.lessons[-1], path), None))
    ticked = [stop for stop in within if stop.finished]
    for heading, some in (("Worth taking", left), ("Ticked off", ticked)):
        if some:
            text.heading(heading, 2)
            show_tiles(map(_tile, some), "rows")
    if left and test.begun and not test.all_right:
        text.paragraph("You can try these questions afresh tomorrow.", small=True)


def _tile(stop: Stop) -> Tile:
    lesson = stop.lesson
    to = links.href("learn", **stop.query(None))
    return Tile(lesson.title, to, lesson.cards, lesson.summary, done=stop.finished)

from datetime import timedelta

import pytest

from tests.support.logs import START, sitting, with_clubs_lesson
from trainer.progress.course.chapter_tests import REST, chapter_test
from trainer.progress.course.lessons import finish_attempt, stops
from trainer.progress.log.items import can_be_posed
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()
CATALOGUE = with_clubs_lesson(order=35)
COURSE = CATALOGUE.course(CLASSIC)
CHAPTER = next(one for one in COURSE.chapters if one.title == "Making melds")


def taken(log, now=START):
    return chapter_test(CHAPTER, COURSE, log, now)


def right(questions, **keys):
    return [one for question in questions for one in sitting(question.item, "solved", **keys)]


def failed(log, now=START):
    return {lesson.id for lesson in CHAPTER.lessons if not taken(log, now).passes(lesson)}


FIRST, *OTHERS = taken([]).questions
DEALS = {lesson.id for lesson in CHAPTER.lessons if lesson.is_deal}


def test_all_right_passes_the_chapter_and_its_deal_but_not_what_the_club_added():
    assert failed([]) == {lesson.id for lesson in CHAPTER.lessons}
    assert failed(right([FIRST, *OTHERS])) == {"ours"}


@pytest.mark.parametrize(
    "went",
    [
        [],
        sitting(FIRST.item, "illegal", "solved"),
        sitting(FIRST.item, "hint", "solved", hints=1),
        sitting(FIRST.item, "hint", hints=1) + right([FIRST]),
        sitting(FIRST.item, "shown") + right([FIRST]),
        sitting(FIRST.item.replace("test:1:", "lesson:"), "shown") + right([FIRST]),
        right([FIRST], book="samba"),
    ],
)
def test_only_a_first_try_with_no_help_counts(went):
    assert failed(went + right(OTHERS)) == {FIRST.lesson.id, "ours", *DEALS}


def test_a_slip_after_a_right_answer_takes_nothing_away():
    assert taken(right([FIRST]) + sitting(FIRST.item, "short")).questions[0].right


def test_after_a_rest_it_begins_afresh():
    log = sitting(FIRST.item, "shown")
    assert taken(log, START + REST - timedelta(minutes=1)).begun
    later = START + REST
    again = taken(log, later)
    assert not again.begun
    assert taken(log + right(again.questions, at=later), later).all_right


def test_a_lesson_that_is_tested_out_of_has_its_tick_and_stars():
    log = [finish_attempt(COURSE, FIRST.lesson, tested=True)]
    (stop,) = (one for one in stops(log, CATALOGUE, CLASSIC) if one.finished)
    assert (stop.lesson, stop.stars) == (FIRST.lesson, 3)


def test_a_missed_question_is_not_brought_up_for_review():
    assert not can_be_posed(sitting(FIRST.item, "short")[0], CATALOGUE, CLASSIC)

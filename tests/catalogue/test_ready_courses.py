"""The ready courses hold only what is offered, in an order that a beginner can follow."""

from functools import cache

import pytest

from tests.content.vocabulary import PLAIN_ENGLISH, taught_by, texts_of, words_in
from tests.support import shipped_catalogue
from trainer.catalogue.ready_courses import ready_courses
from trainer.content.lessons.course import short_steps
from trainer.content.lessons.minutes import WHOLE_DEAL, seconds
from trainer.content.lessons.reading import Screen
from trainer.rulebooks import shipped
from trainer.store.classes.weeks import LONGEST_NOTE, LONGEST_TITLE
from trainer.wording.dialect import in_table_words

COURSES = ready_courses()
pytestmark = pytest.mark.slow
each_course = pytest.mark.parametrize("book", COURSES)


def rules_of(book):
    return shipped()[book].rules_or_usual(None)


def course_of(book):
    return shipped_catalogue().course(rules_of(book))


@cache
def as_a_step(puzzle_id, book):
    task = shipped_catalogue().posed(puzzle_id).under(rules_of(book))
    return Screen(0, "", (), task, task.exercise.explanation, ())


def test_there_are_six_weeks_for_each_of_the_three_games():
    weeks = {book: len(course.weeks) for book, course in COURSES.items()}
    assert weeks == {"classic": 6, "american": 6, "hand-and-foot": 6}


@each_course
def test_every_item_exists_is_offered_and_comes_once(book):
    ready = COURSES[book].weeks_under(shipped_catalogue(), rules_of(book))
    for week, written in zip(ready, COURSES[book].weeks, strict=True):
        names = [item.partition(":")[2] for item in week.items]
        assert names == [*written.lessons, *written.puzzles]
    items = [item for week in ready for item in week.items]
    assert len(set(items)) == len(items)


@each_course
def test_the_lessons_are_the_whole_core_and_then_others_in_the_courses_order(book):
    path = course_of(book).path()
    taken = [name for week in COURSES[book].weeks for name in week.lessons]
    assert taken == [lesson.id for lesson in path if lesson.core or lesson.id in taken]


@each_course
def test_a_puzzle_comes_after_its_own_lesson(book):
    taken = set()
    for week in COURSES[book].weeks:
        taken.update(week.lessons)
        needs = {name: shipped_catalogue().posed(name).puzzle.lesson for name in week.puzzles}
        assert {name: lesson for name, lesson in needs.items() if lesson not in taken} == {}


@each_course
def test_nothing_uses_a_word_of_the_game_that_no_lesson_has_yet_explained(book):
    rules, known, early = rules_of(book), set(PLAIN_ENGLISH), {}
    for week in COURSES[book].weeks:
        for name in week.lessons:
            for screen in short_steps(course_of(book).reading(name)):
                known |= taught_by(screen, rules)
                early.setdefault(name, set()).update(words_in(texts_of(screen), rules) - known)
        for name in week.puzzles:
            early[name] = words_in(texts_of(as_a_step(name, book)), rules) - known
    assert {name: words for name, words in early.items() if words} == {}


@each_course
def test_the_deals_begin_in_the_week_after_a_whole_deal_with_the_coach(book):
    weeks = COURSES[book].weeks
    coached = next(n for n, week in enumerate(weeks) if "whole-deal" in week.lessons)
    assert [week.deal for week in weeks] == [n > coached for n in range(len(weeks))]


@each_course
def test_a_week_takes_someone_who_never_slips_half_an_hour_or_so(book):
    for week in COURSES[book].weeks:
        steps = [step for name in week.lessons for step in course_of(book).reading(name).screens]
        steps += [as_a_step(name, book) for name in week.puzzles]
        minutes = (sum(map(seconds, steps)) + week.deal * WHOLE_DEAL) / 60
        assert 25 <= minutes <= 60, week.title


@each_course
def test_the_words_are_the_tables_own_and_fit_a_class(book):
    for part in (COURSES[book], *COURSES[book].weeks):
        assert len(part.title) <= LONGEST_TITLE and len(part.note) <= LONGEST_NOTE
        for said in (part.title, part.note):
            assert in_table_words(said, rules_of(book)) == said
            assert "'" not in said


def test_no_two_notes_share_a_sentence():
    notes = [part.note for course in COURSES.values() for part in (course, *course.weeks)]
    sentences = [sentence for note in notes for sentence in note.split(". ")]
    assert len(set(sentences)) == len(sentences)


@pytest.mark.parametrize("book", ["classic", "hand-and-foot"])
def test_a_class_of_two_at_a_table_still_has_lessons_and_puzzles_every_week(book):
    rules = shipped()[book].rules(2)
    weeks = COURSES[book].weeks_under(shipped_catalogue(), rules)
    assert "lesson:asking-partner" not in {item for week in weeks for item in week.items}
    for week in weeks:
        assert {item.partition(":")[0] for item in week.items} == {"lesson", "puzzle"}

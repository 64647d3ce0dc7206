from dataclasses import replace

import pytest

from tests.support import shipped_catalogue
from trainer.content.lessons.course import Course
from trainer.progress.course.lessons import finish_attempt, rules_since, stops
from trainer.progress.next_step import next_step
from trainer.progress.practice.mastery import mastery
from trainer.progress.practice.reviews import Reviews
from trainer.rulebooks import shipped
from trainer.store.learners.attempts import Attempt

CLASSIC, AMERICAN = (shipped()[book].rules() for book in ("classic", "american"))


def finished(rules, *lessons):
    return [
        Attempt(f"{rules.book.id} {one}", f"lesson:{one}", "solved", rules.book.id, rules.players)
        for one in lessons or shipped_catalogue().course(rules).lessons
    ]


def path(log, rules):
    return {stop.lesson.id: stop for stop in stops(log, shipped_catalogue(), rules)}


@pytest.mark.parametrize("rules", [AMERICAN, shipped()["classic"].rules(2)])
def test_after_a_change_of_rules_only_lessons_that_read_the_same_stay_ticked(rules):
    catalogue, now = shipped_catalogue(), path(finished(CLASSIC), rules)
    old, new = catalogue.course(CLASSIC), catalogue.course(rules)
    differing = {reading.lesson.id for reading in new.new_since(old) if not reading.lesson.is_deal}
    assert "going-out" in differing
    assert {lesson for lesson, stop in now.items() if not stop.finished} == differing
    assert {one for one, stop in now.items() if stop.taken_under} == differing & set(old.lessons)
    assert rules_since(now["going-out"].query(None)["since"], shipped()) is CLASSIC


def test_taking_what_differs_ticks_the_lesson_under_both_rules():
    log = finished(CLASSIC) + finished(AMERICAN, "going-out")
    assert path(log, AMERICAN)["going-out"].finished
    assert all(stop.finished for stop in path(log, CLASSIC).values())


def test_a_lesson_taken_under_rules_that_are_gone_is_offered_whole():
    log = [replace(attempt, rulebook="gone") for attempt in finished(CLASSIC, "melds")]
    stop = path(log, CLASSIC)["melds"]
    assert (stop.finished, stop.query(None)) == (False, {"lesson": "melds"})


def test_home_offers_what_differs_from_its_first_step():
    first = next(stop for stop in path(finished(CLASSIC), AMERICAN).values() if not stop.finished)
    steps = finished(CLASSIC, *(f"{first.lesson.id}#{place}" for place in range(20)))
    log = finished(CLASSIC) + steps
    step = next_step(log, Reviews((), None), shipped_catalogue(), AMERICAN, has_played=True)
    assert step.label == f"What differs: {first.lesson.title}"
    assert step.query == {"lesson": first.lesson.id, "since": "classic-4"}


def test_a_lesson_with_no_step_under_these_rules_is_not_on_the_path():
    lessons = shipped_catalogue().lessons
    sequences = lessons["sequences"].model_copy(update={"when": lessons["melds"].when})
    course = Course([lessons["melds"], sequences.model_copy(update={"steps": ()})], CLASSIC)
    assert "sequences" in course.lessons
    assert [lesson.id for lesson in course.path()] == ["melds"]


def test_the_lesson_on_card_values_fills_no_bar():
    steps = finished(CLASSIC, *(f"cards-and-values#{place}" for place in range(7)))
    assert mastery(replace(attempt, theme="melds") for attempt in steps) == []


def test_editing_house_rules_unticks_only_the_lessons_that_it_changes():
    catalogue, book = shipped_catalogue(), shipped()["classic"]
    old = catalogue.course(CLASSIC)
    log = [finish_attempt(old, lesson) for lesson in old.path()]
    assert all(stop.finished for stop in path(log, CLASSIC).values())
    edited = replace(book, options=book.options.model_copy(update={"going_out_bonus": 200})).rules()
    now = path(log, edited)
    assert now["going-out"].outdated and not now["going-out"].finished
    assert now["melds"].finished
    log.append(finish_attempt(catalogue.course(edited), now["going-out"].lesson))
    assert path(log, edited)["going-out"].finished

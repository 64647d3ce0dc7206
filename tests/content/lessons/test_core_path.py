"""The core path: short, enough to sit down with, and never ahead of its own words."""

import os
from collections import Counter

import pytest

from tests.content.vocabulary import Early, report, taught_by, used_too_early
from tests.support import shipped_catalogue
from trainer.content.checks.soundness import every_table
from trainer.content.exercise import Goal, Kind
from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course
from trainer.content.lessons.minutes import minutes
from trainer.engine.faults import Rule
from trainer.engine.possible_faults import possible_faults
from trainer.rulebooks import shipped

BOOKS = shipped()
CLASSIC = BOOKS["classic"].rules()
TABLES = every_table(BOOKS)
HOUSE_TABLES = [
    BOOKS[book].rules().changed(**options)
    for book, options in [
        ("classic", {"wild_discard_barred": True, "empty_pile_guarded": True}),
        ("classic", {"natural_pair_always": True, "first_answer_is_no": True}),
        ("classic", {"wild_melds": "allowed", "sequences": True, "minimums": {0: 15}}),
        ("american", {"rule_of_five": True, "special_hands": True}),
        ("american", {"max_wilds": 1, "minimums": {0: 180}}),
        ("classic", {"max_wilds": 0}),
    ]
]
# These take a rare position, or a card that the table won't let a learner pick up.
SELDOM_MET = {Rule.NOT_IN_HAND, Rule.ONE_CARD_HAND, Rule.WILD_MELD_UNFINISHED}


def core(rules):
    course = shipped_catalogue().course(rules)
    return [course.reading(lesson.id) for lesson in course.lessons.values() if lesson.core]


def lessons(rules):
    """Without the deals."""
    return [reading for reading in core(rules) if not reading.lesson.is_deal]


def short(reading):
    return [screen for screen in reading.screens if not screen.extra]


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES + HOUSE_TABLES, ids=repr)
def test_the_core_is_at_most_twelve_short_lessons(rules):
    assert len(lessons(rules)) <= 12
    for reading in lessons(rules):
        lesson = reading.lesson
        assert not reading.problems
        assert len(short(reading)) in (range(4, 7) if rules in TABLES else range(2, 9)), lesson.id
        assert minutes(short(reading)) <= 5, lesson.id
        assert lesson.cards and reading.recap and reading.can, lesson.id


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_the_chapters_take_about_three_quarters_of_an_hour(rules):
    chapters = {reading.lesson.chapter for reading in lessons(rules)}
    readings = [reading for reading in core(rules) if reading.lesson.chapter in chapters]
    assert 40 <= minutes(screen for reading in readings for screen in short(reading)) <= 48


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES + HOUSE_TABLES, ids=repr)
def test_the_core_teaches_every_fault_that_a_beginner_commonly_meets(rules):
    common = possible_faults(rules) - SELDOM_MET
    if not (rules.wild_discard_barred or rules.empty_pile_guarded or rules.black_threes_laid_out):
        common -= {Rule.DISCARD_BARRED}  # Only after a red three as the stock's last card.
    if rules.wild_melds == "opening-canasta" and not rules.closed_canastas:
        common -= {Rule.MELD_CLOSED}  # Only for an opening of seven wild cards.
    taught = {rule for reading in core(rules) for step in short(reading) for rule in step.teaches}
    assert common - taught == set()


@pytest.mark.parametrize(
    ("book", "options", "facts"),
    [
        ("classic", {}, ["11 cards", "“May I go out?”", "stock runs out", "5,000", "90 from"]),
        ("three-pack", {}, ["three packs", "two canastas", "10,000"]),
        ("samba", {}, ["draw two cards", "the sequence", "is a samba", "never go into a sequence"]),
        ("parlour", {}, ["more naturals than wild cards", "needs one natural canasta"]),
        ("american", {}, ["Sevens never", "wild meld", "is dead", "clean meld", "talon", "1,500"]),
        ("american", {}, ["two decks", "empty tray", "you must ask", "a special hand", "8,500"]),
        ("american", {"rule_of_five": True, "special_hands": True}, ["rule of five", "You show"]),
    ],
)
@pytest.mark.slow
def test_the_short_lessons_say_what_nobody_can_sit_down_without(book, options, facts):
    readings = lessons(BOOKS[book].rules().changed(**options))
    said = " ".join(f"{step.say} {step.after}" for reading in readings for step in short(reading))
    assert [fact for fact in facts if fact not in said] == []


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_chapter_is_tested_by_a_few_exercises_from_all_its_lessons(rules):
    asked = Counter()
    for reading in lessons(rules):
        exercises = [screen.task.exercise for screen in reading.screens if screen.test]
        assert len(exercises) in (1, 2), reading.lesson.id
        # One is told what to play, and the other can be guessed.
        assert not any(e.goal is Goal.TRY or e.kind is Kind.QUESTION for e in exercises)
        asked[reading.lesson.chapter] += len(exercises)
    assert len(asked) == 3
    assert all(4 <= count <= 6 for count in asked.values()), asked


@pytest.mark.slow
def test_the_core_uses_no_word_before_it_is_taught():
    assert report(TABLES + HOUSE_TABLES, core_only=True) == []


@pytest.mark.slow
def test_nor_does_a_verdict_a_hint_the_guide_the_log_the_score_or_the_table():
    usual = [book.rules() for book in BOOKS.values()] + [BOOKS["whitnack"].rules(2)]
    tables = TABLES if os.environ.get("CANASTA_SWEEP") else usual
    assert report(tables, core_only=True, thorough=True) == []


@pytest.mark.slow
def test_a_side_path_uses_no_word_before_it_is_taught():
    assert report(TABLES, lambda lesson: not lesson.core) == []


@pytest.mark.slow
def test_a_step_that_introduces_a_word_uses_it():
    claimed, used = set(), set()
    for rules in TABLES + HOUSE_TABLES:
        course = shipped_catalogue().course(rules)
        for lesson in course.lessons:
            for screen in course.reading(lesson).screens:
                claimed |= {(lesson, screen.place, word) for word in screen.introduces}
                used |= {(lesson, screen.place, word) for word in taught_by(screen, rules)}
    assert claimed - used == set()


def lesson(name, *steps, **keys):
    return Lesson.model_validate({"id": name, "title": "A title", "steps": steps, **keys})


TEACHES_STOCK = {"say": "This is the stock.", "introduces": "Stock"}
USES_STOCK = {"say": "The stock is low."}


@pytest.mark.parametrize(
    ("first", "second", "early"),
    [
        ({"core": True}, {"core": True}, False),
        ({"core": True}, {}, False),
        ({}, {"core": True}, True),
        ({"chapter": "One"}, {"chapter": "One"}, False),
        ({"chapter": "One"}, {"chapter": "Another"}, True),
        ({"core": True, "order": 20_000}, {"core": True}, True),
    ],
)
def test_the_walk_knows_which_lessons_a_lesson_may_lean_on(first, second, early):
    course = Course(
        [lesson("a", TEACHES_STOCK, **first), lesson("b", USES_STOCK, **second)], CLASSIC
    )
    assert used_too_early(course) == [Early("b", "place 0", "Stock")] * early


def test_the_thorough_walk_reads_verdicts_and_a_deals_words_in_their_order():
    def early(step):
        course = Course([lesson("a", step, core=True)], CLASSIC)
        assert used_too_early(course) == []
        return {(e.where.split(", ")[1], e.word) for e in used_too_early(course, thorough=True)}

    aces = {"kind": "play", "goal": "open", "position": {"hand": "A A A 9 4"}, "question": "Go."}
    assert early({"do": aces}) >= {("verdicts", "Meld"), ("verdicts", "Opening")}
    says = {"done": "Your first step was a draw."}
    late = {"introduces": "Draw", "deal": {"aims": "open", "pointing": True, "says": says}}
    assert ("buttons", "Draw") in early(late)


def test_the_table_is_told_the_terms_of_the_core_so_far():
    extra = {"say": "Look.", "introduces": "Talon", "extra": True}
    first = lesson("a", extra, TEACHES_STOCK, core=True)
    course = Course([first, lesson("b", USES_STOCK, core=True), lesson("c", USES_STOCK)], CLASSIC)
    met = [course.terms_before(*step) for step in (("a", 1), ("a", 0), ("b", 0), ("c", 0))]
    assert met == [set(), {"Stock"}, {"Stock"}, None]


def test_an_extra_step_teaches_only_the_extra_steps_after_it():
    extra = {"extra": True}
    one = lesson("a", TEACHES_STOCK | extra, USES_STOCK, USES_STOCK | extra, recap="The stock.")
    assert [early.where for early in used_too_early(Course([one], CLASSIC))] == [
        "place 1",
        "recap or can",
    ]


def test_minutes_come_from_the_words_and_the_exercises():
    def screens(*steps):
        return Course([lesson("a", *steps)], CLASSIC).reading("a").screens

    pick = {"do": {"kind": "pick", "pick": "wilds", "cards": "K 2"}}
    assert minutes(screens({"say": "Look."})) == 1
    assert minutes(screens(*[{"say": "word " * 75}] * 6)) == 3
    assert minutes(screens(*[pick] * 10)) == 3
    assert minutes(screens({"deal": {"aims": ["open", "take-pile"]}})) == 3
    assert minutes(screens({"deal": {}})) == 15

"""League play and Hand and Foot: what their learners read, and their short paths."""

import re

import pytest

from tests.content.vocabulary import texts_of
from tests.support import shipped_catalogue
from trainer.content.lessons.course import short_steps
from trainer.content.lessons.minutes import minutes
from trainer.content.lessons.reading import read_under
from trainer.engine.rules.special_hands import best_special_hand, nearest_special_hands
from trainer.notation.cards import read_cards
from trainer.progress.course.lessons import finish_attempt, here, stops
from trainer.rulebooks import shipped

BOOKS = shipped()
LEAGUE = BOOKS["league"].rules()
SHORT_PATHS = [("hand-and-foot", "classic"), ("whitnack", "classic"), ("league", "american")]


def course(book):
    return shipped_catalogue().course(BOOKS[book].rules())


def said_in(readings):
    texts = [text for one in readings for screen in one.screens for text in texts_of(screen)]
    return " ".join([*texts, *(line for one in readings for line in one.recap)])


def read(book, lessons):
    return said_in([course(book).reading(one.id) for one in lessons if not one.is_deal])


@pytest.mark.parametrize(
    ("book", "untrue"),
    [
        ("hand-and-foot", "froz|freez|concealed|5,000|one meld of each|must be laid out|1950 laws"),
        ("whitnack", "froz|freez|concealed|5,000|one meld of each|only one wild meld|1950 laws"),
        ("league", "will do in place|count nothing towards|excuses you|must ask|four special"),
    ],
)
def test_a_learner_never_reads_the_rules_of_the_older_games(book, untrue):
    said = read(book, course(book).path()).replace("No, I must ask first", "")
    assert re.findall(untrue, said) == []


@pytest.mark.parametrize(
    ("book", "facts"),
    [
        ("hand-and-foot", ["your foot", "seven cards in all", "costs 500", "50, 90, 120 and 150"]),
        ("whitnack", ["like wilds", "one wild canasta", "every partner has played from the foot"]),
        ("league", ["rule of five", "may not hold a mixed", "allowed to discard", "has finished"]),
    ],
)
def test_the_core_says_what_nobody_can_sit_down_without(book, facts):
    core = (course(book).reading(one.id) for one in course(book).path() if one.core)
    said = " ".join(f"{step.say} {step.after}" for one in core for step in short_steps(one))
    assert [fact for fact in facts if fact not in said] == []


@pytest.mark.parametrize(
    ("book", "options", "lesson", "said", "unsaid"),
    [
        ("hand-and-foot", {"pile_cards_taken": 3}, "cards-from-the-pile", "two under", "seven"),
        (
            "hand-and-foot",
            {"eights_and_nines_count_five": True},
            "cards-and-values",
            "5 for each nine",
            "10 for each nine",
        ),
        ("american", {"eighth_card_going_out": True}, "canastas", "eighth only", "never an eighth"),
        ("american", {"minimums_by_deal": (125, 155, 180)}, "scoring", "three deals", "8,500"),
        ("samba", {"top_card_onto_sequence": True}, "sambas", "may extend", "only by going"),
        ("samba", {"several_sets": True}, "melds", "until that meld", "just one meld"),
    ],
)
def test_a_lesson_follows_a_newer_house_rule(book, options, lesson, said, unsaid):
    rules = BOOKS[book].rules().changed(**options)
    text = said_in([read_under(shipped_catalogue().lessons[lesson], rules)])
    assert said in text
    assert unsaid not in text


def test_each_pictured_special_hand_is_the_one_that_its_caption_names():
    screens = course("league").reading("listed-special-hands").screens
    pictures = [picture for screen in screens for picture in screen.show]
    assert len(pictures) >= 3
    for cards, caption in pictures:
        assert best_special_hand(LEAGUE, cards).name == caption


@pytest.mark.parametrize(
    ("lesson", "place", "drawn", "makes"),
    [
        ("listed-special-hands", 1, "10", "Pairs"),
        ("listed-special-hands", 2, "", None),
        ("listed-special-hands", 3, "8", "Garbage"),
        ("listed-special-hands", 3, "K", None),
        ("listed-special-hands", 4, "", None),
        ("listed-special-hands", 5, "J", "Blast off"),
        ("listed-special-hands", 5, "8", None),
        ("listed-special-hands", 6, "9", "Triples"),
        ("listed-special-hands", 7, "9", "Straight"),
        ("from-american-special-hands", 1, "", "Pairs"),
        ("from-american-special-hands", 2, "5", "Garbage"),
        ("from-american-special-hands", 3, "", None),
    ],
)
def test_the_answers_about_special_hands_are_the_engines(lesson, place, drawn, makes):
    screen = course("league").reading(lesson).screens[place]
    made = best_special_hand(LEAGUE, screen.task.exercise.cards + read_cards(drawn))
    assert (made and made.name) == makes


def test_the_advice_on_special_hands_counts_the_missing_cards_rightly():
    tasks = [one.task for one in course("league").reading("trying-for-a-special-hand").screens]
    hands = [task.scene.hand if task.scene else task.exercise.cards for task in tasks[:4]]
    *near, far = (nearest_special_hands(LEAGUE, hand)[0].missing for hand in hands)
    assert near == [2, 1, 1]
    assert far >= 3


@pytest.mark.parametrize(("book", "known"), SHORT_PATHS)
def test_a_short_path_is_short_and_only_for_those_who_ask_for_it(book, known):
    mine, short = course(book), course(book).path(course(known))
    assert {lesson.coming_from for lesson in short} == {known}
    assert 9 <= minutes(s for lesson in short for s in mine.reading(lesson.id).screens) <= 16
    for other in (None, course("samba")):
        assert not any(lesson.coming_from for lesson in mine.path(other))


@pytest.mark.parametrize(("book", "known"), SHORT_PATHS)
def test_a_short_path_leads_from_its_first_lesson_to_its_end(book, known):
    mine, log = course(book), []
    for lesson in [*mine.path(course(known)), None]:
        stop = here(stops(log, shipped_catalogue(), mine.rules, course(known)))
        assert (stop and stop.lesson) is lesson
        log += [finish_attempt(mine, lesson)] if lesson else []


def test_the_older_rulebooks_have_no_short_path():
    assert [book for book in BOOKS if course(book).short_paths] == [
        book for book in BOOKS if book in dict(SHORT_PATHS)
    ]

from datetime import timedelta
from itertools import islice

import pytest

from tests.support import shipped_catalogue
from tests.support.logs import START, sitting, ticks, with_clubs_lesson
from trainer.progress.course.lessons import after, stops
from trainer.progress.next_step import BETWEEN_GAMES, PUZZLES_BETWEEN_LESSONS, next_step
from trainer.progress.practice.reviews import reviews
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()
COURSE = shipped_catalogue().course(CLASSIC)
CORE = [lesson.id for lesson in COURSE.path() if lesson.core]
SIDE = [lesson.id for lesson in COURSE.path() if not lesson.core]
DEALS = [lesson.id for lesson in COURSE.path() if lesson.is_deal]
MISTAKES = [attempt for item in "abcde" for attempt in sitting(item, "short")]


def step(log, catalogue=None, rules=CLASSIC, *, has_played=True, **keys):
    waiting = reviews(log, START, lambda _: True)
    catalogue = catalogue or shipped_catalogue()
    return next_step(log, waiting, catalogue, rules, has_played=has_played, **keys)


def puzzles(count):
    some = islice(shipped_catalogue().offered(CLASSIC), count)
    return [one for puzzle, _ in some for one in sitting(f"puzzle:{puzzle.id}", "solved")]


def test_it_follows_the_core_from_the_first_deal_to_a_game():
    assert step([]).label == "Play your first deal"
    for done, lesson in enumerate(CORE):
        found = step(ticks(*CORE[:done]), has_played=False)
        assert (found.page, found.query) == ("learn", {"lesson": lesson})
        assert found.cards and found.title and found.minutes
    assert step(ticks(*CORE) + MISTAKES, has_played=False).page == "play"


def test_mistakes_wait_until_they_pile_up():
    log = ticks(CORE[0])
    assert step(log + MISTAKES[:4]).page == "learn"
    assert step(log + MISTAKES).query == {"review": "yes"}
    assert step(ticks(*CORE) + MISTAKES[:1]).query == {"review": "yes"}


def test_whoever_took_lessons_before_there_were_deals_carries_on_where_they_were():
    lessons = [one for one in CORE if one not in DEALS]
    assert step(ticks(*lessons[:2])).query == {"lesson": lessons[2]}
    opened = lessons.index("opening") + 1
    assert step(ticks(*lessons[:opened], "the-deal")).query == {"lesson": lessons[opened]}
    assert step(ticks(*lessons, *SIDE)).query == {"lesson": DEALS[-2]}


def test_a_half_done_lesson_is_taken_up_at_its_next_short_step():
    lesson, screens, number = next(
        (lesson, screens, number)
        for lesson in CORE
        for screens in [COURSE.reading(lesson).screens]
        for number in range(len(screens) - 2)
        if [one.extra for one in screens[number : number + 3]] == [False, True, False]
    )
    log = ticks(*CORE[: CORE.index(lesson)])
    log += sitting(f"lesson:{lesson}#{screens[number].place}", "shown")
    assert step(log).query == {"lesson": lesson, "step": str(number + 3)}


def test_a_deal_that_was_begun_is_taken_up_at_the_table():
    screens = COURSE.reading(CORE[-1]).screens
    found = step(ticks(*CORE[:-1]) + sitting(f"lesson:{CORE[-1]}#{screens[-1].place}", "progress"))
    assert (found.label[:8], found.query["step"]) == ("Carry on", str(len(screens)))


def test_after_the_core_puzzles_side_paths_and_games_take_turns():
    log = ticks(*CORE)
    assert step(log).page == "puzzles"
    log += puzzles(PUZZLES_BETWEEN_LESSONS)
    assert step(log, last_played=START).query == {"lesson": SIDE[0]}
    assert step(log + ticks(SIDE[0])).page == "puzzles"
    assert len(log) >= BETWEEN_GAMES
    assert step(log, last_played=START - timedelta(days=1)).page == "play"
    assert "theme" in step(ticks(*CORE, *SIDE) + puzzles(None)).query


def test_a_side_path_that_was_chosen_is_kept_to():
    first, second = next(one for one in COURSE.chapters if one.title == "Playing well").lessons[:2]
    log = ticks(*CORE, first.id) + puzzles(PUZZLES_BETWEEN_LESSONS)
    assert step(log).query == {"lesson": second.id}


@pytest.mark.parametrize(
    ("keys", "follows"),
    [
        ({}, CORE[-1]),
        ({"chapter": "First steps", "order": 25}, "melds"),
        ({"chapter": "Playing well", "order": 415}, CORE[-1]),
    ],
)
def test_a_clubs_lesson_is_offered_in_its_turn(keys, follows):
    catalogue, log = with_clubs_lesson(**keys), ticks(*CORE[: CORE.index(follows) + 1])
    assert step(log, catalogue, has_played=False).query == {"lesson": "ours"}
    path = stops(log, catalogue, CLASSIC)
    assert after(catalogue.lessons[follows], path).lesson.id == "ours"


def test_the_end_of_a_side_path_leads_back_to_the_main_one():
    path = stops(ticks(CORE[0], SIDE[-1]), shipped_catalogue(), CLASSIC)
    assert after(path[-1].lesson, path).lesson.id == CORE[1]


def test_a_lesson_taken_under_the_old_rules_still_has_its_differences_to_teach():
    samba, catalogue = shipped()["samba"].rules(), shipped_catalogue()
    first, second, *_ = (one for one in catalogue.course(samba).path(COURSE) if not one.is_deal)
    log = ticks(*catalogue.lessons)
    for lesson in (first, second):
        found = step(log, rules=samba, knowing=CLASSIC.book)
        assert found.query == {"lesson": lesson.id, "knowing": "classic"}
        log += ticks(lesson.id, book="samba")

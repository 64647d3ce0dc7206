import pytest

from tests.support import shipped_catalogue
from tests.support.logs import sitting, ticks
from trainer.content.lessons import Lesson
from trainer.progress.course.stars import stars

PLAY, TRY = shipped_catalogue().lessons["melds"].steps[:2]
# Four that count, a mistake that is asked for, and an extra step.
STEPS = (*[PLAY] * 4, TRY, PLAY.model_copy(update={"extra": True}))
LESSON = Lesson.model_construct(id="melds", steps=STEPS)


def go(*steps):
    """Each step's outcomes, with "hinted" for one that was solved after a hint."""
    log = []
    for place, went in enumerate(steps):
        outcomes = went.replace("hinted", "solved").split()
        log += sitting(f"lesson:melds#{place}", *outcomes, hints=int("hinted" in went))
    return log + ticks("melds")


@pytest.mark.parametrize(
    ("steps", "earned"),
    [
        (["solved"] * 4, 3),
        (["solved", "hinted", "progress solved", "solved"], 3),
        (["solved"] * 4 + ["shown", "illegal shown"], 3),
        (["hinted", "hinted", "solved", "solved"], 2),
        (["illegal short solved", "shown", "solved", "solved"], 2),
        (["shown", "shown", "short solved", "solved"], 1),
        ([], 1),
    ],
)
def test_stars_are_given_kindly(steps, earned):
    assert stars(LESSON, go(*steps)) == earned


def test_there_are_none_until_it_is_finished():
    assert stars(LESSON, go(*["solved"] * 4)[:-1]) == 0


def test_the_best_go_counts():
    poor, good = go(*["shown"] * 4), go(*["solved"] * 4)
    assert stars(LESSON, poor + good) == stars(LESSON, good + poor) == 3


def test_going_back_over_the_last_step_mends_that_step_alone():
    assert stars(LESSON, go(*["shown"] * 4) + go("", "", "", "solved")) == 1


def test_neither_trying_again_nor_a_review_changes_a_go():
    *steps, finish = go(*["solved"] * 4)
    again = sitting("lesson:melds#0", "illegal")
    review = sitting("lesson:melds#1", "shown", review=True)
    assert stars(LESSON, [*review, *steps, *again, finish]) == 3


def test_a_lesson_with_nothing_to_get_wrong_earns_all_three():
    assert stars(Lesson.model_construct(id="melds", steps=(TRY,)), ticks("melds")) == 3

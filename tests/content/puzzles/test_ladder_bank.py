"""What the bank offers a learner who knows the rules, and what guessing would get them."""

from collections import Counter

import pytest

from tests.support import shipped_catalogue
from trainer.content.exercise import Kind
from trainer.content.kinds import DiscardTask, PlanTask
from trainer.rulebooks import shipped

BOOKS = shipped()
GAMES = ["classic", "american", "league", "hand-and-foot"]


def tasks_of(wanted, book=None):
    """Under a rulebook, or else each under its own."""
    chosen = (posed for posed in shipped_catalogue().all_posed() if wanted(posed.puzzle))
    tasks = (posed.under(BOOKS[book].rules()) if book else posed.home for posed in chosen)
    return [task for task in tasks if task]


def is_proved(puzzle):
    return puzzle.id.startswith(("plan-", "count-"))


@pytest.mark.parametrize(("book", "fewest"), [(None, 30), *((book, 10) for book in GAMES)])
def test_there_are_plans_and_counts_with_a_proof(book, fewest):
    tasks = tasks_of(is_proved, book)
    assert len(tasks) >= fewest
    assert {type(task) for task in tasks} == {PlanTask, DiscardTask}


def test_a_count_finds_the_one_card_that_is_certain():
    for task in tasks_of(lambda puzzle: puzzle.id.startswith("count-")):
        certain = [risk for risk in task.risks if risk.certain and not risk.risk]
        assert len(certain) == 1, task.exercise.id
        assert task.safest == certain, task.exercise.id


@pytest.mark.parametrize("book", [None, *BOOKS])
def test_allowed_is_right_about_half_the_time(book):
    tasks = tasks_of(lambda puzzle: puzzle.kind is Kind.LEGAL, book)
    assert 0.4 <= sum(task.verdict.legal for task in tasks) / len(tasks) <= 0.6
    if book in (None, *GAMES):
        lead = Counter()
        for task in tasks:
            lead[task.exercise.theme] += 1 if task.verdict.legal else -1
        assert {theme: by for theme, by in lead.items() if abs(by) > 2} == {}

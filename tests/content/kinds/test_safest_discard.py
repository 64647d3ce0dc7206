"""No discard is marked wrong unless a right one is safer by the count and by the estimate."""

from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support import shipped_catalogue
from tests.support.examples import examples
from trainer.content.drills import drill
from trainer.content.exercise import Kind
from trainer.content.kinds import DiscardTask, discard, task_for
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons.reading import read_under
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.engine.play import Play
from trainer.rulebooks import shipped

TABLES = [shipped()[book].rules() for book in ("classic", "american", "hand-and-foot", "samba")]


def assert_not_contradicted(task):
    graded = [(one, task.grade(Play(discard=one.card)).outcome) for one in task.risks]
    best = min(one.likely for one, outcome in graded if outcome is Outcome.SOLVED)
    assert all(one.likely > best for one, outcome in graded if outcome is Outcome.SHORT)


@pytest.fixture
def disputed(monkeypatch):
    """The count prefers the nine, and the estimate the eight."""
    figures = {"K": (0.5, 0.6), "9": (0.2, 0.3), "8": (0.3, 0.25)}
    analyse = discard.analyse_discards

    def rigged(position):
        risks = {one: figures[one.card.rank] for one in analyse(position)}
        return tuple(replace(one, risk=a, likely=b) for one, (a, b) in risks.items())

    monkeypatch.setattr(discard, "analyse_discards", rigged)
    position = {"hand": "K 9 8", "ours": ["Q Q Q"], "theirs": ["J J J"]}
    keys = {"id": "x", "title": "X", "kind": "discard", "position": position, "expect": "9"}
    return task_for(Puzzle.model_validate(keys), TABLES[0])


def test_the_safest_by_either_figure_is_right_and_the_verdict_says_why(disputed):
    king, nine, eight = (disputed.grade(Play(discard=one.card)) for one in disputed.risks)
    assert (king.outcome, nine.outcome, eight.outcome) == ("short", "solved", "solved")
    assert "the nine is safer: 20%, to your card's 30%" in eight.remarks[0].text
    assert "about 25% for yours and about 30% for the nine" in eight.remarks[0].text
    assert "The eight is right too" in king.remarks[1].text
    assert disputed.own_hints()[0].startswith("Keep the king.")


def test_a_file_that_expects_the_safest_by_the_count_still_passes(disputed):
    assert disputed.problems() == []


@pytest.mark.slow
def test_the_estimate_agrees_with_every_shipped_answer():
    catalogue = shipped_catalogue()
    tasks = [posed.home for posed in catalogue.all_posed() if posed.puzzle.kind is Kind.DISCARD]
    for lesson in catalogue.lessons.values():
        if any(step.do and step.do.kind is Kind.DISCARD for step in lesson.steps):
            tables = (rules for rules in TABLES if lesson.id in catalogue.course(rules).lessons)
            tasks += [one.task for rules in tables for one in read_under(lesson, rules).screens]
    tasks = [task for task in tasks if isinstance(task, DiscardTask)]
    assert len(tasks) > 50
    for task in tasks:
        assert_not_contradicted(task)
    # Their explanations speak of one answer.
    assert [task.exercise for task in tasks if task.safe_by_estimate] == []


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES, ids=repr)
@examples(20)
@given(seed=st.integers(min_value=0))
def test_no_drill_has_a_sole_answer_that_the_estimate_contradicts(rules, seed):
    task = task_for(drill(Theme.DISCARDS, rules, seed), rules)
    assume(isinstance(task, DiscardTask))
    assert_not_contradicted(task)

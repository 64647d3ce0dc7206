"""A club's heavy puzzle file keeps no list waiting."""

import shutil
from threading import Event

import pytest

from tests.support import CASES
from trainer.catalogue.background import Worker
from trainer.catalogue.live import LiveCatalogue
from trainer.content.kinds import GoalTask
from trainer.content.themes import Theme
from trainer.rulebooks import shipped


@pytest.mark.slow
def test_puzzles_and_lessons_are_listed_while_it_is_being_checked(store, tmp_path, monkeypatch):
    (tmp_path / "puzzles").mkdir()
    shutil.copy(CASES / "goals" / "heavy-turn.yaml", tmp_path / "puzzles")
    began, may_finish, flaws = Event(), Event(), GoalTask.flaws

    def slowly(task):
        if getattr(task.exercise, "id", "") == "heavy-turn":
            began.set()
            may_finish.wait(60)
        return flaws(task)

    monkeypatch.setattr(GoalTask, "flaws", slowly)
    rules, catalogue = (
        shipped()["bolivia"].rules(),
        LiveCatalogue(store, tmp_path, worker=Worker()).catalogue(),
    )
    try:
        offered = [puzzle.id for puzzle, _ in catalogue.offered(rules, Theme.CANASTAS)]
        assert began.wait(20)
        assert offered and "heavy-turn" not in offered
        assert catalogue.course(rules).path()
    finally:
        may_finish.set()
    assert catalogue.posed("heavy-turn")

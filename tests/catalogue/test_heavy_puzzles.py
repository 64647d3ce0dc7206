"""A heavy puzzle is worked out on another thread, and no list waits for it."""

from threading import Event

import pytest

from tests.support import CASES
from trainer.catalogue import background
from trainer.catalogue.background import Errands
from trainer.catalogue.snapshot import Catalogue
from trainer.content.kinds import GoalTask
from trainer.content.loader import read_all
from trainer.content.puzzles import Puzzle
from trainer.files.folders import stamps
from trainer.rulebooks import shipped

BOLIVIA = shipped()["bolivia"].rules()


@pytest.fixture
def puzzles():
    found, _ = read_all(Puzzle, stamps([CASES / "goals"]))
    return [puzzle for puzzle in found if puzzle.id in ("heavy-turn", "samba-turn")]


def offered(catalogue):
    return [puzzle.id for puzzle, _ in catalogue.offered(BOLIVIA)]


def test_lists_go_on_without_it_until_it_is_ready(puzzles, monkeypatch):
    may_finish, flaws, checked = Event(), GoalTask.flaws, []

    def slowly(task):
        if task.exercise.id == "heavy-turn":
            checked.append(may_finish.wait(20))
        return flaws(task)

    monkeypatch.setattr(GoalTask, "flaws", slowly)
    monkeypatch.setattr(background, "_PATIENCE", 0.01)
    errands = Errands()
    catalogue = Catalogue(puzzles, (), shipped(), errands=errands)
    assert offered(catalogue) == offered(catalogue) == ["samba-turn"]
    assert catalogue.problems_at_hand() == []

    may_finish.set()
    errands.wait()
    assert offered(catalogue) == ["heavy-turn", "samba-turn"]
    assert checked == [True]


def test_one_that_is_ready_in_a_moment_is_in_the_first_list(puzzles, monkeypatch):
    monkeypatch.setattr(background, "_PATIENCE", 9)
    assert offered(Catalogue(puzzles, (), shipped(), errands=Errands()))[0] == "heavy-turn"


def test_its_own_link_does_not_wait_for_a_list(puzzles):
    assert Catalogue(puzzles, (), shipped(), errands=Errands()).posed("heavy-turn")

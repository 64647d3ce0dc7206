"""A heavy puzzle is worked out on another thread, and no list waits for it."""

from threading import Event

import pytest

from tests.support import CASES
from trainer.content import ahead
from trainer.content.ahead import Errands
from trainer.content.kinds import GoalTask
from trainer.content.library import Library, read_all
from trainer.content.puzzles import Puzzle
from trainer.notation.folders import stamps
from trainer.rulebooks import shipped

BOLIVIA = shipped()["bolivia"].rules()


@pytest.fixture
def puzzles():
    found, _ = read_all(Puzzle, stamps([CASES / "goals"]))
    return [puzzle for puzzle in found if puzzle.id in ("heavy-turn", "samba-turn")]


def offered(library):
    return [puzzle.id for puzzle, _ in library.offered(BOLIVIA)]


def test_lists_go_on_without_it_until_it_is_ready(puzzles, monkeypatch):
    may_finish, flaws, checked = Event(), GoalTask.flaws, []

    def slowly(task):
        if task.exercise.id == "heavy-turn":
            checked.append(may_finish.wait(20))
        return flaws(task)

    monkeypatch.setattr(GoalTask, "flaws", slowly)
    monkeypatch.setattr(ahead, "_PATIENCE", 0.01)
    errands = Errands()
    library = Library(puzzles, (), shipped(), errands=errands)
    assert offered(library) == offered(library) == ["samba-turn"]
    assert library.problems_at_hand() == []

    may_finish.set()
    errands.wait()
    assert offered(library) == ["heavy-turn", "samba-turn"]
    assert checked == [True]


def test_one_that_is_ready_in_a_moment_is_in_the_first_list(puzzles, monkeypatch):
    monkeypatch.setattr(ahead, "_PATIENCE", 9)
    assert offered(Library(puzzles, (), shipped(), errands=Errands()))[0] == "heavy-turn"


def test_its_own_link_does_not_wait_for_a_list(puzzles):
    assert Library(puzzles, (), shipped(), errands=Errands()).setting("heavy-turn")

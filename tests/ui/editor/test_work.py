import pytest

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle
from trainer.content.puzzles import Puzzle
from trainer.formats.documents import DocumentKind
from trainer.formats.positions import PositionModel
from trainer.formats.sides import SideModel
from trainer.rulebooks import shipped
from trainer.store import Store, club, organiser
from trainer.ui.pages.desk.puzzles.labels import parts
from trainer.ui.pages.desk.puzzles.work import PuzzleWork

TEXT = "id: club-x\ntitle: Kings\nkind: find-all\nposition:\n  hand: K K K 2 9\n"
TITLE, HAND = ("title",), ("position", "hand")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setenv(organiser.KEY_VARIABLE, "a key for tests")
    store = Store(tmp_path / "club.db")
    organiser.set_up(store)
    return store, organiser.sign_in(store, "a key for tests")


@pytest.fixture
def two(desk):
    first = PuzzleWork(*desk, "club-x", Manuscript(TEXT))
    first.keep(even_unchanged=True)
    return first, PuzzleWork.on(*desk, first.saved)


def stored(desk):
    return Manuscript(club.entry(*desk, DocumentKind.PUZZLE, "club-x").text)


def seen_by_learners(desk):
    return club.published(desk[0]).texts[DocumentKind.PUZZLE].get("club-x")


def test_nothing_is_saved_until_the_first_change_and_then_even_broken_text_is(desk):
    work = PuzzleWork(*desk, "club-x", Manuscript(TEXT))
    work.keep()
    assert club.entries(*desk, DocumentKind.PUZZLE) == []
    work.rewrite(Manuscript("hand: [K"))
    work.set(TITLE, "Has nowhere to go")
    assert stored(desk).text == "hand: [K\n"
    assert seen_by_learners(desk) is None
    work.undo()
    assert stored(desk).text == TEXT


@pytest.mark.parametrize("line", ["id: other", "id: clubx", "id: [1]", "# no id"])
def test_the_id_stays(desk, two, line):
    two[0].rewrite(Manuscript(TEXT.replace("id: club-x", line) + "hint: Look"))
    assert (stored(desk).get("id"), stored(desk).get("hint")) == ("club-x", "Look")
    assert "The id stays" in two[0].news


def test_two_people_each_keep_their_change_and_undo_only_their_own(desk, two):
    first, second = two
    first.set(TITLE, "Three kings")
    second.set(HAND, "A A A 5 4")
    first.keep()
    assert first.manuscript.text == second.manuscript.text == stored(desk).text
    assert (first.arrived, second.arrived, second.displaced) == ([HAND], [TITLE], {})
    first.undo()
    assert (stored(desk).get(*TITLE), stored(desk).get(*HAND)) == ("Kings", "A A A 5 4")


def test_two_changes_to_one_key_are_both_kept_to_choose_between(desk, two):
    first, second = two
    first.set(TITLE, "First")
    second.set(TITLE, "Second")
    history = club.history(*desk, DocumentKind.PUZZLE, "club-x")
    assert [Manuscript(v.text).get("title") for v in history] == ["Second", "First", "Kings"]
    second.take_theirs(TITLE)
    assert (stored(desk).get("title"), second.displaced) == ("First", {})


def test_what_somebody_else_has_just_changed_is_not_published_unseen(desk, two):
    first, second = two
    second.set(HAND, "K K K K K K K K K")
    assert not first.publish(first.manuscript)
    assert seen_by_learners(desk) is None
    assert first.manuscript.get(*HAND) == "K K K K K K K K K"


def test_learners_keep_the_published_version_during_an_edit(desk, two):
    work = two[0]
    assert work.publish(work.manuscript)
    assert work.up_to_date
    work.set(HAND, "Z")
    assert (work.published, work.up_to_date, seen_by_learners(desk)) == (True, False, TEXT)


def test_a_change_to_a_deleted_puzzle_brings_it_back_as_a_draft(desk, two):
    two[0].publish(two[0].manuscript)
    club.delete(*desk, DocumentKind.PUZZLE, "club-x")
    two[1].set(TITLE, "Still wanted")
    assert [entry.published for entry in club.entries(*desk, DocumentKind.PUZZLE)] == [None]
    assert "had deleted" in two[1].news


def test_work_that_could_not_be_saved_is_saved_later(desk, two):
    store, key = desk
    work = two[0]
    organiser.sign_out(store, key)
    work.set(TITLE, "Kept")
    assert "key" in work.unsaved_because
    assert not work.publish(work.manuscript)
    work.key = organiser.sign_in(store, "a key for tests")
    work.keep()
    assert (stored((store, work.key)).get("title"), work.unsaved_because) == ("Kept", "")


def test_a_suggested_title_follows_the_cards_even_once_published_until_one_is_written(desk):
    untitled = Manuscript(TEXT.replace("title: Kings\n", ""))
    work = PuzzleWork(*desk, "club-x", untitled)
    assert work.publish(assess_puzzle(untitled, shipped()).finished())
    work.set(HAND, "Q Q Q Q 2 9")
    assert stored(desk).get(*TITLE) == "Four queens in hand: find every way"
    work.set(HAND, "K K K 2 9")
    assert work.up_to_date
    work.set(HAND, "")
    assert stored(desk).get(*TITLE) is None
    work.edit({HAND: "K K K 2 9", TITLE: "Mine"})
    work.set(HAND, "Q Q Q 2 9")
    assert stored(desk).get(*TITLE) == "Mine"


@pytest.mark.parametrize("model", [Puzzle, PositionModel, SideModel])
def test_a_change_to_any_key_is_told_in_english(model):
    nouns = {"special_hand"}
    for key in model.model_fields:
        if "_" in key and key not in nouns:
            assert parts([(key,)]) != f"the {key.replace('_', ' ')}"
    assert parts([("side", "went_out")]) == "the tick for going out"

import pytest

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle
from trainer.content.puzzles import Puzzle
from trainer.formats.documents import DocumentKind
from trainer.formats.positions import PositionModel
from trainer.formats.sides import SideModel
from trainer.rulebooks import shipped
from trainer.store import Store, club, organiser
from trainer.ui.pages.desk.puzzles.draft import PuzzleDraft
from trainer.ui.pages.desk.puzzles.labels import parts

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
    first = PuzzleDraft(*desk, "club-x", Manuscript(TEXT))
    first.sync(even_unchanged=True)
    return first, PuzzleDraft.on(*desk, first.saved)


def stored(desk):
    return Manuscript(club.entry(*desk, DocumentKind.PUZZLE, "club-x").text)


def seen_by_learners(desk):
    return club.published(desk[0]).texts[DocumentKind.PUZZLE].get("club-x")


def test_nothing_is_saved_until_the_first_change_and_then_even_broken_text_is(desk):
    draft = PuzzleDraft(*desk, "club-x", Manuscript(TEXT))
    draft.sync()
    assert club.entries(*desk, DocumentKind.PUZZLE) == []
    draft.rewrite(Manuscript("hand: [K"))
    draft.set(TITLE, "Has nowhere to go")
    assert stored(desk).text == "hand: [K\n"
    assert seen_by_learners(desk) is None
    draft.undo()
    assert stored(desk).text == TEXT


@pytest.mark.parametrize("line", ["id: other", "id: clubx", "id: [1]", "# no id"])
def test_the_id_stays(desk, two, line):
    two[0].rewrite(Manuscript(TEXT.replace("id: club-x", line) + "hint: Look"))
    assert (stored(desk).get("id"), stored(desk).get("hint")) == ("club-x", "Look")
    assert "The id stays" in two[0].notice


def test_two_people_each_keep_their_change_and_undo_only_their_own(desk, two):
    first, second = two
    first.set(TITLE, "Three kings")
    second.set(HAND, "A A A 5 4")
    first.sync()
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
    draft = two[0]
    assert draft.publish(draft.manuscript)
    assert draft.up_to_date
    draft.set(HAND, "Z")
    assert (draft.published, draft.up_to_date, seen_by_learners(desk)) == (True, False, TEXT)


def test_a_change_to_a_deleted_puzzle_brings_it_back_as_a_draft(desk, two):
    two[0].publish(two[0].manuscript)
    club.delete(*desk, DocumentKind.PUZZLE, "club-x")
    two[1].set(TITLE, "Still wanted")
    assert [entry.published for entry in club.entries(*desk, DocumentKind.PUZZLE)] == [None]
    assert "had deleted" in two[1].notice


def test_work_that_could_not_be_saved_is_saved_later(desk, two):
    store, key = desk
    draft = two[0]
    organiser.sign_out(store, key)
    draft.set(TITLE, "Kept")
    assert "key" in draft.unsaved_because
    assert not draft.publish(draft.manuscript)
    draft.key = organiser.sign_in(store, "a key for tests")
    draft.sync()
    assert (stored((store, draft.key)).get("title"), draft.unsaved_because) == ("Kept", "")


def test_a_suggested_title_follows_the_cards_even_once_published_until_one_is_written(desk):
    untitled = Manuscript(TEXT.replace("title: Kings\n", ""))
    draft = PuzzleDraft(*desk, "club-x", untitled)
    assert draft.publish(assess_puzzle(untitled, shipped()).finished())
    draft.set(HAND, "Q Q Q Q 2 9")
    assert stored(desk).get(*TITLE) == "Four queens in hand: find every way"
    draft.set(HAND, "K K K 2 9")
    assert draft.up_to_date
    draft.set(HAND, "")
    assert stored(desk).get(*TITLE) is None
    draft.edit({HAND: "K K K 2 9", TITLE: "Mine"})
    draft.set(HAND, "Q Q Q 2 9")
    assert stored(desk).get(*TITLE) == "Mine"


@pytest.mark.parametrize("model", [Puzzle, PositionModel, SideModel])
def test_a_change_to_any_key_is_told_in_english(model):
    nouns = {"special_hand"}
    for key in model.model_fields:
        if "_" in key and key not in nouns:
            assert parts([(key,)]) != f"the {key.replace('_', ' ')}"
    assert parts([("side", "went_out")]) == "the tick for going out"

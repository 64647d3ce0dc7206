import io
import zipfile

import pytest

from tests.support.club_files import puzzle
from tests.support.tab import Tab
from trainer.formats.documents import DocumentKind
from trainer.store import classes, club
from trainer.store.classes import single_weeks
from trainer.store.club import DocumentChange

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("link", "button"),
    [
        ("show=files", "Everything, as a zip"),
        ("show=files", "Export this one"),
        ("show=handouts", "Score sheet"),
        ("show=classes&set={}&part=share", "Save the code"),
    ],
)
def test_after_sign_out_another_tab_downloads_nothing(desk, link, button):
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "aces", puzzle()))
    other = desk.open(link.format(single_weeks.create(*desk.both, "Week 1", "classic").id))
    assert other.download(button)
    desk.open("").press("Sign out")
    assert other.download(button) is None
    assert "Where is the key?" in other.text


def test_an_export_holds_what_was_saved_after_the_page_was_opened(desk):
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "aces", puzzle(), publish=True))
    tab = desk.open("show=files")
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "new", puzzle("new")))
    names = zipfile.ZipFile(io.BytesIO(tab.download("Everything, as a zip"))).namelist()
    assert names == ["puzzles/aces.yaml", "drafts/puzzles/new.draft-puzzle.yaml"]


def test_make_the_class_twice_makes_one(desk):
    for tab in [desk.open("show=classes") for _ in range(2)]:
        assert "Week 6" in tab.type("Name of the class", "Tuesday").press("Make the").text
    assert len(classes.every(*desk.both)) == 1


def test_going_back_to_the_published_version_leaves_nothing_unpublished(desk):
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "aces", puzzle(), publish=True))
    tab = desk.open("edit=aces").type("Title", "Other").run()
    assert "not yet published" in tab.text
    tab = desk.open("edit=aces&view=versions")
    tab.app.session_state["editor-version-aces-1"] = True
    tab.run().app.session_state["editor-version-aces-1"] = True
    assert "It is the one that learners see." in tab.press("Bring this version back").text
    assert "not yet published" not in tab.text
    assert "newer changes" not in desk.open("show=puzzles").text


def test_a_copy_of_a_puzzle_with_a_suggested_title_has_none(desk):
    desk.open("hand=K-K-K-2-9-9-5").press("Publish")
    (entry,) = club.entries(*desk.both, DocumentKind.PUZZLE)
    box = next(b for b in desk.open(f"from={entry.id}").app.text_input if b.label == "Title")
    assert (box.value, box.placeholder) == ("", "Three kings in hand: find every way")


def test_the_projector_shows_the_buried_cards_of_a_discard_and_names_its_rules(desk):
    text = "id: x\ntitle: X\nkind: discard\nposition: {hand: K Q 9 8 7 5, pile: 8 8 8 8 4 6}"
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "x", text, publish=True))
    tab = Tab("projector?id=x", {})
    ((_, table),) = tab.components
    assert [card["face"][0] for card in table["buried"]] == list("88884")
    assert "Rules: Classic, for 4 players" in tab.text

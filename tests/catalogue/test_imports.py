import io
import zipfile

import pytest

from tests.support.club_files import lesson, puzzle, rulebook
from trainer.catalogue.imports import carry_out, holdings
from trainer.catalogue.live import LiveCatalogue
from trainer.content.authoring.bundles import zip_file
from trainer.content.authoring.import_plan import Fate, plan_import
from trainer.files.archives import File
from trainer.formats.documents import DocumentKind
from trainer.store import RefusedError, club
from trainer.store.classes import single_weeks
from trainer.store.club import ConflictError, DocumentChange
from trainer.store.organiser import DeskPass

HALF_DONE = "id: aces\ntitle: [half done\n"
PIECES = {
    DocumentKind.RULEBOOK: ("ours", rulebook()),
    DocumentKind.LESSON: ("first", lesson()),
    DocumentKind.PUZZLE: ("aces", f"# From Zoë\n{puzzle(more='rules: ours' + chr(10))}"),
}


@pytest.fixture
def plan(store, key, tmp_path):
    return lambda data: plan_import([File("club.zip", data)], holdings(store, key, tmp_path))


def fill(store, key):
    club.save_all(
        store, key, [DocumentChange(kind, *piece, publish=True) for kind, piece in PIECES.items()]
    )
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "aces", HALF_DONE, based_on=1))


def test_an_export_brings_everything_back_with_drafts_still_drafts(store, key, plan, tmp_path):
    fill(store, key)
    before = club.published(store).texts
    exported = zip_file(holdings(store, key, tmp_path).pieces())
    assert {arrival.fate for arrival in plan(exported)} == {Fate.SAME}

    for kind, (id, _) in PIECES.items():
        club.delete(store, key, kind, id)
    assert not list(holdings(store, key, tmp_path).pieces())
    arrivals = plan(exported)
    assert [arrival.fate for arrival in arrivals] == [Fate.ADD] * 4
    assert not club.published(store).texts[DocumentKind.PUZZLE]

    carry_out(store, key, arrivals)
    assert club.published(store).texts == before
    assert club.entry(store, key, DocumentKind.PUZZLE, "aces").text == HALF_DONE


def test_only_what_was_shown_is_saved_and_only_if_nobody_saved_since(store, key, plan):
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "aces", puzzle(), publish=True))
    data = "---\n".join([puzzle("new"), puzzle(more="level: 2\n"), "id: bad"]).encode()
    stale = plan(data)
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "aces", HALF_DONE, based_on=1))
    with pytest.raises(ConflictError):
        carry_out(store, key, stale)
    with pytest.raises(RefusedError):
        carry_out(store, DeskPass("nobody"), plan(data))
    assert club.published(store).texts[DocumentKind.PUZZLE] == {"aces": puzzle()}

    carry_out(store, key, plan(data))
    assert list(club.published(store).texts[DocumentKind.PUZZLE]) == ["aces", "new"]
    history = [version.text for version in club.history(store, key, DocumentKind.PUZZLE, "aces")]
    assert history == [puzzle(more="level: 2\n"), HALF_DONE, puzzle()]


def test_an_export_unzipped_into_the_data_folder_loads_beside_what_ships(store, key, tmp_path):
    pieces = [
        arrival.piece
        for arrival in plan_import(
            [File("a.yaml", "---\n".join(text for _, text in PIECES.values()).encode())],
            holdings(store, key, tmp_path),
        )
    ]
    zipfile.ZipFile(io.BytesIO(zip_file(pieces))).extractall(tmp_path)
    live = LiveCatalogue(store, tmp_path)
    assert {"classic", "ours"} <= set(live.catalogue().rulebooks)
    assert {"opening", "first"} <= set(live.catalogue().lessons)
    assert live.catalogue().posed("aces").home.rules.book.id == "ours"
    assert set(holdings(store, key, tmp_path).pieces()) == set(pieces)


def test_a_replacement_names_the_homework_and_the_club_that_it_reaches(store, key, plan):
    club.save_all(
        store, key, [DocumentChange(k, *piece, publish=True) for k, piece in PIECES.items()]
    )
    club.choose_default(store, key, "ours")
    single_weeks.create(store, key, "Week 1", "ours", 4, "lesson:first", "puzzle:aces")
    book, *others = plan("---\n".join(f"# New\n{text}" for _, text in PIECES.values()).encode())
    assert book.notes == (
        "The club’s rules will change for every learner who follows them.",
        'This homework will follow the new rules: "Week 1".',
    )
    assert [one.notes[0] for one in others] == ['It will change in this homework: "Week 1".'] * 2

import pytest

from tests.store.support import at_once
from trainer.formats.documents import DocumentKind
from trainer.store import RefusedError, club, organiser
from trainer.store.club import ConflictError, DocumentChange
from trainer.store.organiser import SignedOutError

KINGS = (DocumentKind.PUZZLE, "kings")


def seen(store):
    return club.published(store).texts[DocumentKind.PUZZLE]


def test_learners_see_the_version_last_published(store, key):
    club.save(store, key, DocumentChange(*KINGS, "first"))
    assert seen(store) == {}
    club.save(store, key, DocumentChange(*KINGS, "first", 1, publish=True))
    entry = club.save(store, key, DocumentChange(*KINGS, "second", 1))
    assert entry == club.entry(store, key, *KINGS)
    assert (entry.version, entry.published, seen(store)) == (2, 1, {"kings": "first"})
    assert [old.text for old in club.history(store, key, *KINGS)] == ["second", "first"]
    club.unpublish(store, key, *KINGS)
    assert seen(store) == {}


def test_a_delete_is_undone_and_a_deleted_id_is_free(store, key):
    club.save(store, key, DocumentChange(*KINGS, "first", publish=True))
    club.delete(store, key, *KINGS)
    assert (seen(store), club.entries(store, key, DocumentKind.PUZZLE)) == ({}, [])
    assert [entry.id for entry in club.entries(store, key, DocumentKind.PUZZLE, deleted=True)] == [
        "kings"
    ]
    club.undelete(store, key, *KINGS)
    assert seen(store) == {"kings": "first"}
    club.delete(store, key, *KINGS)
    assert club.save(store, key, DocumentChange(*KINGS, "another")).version == 2
    assert seen(store) == {}


def test_of_several_who_save_at_once_one_wins_and_the_rest_are_told(store, key):
    def save(n):
        try:
            return club.save(store, key, DocumentChange(*KINGS, f"by {n}", 1)).text
        except ConflictError as conflict:
            return conflict.theirs.text

    club.save(store, key, DocumentChange(*KINGS, "first"))
    assert set(at_once(save, 4)) == {club.entry(store, key, *KINGS).text}
    assert len(club.history(store, key, *KINGS)) == 2


def test_a_batch_is_all_or_nothing(store, key):
    club.save(store, key, DocumentChange(*KINGS, "first"))
    for bad in (
        DocumentChange(*KINGS, "stale"),
        DocumentChange(DocumentKind.LESSON, "long", "x" * 200_001),
    ):
        with pytest.raises(RefusedError):
            club.save_all(
                store, key, [DocumentChange(DocumentKind.PUZZLE, "new", "new", publish=True), bad]
            )
    assert [entry.id for entry in club.entries(store, key, DocumentKind.PUZZLE)] == ["kings"]


def test_nothing_is_read_again_until_learners_would_see_a_change(store, key):
    known = club.published(store)
    club.save(store, key, DocumentChange(*KINGS, "a draft"))
    assert club.published(store, known) is known
    club.choose_default(store, key, "samba")
    assert club.published(store, known).default_rulebook == "samba"


def test_everything_but_what_is_published_needs_a_pass(store, key):
    club.save(store, key, DocumentChange(*KINGS, "first", publish=True))
    organiser.sign_out(store, key)
    change = DocumentChange(*KINGS, "second", 1, publish=True)
    for act, *arguments in (
        (club.save, change),
        (club.save_all, [change]),
        (club.choose_default, "samba"),
        (club.entries, DocumentKind.PUZZLE),
        *((act, *KINGS) for act in (club.entry, club.history, club.unpublish)),
        *((act, *KINGS) for act in (club.delete, club.undelete)),
    ):
        with pytest.raises(SignedOutError):
            act(store, key, *arguments)
    assert seen(store) == {"kings": "first"}


def test_a_draft_that_has_gone_back_to_the_published_text_is_published(store, key):
    club.save(store, key, DocumentChange(*KINGS, "first", publish=True))
    club.save(store, key, DocumentChange(*KINGS, "second", 1))
    entry = club.save(store, key, DocumentChange(*KINGS, "first", 2))
    assert (entry.version, entry.published) == (3, 3) and entry == club.entry(store, key, *KINGS)
    assert club.save(store, key, DocumentChange(*KINGS, "third", 3)).published == 3
    assert seen(store) == {"kings": "first"}

"""PostgreSQL as a host may provide it: behind a pooler, or not in UTF-8."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.store.support import attempt, saved
from trainer.formats.documents import DocumentKind
from trainer.store import StoreError, backups, club, learners, organiser
from trainer.store.club import DocumentChange
from trainer.store.learners import attempts
from trainer.store.learners.download import everything_about

TEXT = "title: Łukasz’s K♠ 🃏"


def fill(store):
    key = organiser.sign_in(store, organiser.reset_key(store))
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "kings", TEXT, publish=True))
    ann = learners.find_or_start(store, "tablet")
    attempts.add(store, ann.id, attempt("a", answer={"typed": "K♠ 🃏"}), attempt("b"))
    return ann


@pytest.fixture(autouse=True)
def no_key_of_its_own(monkeypatch):
    monkeypatch.delenv(organiser.KEY_VARIABLE, raising=False)


def test_backup_and_restore_behind_a_transaction_pooler(pooled, open_store, tmp_path):
    store = open_store(pooled)
    ann = fill(store)
    record = everything_about(store, ann.id)
    backups.back_up(store, tmp_path / "monday")
    for _ in range(2):
        attempts.add(store, ann.id, attempt("c"))
        backups.restore(open_store(pooled), tmp_path / "monday", tmp_path)
        assert everything_about(store, ann.id) == record


def test_a_room_answers_behind_a_transaction_pooler(pooled, open_store):
    def answer(browser):
        store = open_store(pooled)
        learner = learners.find_or_start(store, browser)
        for name in "abcdefgh":
            attempts.add(store, learner.id, attempt(f"{browser}{name}"))
        return len(saved(store, learner))

    with ThreadPoolExecutor(3) as room:
        assert list(room.map(answer, "xyz")) == [8, 8, 8]


def test_a_database_with_no_encoding_simply_works(postgres, open_store, tmp_path):
    store = open_store(postgres.new_database("SQL_ASCII"))
    ann = fill(store)
    backups.back_up(store, tmp_path / "monday")
    backups.restore(store, tmp_path / "monday", tmp_path)
    assert club.published(store).texts[DocumentKind.PUZZLE] == {"kings": TEXT}
    assert saved(store, ann) == ["a", "b"]


def test_a_database_in_latin_1_says_what_it_cannot_hold(postgres, open_store, tmp_path):
    store = open_store(postgres.new_database("LATIN1"))
    ann = learners.find_or_start(store, "tablet")
    with pytest.raises(StoreError, match="UTF-8"):
        fill(store)
    assert club.published(store).texts[DocumentKind.PUZZLE] == {}
    attempts.add(store, ann.id, attempt("a", answer={"typed": "K♠ 🃏"}))
    assert saved(store, ann) == ["a"]

    backups.back_up(store, tmp_path / "moving")
    new = open_store(postgres.new_place())
    backups.restore(new, tmp_path / "moving", tmp_path)
    assert everything_about(new, ann.id) == everything_about(store, ann.id)


def test_a_setting_that_no_driver_knows_is_a_fault_of_the_address(postgres, open_store):
    assert not learners.at_browser(open_store(f"{postgres.new_place()}&pgbouncer=true"), "tablet")
    with pytest.raises(StoreError, match="address can’t be read"):
        learners.at_browser(open_store(f"{postgres.url}&sslmood=require"), "tablet")

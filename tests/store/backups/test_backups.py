import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from tests.store.support import attempt, saved
from trainer.formats.documents import DocumentKind
from trainer.store import RefusedError, backups, club, learners, organiser
from trainer.store.club import DocumentChange
from trainer.store.learners import attempts
from trainer.store.learners.download import everything_about


def test_a_backup_is_put_back_and_so_is_what_it_replaced(store, ann, key, tmp_path):
    attempts.add(store, ann.id, attempt("a", answer={"play": "K K K"}))
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "kings", "Łukasz’s", publish=True))
    record, published = everything_about(store, ann.id), club.published(store)
    backups.back_up(store, tmp_path / "monday?.db")

    attempts.add(store, ann.id, attempt("b"))
    club.delete(store, key, DocumentKind.PUZZLE, "kings")
    new_key = organiser.reset_key(store)
    before = backups.restore(store, tmp_path / "monday?.db", tmp_path)
    assert (everything_about(store, ann.id), club.published(store)) == (record, published)
    assert organiser.sign_in(store, new_key)
    assert not organiser.is_signed_in(store, key)

    backups.restore(store, before, tmp_path)
    assert saved(store, ann) == ["a", "b"]


def test_a_laptop_moves_to_a_new_database_with_its_key(store, open_store, tmp_path, monkeypatch):
    monkeypatch.delenv(organiser.KEY_VARIABLE, raising=False)
    laptop = open_store(tmp_path / "laptop.sqlite3")
    ann, made = learners.find_or_start(laptop, "tablet"), organiser.set_up(laptop)
    attempts.add(laptop, ann.id, attempt("a"), attempt("b"))
    backups.back_up(laptop, tmp_path / "moving")
    backups.restore(store, tmp_path / "moving", tmp_path)
    attempts.add(store, ann.id, attempt("c"))
    assert saved(store, ann) == ["a", "b", "c"]
    assert organiser.sign_in(store, made)


@pytest.fixture
def laptop(open_store, tmp_path):
    store = open_store(tmp_path / "data" / "canasta.sqlite3")
    learners.find_or_start(store, "tablet")
    backups.back_up(store, tmp_path / "good")
    return store


def test_what_is_no_backup_changes_nothing(laptop, tmp_path):
    good = (tmp_path / "good").read_bytes()
    for name, content in {"empty": b"", "words": b"K K K", "cut": good[:9000], "new": good}.items():
        (tmp_path / name).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "new")) as newer, newer:
        newer.execute("UPDATE canasta_version SET version_num = '9000'")
    for name in ("empty", "words", "cut", "new", "missing"):
        words = {"new": "newer", "missing": "no file"}.get(name, "not a Canasta Trainer backup")
        with pytest.raises(RefusedError, match=words):
            backups.restore(laptop, tmp_path / name, tmp_path)
    assert learners.at_browser(laptop, "tablet")
    assert not list(tmp_path.glob("canasta-before*"))


@pytest.mark.skipif(os.name == "nt", reason="the name would be that of a real server")
def test_a_backup_on_a_windows_network_path_is_not_called_damaged(laptop, tmp_path, monkeypatch):
    class OnAShare(type(Path())):
        """Here the backslashes are only part of a file's name."""

        def resolve(self):
            return PureWindowsPath(self)

    monkeypatch.chdir(tmp_path)
    file = OnAShare(r"\\hall\club\100% safe #1.sqlite3")
    backups.back_up(laptop, file)
    learners.find_or_start(laptop, "phone")
    backups.restore(laptop, file, tmp_path)
    assert learners.at_browser(laptop, "tablet") and not learners.at_browser(laptop, "phone")


def test_a_backup_that_is_out_of_reach_is_not_called_damaged(laptop, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    with pytest.raises(RefusedError, match="can’t be opened"):
        backups.restore(laptop, tmp_path / "loop", tmp_path)
    # SQLite can't read past what it takes for a journal that it can't open.
    (tmp_path / "good-journal").mkdir()
    with pytest.raises(RefusedError, match="can’t be read just now"):
        backups.restore(laptop, tmp_path / "good", tmp_path)


def test_a_backup_overwrites_nothing(laptop, tmp_path):
    for file, words in (("good", "there already"), ("no/such", "Nothing can be written")):
        with pytest.raises(RefusedError, match=words):
            backups.back_up(laptop, tmp_path / file)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "good"]


def test_a_damaged_database_is_moved_aside_for_the_backup(laptop, tmp_path):
    laptop.close()
    laptop.place.write_bytes(b"spilt tea" * 1000)
    before = backups.restore(laptop, tmp_path / "good", laptop.place.parent)
    assert before.read_bytes() == b"spilt tea" * 1000
    assert learners.at_browser(laptop, "tablet")

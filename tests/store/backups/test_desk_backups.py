import gzip
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from tests.store.support import at_once, attempt, saved
from trainer.catalogue.live import LiveCatalogue
from trainer.formats.documents import DocumentKind
from trainer.store import RefusedError, StoreError, backups, classes, club, learners, organiser
from trainer.store.backups import backup_file, desk_backups, table_copy
from trainer.store.backups.contents import Count, Stored
from trainer.store.club import DocumentChange
from trainer.store.database.schema import now
from trainer.store.errors import Trouble
from trainer.store.learners import attempts, personal_links
from trainer.store.learners.attempt_feed import Bookmark, read_on

RELEASED = Path(__file__).parents[2] / "fixtures" / "0.1.0" / "canasta.sqlite3"


def restore(store, key, content, undoing=""):
    based_on = desk_backups.plan(store, key, content).based_on
    desk_backups.restore(store, key, content, based_on, undoing)


def undo_copies(store, key):
    return desk_backups.status(store, key).undo_copies


def undo(store, key, copy):
    restore(store, key, desk_backups.undo_copy(store, key, copy.id), copy.id)


@pytest.fixture
def monday(store, key, ann):
    """A backup that has Ann's first answer, and not her second."""
    attempts.add(store, ann.id, attempt("a"))
    classes.create(store, key, "Mondays", "classic", 4)
    made = desk_backups.download(store, key)
    attempts.add(store, ann.id, attempt("b"))
    return made


def test_a_plan_says_what_a_backup_holds_and_what_would_go(store, key, ann, monday):
    learners.find_or_start(store, "Bob’s phone")
    classes.create(store, key, "Fridays", "classic", 4)
    plan = desk_backups.plan(store, key, monday)
    assert (plan.classes, plan.classes_lost) == (["Mondays"], ["Fridays"])
    for stored in (Stored.LEARNERS, Stored.ANSWERS, Stored.CLASSES):
        assert plan.counts[stored] == Count(here=2, in_backup=1, lost=1)
    assert now() - timedelta(minutes=5) < plan.made_at <= desk_backups.status(store, key).last
    assert saved(store, ann) == ["a", "b"] and not undo_copies(store, key)


def test_a_restore_is_undone_from_the_database_alone(store, key, ann, monday, place, open_store):
    restore(store, key, monday)
    assert saved(store, ann) == ["a"]
    attempts.add(store, ann.id, attempt("c"))
    restarted = open_store(place)
    undo(restarted, key, *undo_copies(restarted, key))
    assert saved(store, ann) == ["a", "b"]
    undo(restarted, key, *undo_copies(restarted, key))
    assert saved(store, ann) == ["a", "c"]


def test_a_restore_keeps_a_link_that_was_replaced_since(store, key, ann):
    for browser in ("finder", "shared"):
        learners.continue_with_code(store, browser, ann.code)
    learners.switch(store, "shared", None)
    learners.find_or_start(store, "shared")
    before = desk_backups.download(store, key)
    learners.continue_with_code(store, "shared", ann.code)
    renewed = personal_links.replace_own(store, "shared", ann.code)

    restore(store, key, before)

    assert learners.at_browser(store, "shared") == renewed
    assert learners.known_to_browser(store, "finder") == []
    assert personal_links.news(store, "finder").learner_id == ann.id
    with pytest.raises(learners.UnknownCodeError):
        learners.continue_with_code(store, "finder", ann.code)


def test_a_backup_with_a_still_newer_link_has_its_way(store, key, ann, tmp_path, open_store):
    """As when a club tries out a move to a website, and makes it a week later."""
    website, code = open_store(tmp_path / "website.sqlite3"), ann.code
    learners.continue_with_code(store, "phone", code)
    for week in ("first", "second"):
        code = personal_links.replace_own(store, "phone", code).code
        backups.back_up(store, tmp_path / week)
        backups.restore(website, tmp_path / week, tmp_path)
        assert learners.at_browser(website, "phone").code == code


def test_two_taps_at_once_restore_once(store, key, ann, monday, place, open_store):
    def tap(_):
        try:
            desk_backups.restore(open_store(place, patience=60), key, monday, "")
        except desk_backups.RestoredMeanwhileError:
            return "refused"
        return "restored"

    assert sorted(at_once(tap, 2)) == ["refused", "restored"]
    undo(store, key, *undo_copies(store, key))
    assert saved(store, ann) == ["a", "b"]


def test_a_run_of_wrong_restores_keeps_the_way_back_for_a_week(
    store, key, ann, monday, monkeypatch
):
    for _ in range(desk_backups.MOST_UNDOS + 1):
        restore(store, key, monday)
    copies = undo_copies(store, key)
    assert len(copies) == desk_backups.MOST_UNDOS
    undo(store, key, copies[-1])
    assert saved(store, ann) == ["a", "b"]
    monkeypatch.setattr(desk_backups, "now", lambda: now() + timedelta(days=7, minutes=1))
    assert not undo_copies(store, key)
    with pytest.raises(RefusedError, match="no longer be undone"):
        desk_backups.undo_copy(store, key, copies[0].id)


def test_a_restore_that_fails_half_way_changes_nothing(store, key, ann, monday, monkeypatch):
    def fail(_):
        raise StoreError(Trouble.FULL)

    monkeypatch.setattr(table_copy, "_advance_sequences", fail)
    with pytest.raises(StoreError):
        restore(store, key, monday)
    assert saved(store, ann) == ["a", "b"] and not undo_copies(store, key)


def test_another_process_notices_a_restore(store, key, monday, place, open_store, tmp_path):
    other = open_store(place)
    live = LiveCatalogue(other, tmp_path, fresh_for=0)
    rules = DocumentChange(DocumentKind.RULEBOOK, "ours", "id: ours\nname: Ours", publish=True)
    club.save(store, key, rules)
    assert "ours" in live.catalogue().rulebooks
    bookmark = read_on(other, Bookmark(), 100).bookmark
    restore(store, key, monday)
    assert "ours" not in live.catalogue().rulebooks
    assert read_on(other, bookmark, 100) is None


def test_the_command_and_the_desk_take_each_others_files(store, key, ann, tmp_path):
    assert desk_backups.status(store, key).last is None
    backups.back_up(store, tmp_path / "plain")
    assert desk_backups.status(store, key).last
    attempts.add(store, ann.id, attempt("a"))
    (tmp_path / "packed").write_bytes(desk_backups.download(store, key))
    last = desk_backups.status(store, key).last
    restore(store, key, (tmp_path / "plain").read_bytes())
    assert saved(store, ann) == []
    backups.restore(store, tmp_path / "packed", tmp_path)
    assert saved(store, ann) == ["a"]
    assert desk_backups.status(store, key).last == last


def test_a_backup_from_the_first_release_is_restored(store, key):
    plan = desk_backups.plan(store, key, RELEASED.read_bytes())
    assert plan.made_at is None and plan.classes and plan.counts[Stored.ANSWERS].in_backup
    restore(store, key, RELEASED.read_bytes())
    assert [one.title for one in classes.every(store, key)] == plan.classes


def test_nothing_is_done_without_a_pass(store, key, ann, monday):
    restore(store, key, monday)
    (copy,) = undo_copies(store, key)
    organiser.sign_out(store, key)
    for work, *given in (
        (desk_backups.status,),
        (desk_backups.download,),
        (desk_backups.plan, monday),
        (desk_backups.undo_copy, copy.id),
        (desk_backups.restore, monday, copy.id),
    ):
        with pytest.raises(organiser.SignedOutError):
            work(store, key, *given)


def test_a_file_that_wont_do_is_refused_plainly(store, key, ann, monday, tmp_path, monkeypatch):
    plain = gzip.decompress(monday)

    def after(change):
        file = tmp_path / "changed"
        file.write_bytes(plain)
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(change)
        return file.read_bytes()

    def refused(content, words):
        with pytest.raises(RefusedError, match=f"^That file is {words}"):
            desk_backups.restore(store, key, content, "")

    for content in (
        *(b"", b"id: a-puzzle", b"PK\3\4", gzip.compress(b"words"), plain[:9000]),
        *(monday[:-9], monday[:900] + bytes(9) + monday[909:], monday + b"more"),
        after("UPDATE attempts SET answer = '{'"),
        after("UPDATE attempts SET at = 'teatime'"),
        after("DROP TABLE games"),
        after("DELETE FROM learners"),
        after("DELETE FROM canasta_version"),
        after("DROP TABLE canasta_version"),
    ):
        refused(content, "not a Canasta Trainer backup, or it is damaged")
    refused(after("UPDATE canasta_version SET version_num = '9000'"), "from a newer")
    monkeypatch.setattr(backup_file, "LARGEST_UNPACKED", 2)
    refused(gzip.compress(plain + bytes(3 * 10**6)), "too large")
    assert saved(store, ann) == ["a", "b"] and not undo_copies(store, key)

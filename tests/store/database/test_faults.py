import random
import subprocess
import sys

import psycopg
import pytest
from sqlalchemy import event

from tests.store.support import attempt, fails_with, saved
from trainer.paths import DATABASE_VARIABLE
from trainer.store import Store, Trouble, learners
from trainer.store.learners import attempts

WRITER = """
import itertools, sys
from pathlib import Path
from trainer.store import Store
from trainer.store.learners import attempts
store = Store(sys.argv[1] if sys.argv[1].startswith("postgres") else Path(sys.argv[1]))
for n in itertools.count():
    attempts.add(store, sys.argv[2], attempts.Attempt(str(n), "puzzle:a", "solved", "classic", 4))
    print(n, flush=True)
"""
NO_ROOM = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER no_room BEFORE INSERT ON attempts EXECUTE FUNCTION no_room()
"""


@pytest.fixture
def file(tmp_path):
    """A closed database with some attempts in it."""
    store = Store(tmp_path / "canasta.sqlite3")
    ann = learners.find_or_start(store, "tablet")
    attempts.add(store, ann.id, *(attempt(str(n)) for n in range(500)))
    store.close()
    return store.place


@pytest.mark.slow
def test_what_was_acknowledged_outlives_a_killed_process(store, ann, open_store):
    store.close()
    command = [sys.executable, "-c", WRITER, store.place, ann.id]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        acknowledged = [writer.stdout.readline().strip() for _ in range(25)]
        writer.kill()
        acknowledged += writer.stdout.read().split()
    assert saved(open_store(store.place), ann)[: len(acknowledged)] == acknowledged


def test_sqlite_waits_for_the_disk_before_acknowledging(file, open_store):
    with open_store(file).writing() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


@pytest.mark.parametrize(
    ("trouble", "sqlite", "postgresql"),
    [
        (Trouble.FULL, "PRAGMA max_page_count = 1", NO_ROOM),
        (Trouble.READ_ONLY, "PRAGMA query_only = ON", "SET TRANSACTION READ ONLY"),
    ],
    ids=["full", "read-only"],
)
def test_a_disk_that_takes_no_more_loses_nothing(store, ann, trouble, sqlite, postgresql):
    attempts.add(store, ann.id, attempt("before"))
    with store.reading() as connection:
        engine = connection.engine

    def fail(connection):
        statement = sqlite if engine.name == "sqlite" else postgresql
        connection.connection.driver_connection.execute(statement)

    event.listen(engine, "engine_connect", fail)
    with fails_with(trouble):
        attempts.add(store, ann.id, attempt("during", answer={"long": "x" * 20_000}))
    assert saved(store, ann) == ["before"]
    store.close()
    attempts.add(store, ann.id, attempt("after"))
    assert saved(store, ann) == ["before", "after"]


def test_a_data_folder_that_cannot_be_made_is_reported(file, open_store):
    with fails_with(Trouble.READ_ONLY):
        learners.at_browser(open_store(file / "inside a file" / "canasta.sqlite3"), "tablet")


def test_a_locked_database_can_be_read_and_is_written_once_it_is_free(store, ann, open_store):
    hasty = open_store(store.place, patience=0.1)
    with store.writing() as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("LOCK attempts IN EXCLUSIVE MODE")
        with fails_with(Trouble.LOCKED):
            attempts.add(hasty, ann.id, attempt("a"))
        assert saved(hasty, ann) == []
    attempts.add(hasty, ann.id, attempt("a"))
    assert saved(store, ann) == ["a"]


def test_a_server_that_goes_away_is_used_again_when_it_is_back(postgres, open_store):
    store = open_store(postgres.new_place())
    ann = learners.find_or_start(store, "tablet")
    postgres.stop()
    try:
        for each in (store, open_store(store.place)):
            with fails_with(Trouble.UNREACHABLE):
                attempts.add(each, ann.id, attempt("a"))
    finally:
        postgres.start()
    attempts.add(store, ann.id, attempt("a"))
    assert saved(store, ann) == ["a"]


def test_a_connection_that_the_server_has_dropped_is_replaced_unnoticed(postgres, open_store):
    store = open_store(postgres.new_place())
    ann = learners.find_or_start(store, "tablet")
    with store.reading() as connection:
        backend = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
    with psycopg.connect(postgres.url) as other:
        assert other.execute("SELECT pg_terminate_backend(%s, 60000)", [backend]).fetchone()[0]
    attempts.add(store, ann.id, attempt("a"))
    assert saved(store, ann) == ["a"]


def test_a_write_that_fails_half_way_leaves_nothing(store, ann):
    with pytest.raises(LookupError), store.writing() as connection:
        connection.execute(learners.learners.update().values(name="Half"))
        raise LookupError
    assert learners.at_browser(store, "Ann’s tablet") == ann


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"Dear Ann, this is a letter and not a database." * 50,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:-8192] + random.Random(1).randbytes(8192),
    ],
    ids=["another kind of file", "cut short", "overwritten"],
)
def test_a_damaged_file_is_left_as_it_is(file, open_store, damage):
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    with fails_with(Trouble.DAMAGED):
        learners.find_or_start(open_store(file), "phone")
    assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    ("sound", "garbled"),
    [
        (b"puzzle:first", b"puzzle:f\xffrst"),
        (b"[]{}", b"[]{x"),
        (b"{}20", b"{}2x"),
        (b"hints I", b"hinxs I"),
    ],
    ids=["text", "json", "time", "column"],
)
def test_a_wrong_byte_in_a_row_is_damage_too(file, open_store, sound, garbled):
    damaged = file.read_bytes().replace(sound, garbled)
    file.write_bytes(damaged)
    store = open_store(file)
    with fails_with(Trouble.DAMAGED):
        saved(store, learners.at_browser(store, "tablet"))
    store.close()
    assert file.read_bytes() == damaged


@pytest.mark.parametrize("written", ["canasta", "mysql://ann:hush@/x", "postgres://a:hush@:port/x"])
def test_an_unreadable_address_is_reported_without_its_password(written, open_store, caplog):
    with fails_with(Trouble.ADDRESS):
        learners.at_browser(open_store(written), "tablet")
    assert "hush" not in caplog.text


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_the_environment_chooses_postgresql(postgres, scheme, monkeypatch, open_store):
    monkeypatch.setenv(DATABASE_VARIABLE, postgres.new_place().replace("postgres", scheme, 1))
    with open_store(None).reading() as connection:
        assert connection.dialect.name == "postgresql"


def test_by_default_it_is_a_file_in_the_data_folder(tmp_path, monkeypatch, open_store):
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    monkeypatch.setenv("CANASTA_DATA", str(tmp_path / "new"))
    learners.find_or_start(open_store(None), "tablet")
    assert (tmp_path / "new" / "canasta.sqlite3").exists()

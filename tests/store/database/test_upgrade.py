import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tests.store.support import attempt, fails_with, saved
from trainer.store import Trouble, games, learners
from trainer.store.database import upgrade
from trainer.store.database.schema import whole_schema
from trainer.store.games import finished_deals
from trainer.store.learners import attempts

LATEST = upgrade.REVISIONS[-1]
UPGRADE = command.upgrade
NEXT_RELEASE = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{LATEST}"

def upgrade():
    rebuild = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("learners", recreate=rebuild) as table:
        table.add_column(sa.Column("club", sa.Text))
"""
STARTER = """
import sys, alembic.command
from pathlib import Path
from trainer.store import Store, learners
place = sys.argv[1] if sys.argv[1].startswith("postgres") else Path(sys.argv[1])
print(flush=True)
input()
print(learners.find_or_start(Store(place), "tablet").id)
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Installs a release that has one more migration."""

    def install(last_line=""):
        folder = shutil.copytree(upgrade.FOLDER, tmp_path / "migrations")
        (folder / "versions/9000_next.py").write_text(f"{NEXT_RELEASE}    {last_line}\n")
        monkeypatch.setattr(upgrade, "FOLDER", folder)
        monkeypatch.setattr(upgrade, "REVISIONS", [*upgrade.REVISIONS, "9000"])

    return install


def test_the_migrations_make_the_tables_that_the_modules_declare(store):
    with store.reading() as connection:
        settings = {"version_table": upgrade.VERSION_TABLE, "compare_type": True}
        context = MigrationContext.configure(connection, opts=settings)
        assert compare_metadata(context, whole_schema()) == []


def test_the_migrations_form_one_line_in_the_order_of_their_names():
    scripts = ScriptDirectory(str(upgrade.FOLDER)).walk_revisions()
    assert [script.revision for script in scripts][::-1] == upgrade.REVISIONS


@pytest.mark.slow
def test_two_processes_may_start_and_migrate_at_once(place):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    both = [subprocess.Popen([sys.executable, "-c", STARTER, place], **pipes) for _ in range(2)]
    for process in both:
        process.stdout.readline()
    for process in both:
        print(file=process.stdin, flush=True)
    first, second = (process.communicate()[0] for process in both)
    assert [process.returncode for process in both] == [0, 0]
    assert first == second


def test_a_migration_keeps_every_row_and_backs_up_sqlite_first(store, ann, release, open_store):
    attempts.add(store, ann.id, attempt("a"))
    release()
    updated = open_store(store.place)
    assert saved(updated, ann) == ["a"]
    if isinstance(store.place, Path):
        backup = store.place.with_name(f"canasta-backup-{LATEST}.sqlite3")
        with closing(sqlite3.connect(backup)) as old:
            assert old.execute("SELECT * FROM canasta_version").fetchall() == [(LATEST,)]
            assert old.execute("SELECT id FROM attempts").fetchall() == [("a",)]
    learners.delete(updated, ann.id)
    assert saved(updated, ann) == []


def test_a_game_saved_before_deals_left_a_trace_still_opens(place, open_store, monkeypatch):
    with monkeypatch.context() as old:
        old.setattr(command, "upgrade", lambda config, _: UPGRADE(config, "0004"))
        before = open_store(place)
        ann = learners.find_or_start(before, "tablet")
        with before.writing() as connection:
            connection.exec_driver_sql(
                f"INSERT INTO games VALUES ('old', '{ann.id}', '{{}}', '1', '[\"draw\"]', '',"
                " FALSE, 3, '2026-01-01 12:00:00')"
            )
    updated = open_store(place)
    assert games.find(updated, ann.id, "old") == games.Record("old", {}, "1", ["draw"], version=3)
    assert finished_deals.of_learner(updated, ann.id) == []


def test_a_migration_that_fails_changes_nothing(store, ann, release, open_store):
    release("op.execute('SELECT * FROM nowhere')")
    with fails_with(Trouble.OTHER):
        saved(open_store(store.place), ann)
    with store.reading() as connection:
        assert upgrade.revision(connection) == LATEST
        assert "club" not in str(inspect(connection).get_columns("learners"))


def test_without_a_backup_there_is_no_migration(tmp_path, release, open_store):
    store = open_store(tmp_path / "canasta.sqlite3")
    ann = learners.find_or_start(store, "tablet")
    (tmp_path / f"canasta-backup-{LATEST}.sqlite3").mkdir()
    release()
    with fails_with(Trouble.READ_ONLY):
        saved(open_store(store.place), ann)
    with store.reading() as connection:
        assert upgrade.revision(connection) == LATEST


def test_a_newer_release_s_database_is_left_alone(store, ann, open_store):
    with store.writing() as connection:
        connection.exec_driver_sql("UPDATE canasta_version SET version_num = '9000'")
    with fails_with(Trouble.NEWER):
        saved(open_store(store.place), ann)
    with fails_with(Trouble.NEWER):
        attempts.add(store, ann.id, attempt("from a process that was already running"))
    assert saved(store, ann) == []

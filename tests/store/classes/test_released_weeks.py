"""Homework from before there were classes keeps its links, its results and its members' terms."""

import pytest
from alembic import command
from sqlalchemy import text

from tests.fixtures.clubs import RELEASES, copy_of
from trainer.paths import DATABASE_FILE
from trainer.store import backups, classes, organiser
from trainer.store.classes import pupils, results, single_weeks
from trainer.store.classes.pupils import Consent
from trainer.store.database import upgrade

UPGRADE = command.upgrade
OLD_ROWS = """
INSERT INTO learners (id, name, code, rulebook, created_at) VALUES ('z', 'Zoë', 'C', '', :at);
INSERT INTO sets VALUES ('kept', 'Kept', 'A note', 'classic', 2, '["lesson:melds"]', false, :at);
INSERT INTO sets VALUES ('gone', 'Gone', '', 'samba', NULL, '[]', true, :at);
INSERT INTO set_members VALUES ('kept', 'z', :at);
INSERT INTO set_members VALUES ('gone', 'z', :at)
"""


def test_each_set_becomes_a_class_of_one_week(place, open_store, monkeypatch):
    with monkeypatch.context() as before:
        before.setattr(upgrade, "REVISIONS", upgrade.REVISIONS[:5])
        before.setattr(command, "upgrade", lambda config, _: UPGRADE(config, "0005"))
        with open_store(place).writing() as connection:
            for row in OLD_ROWS.split(";"):
                connection.execute(text(row), {"at": "2026-01-01 10:00:00.000000"})
    store = open_store(place)
    monkeypatch.delenv(organiser.KEY_VARIABLE, raising=False)
    key = organiser.sign_in(store, organiser.reset_key(store))

    (kept,) = pupils.classes_of(store, "z")
    (week,) = kept.open_weeks()
    assert (kept.id, kept.title, kept.players, kept.is_single_week) == ("kept", "Kept", 2, True)
    assert (week.note, week.items) == ("A note", ("lesson:melds",))
    assert [one.id for one in classes.every(store, key, deleted=True)] == ["gone"]
    classes.restore(store, key, "gone")
    assert single_weeks.find(store, "gone").title == "Gone"
    assert pupils.find(store, "gone", "z").only == {"gone"}


@pytest.mark.slow
def test_the_first_releases_backup_restores_with_its_results(store, key, tmp_path):
    club = copy_of(RELEASES[0], tmp_path / "old")
    backups.restore(store, club.data / DATABASE_FILE, tmp_path)
    (the_class,) = classes.every(store, key)
    (zoe,) = pupils.of_class(store, key, the_class.id)
    assert (the_class.id, the_class.title, the_class.rulebook) == (club.set, "Week one", "tuesday")
    assert (zoe.name, zoe.consent, zoe.only) == ("Zoë", Consent(), {club.set})
    (kings,) = results.of_class(store, key, club.set, ["puzzle:kings"]).by_item
    assert (kings.learner_id, kings.wrong, bool(kings.solved)) == (zoe.id, 1, True)

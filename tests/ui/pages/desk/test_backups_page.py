from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.store.support import attempt
from tests.support.club_files import puzzle
from trainer.store import classes
from trainer.store.backups import desk_backups
from trainer.store.backups.desk_backups import BackupStatus
from trainer.store.learners import attempts
from trainer.ui.pages.desk.check_up import findings


def upload(tab, content):
    tab.app.file_uploader[0].set_value(("mine.canasta", content, "application/octet-stream"))
    return tab.run()


def titles(desk):
    return [one.title for one in classes.every(*desk.both)]


@pytest.fixture
def backup(desk, ann):
    """It has the Mondays class, and was made before Fridays and two of Ann's answers."""
    classes.create(*desk.both, "Mondays", "classic", 4)
    made = desk_backups.download(*desk.both)
    classes.create(*desk.both, "<b>Fridays", "classic", 4)
    attempts.add(desk.store, ann.id, attempt("a"), attempt("b"))
    return made


def test_a_backup_is_looked_into_and_may_be_turned_down(desk, backup):
    tab = upload(desk.open("show=backups"), b"id: a-puzzle")
    assert "That file is not a Canasta Trainer backup" in tab.text
    assert "It has the class “Mondays”." in upload(tab, backup).text
    assert "You would lose the class “&lt;b&gt;Fridays” and two saved answers." in tab.text
    assert "Make a backup" in tab.press("No, leave it").text
    assert "Restore this backup?" in upload(tab, backup).text
    assert "Restore this backup?" not in tab.press("Files").press("Backups").text
    assert len(titles(desk)) == 2


def test_a_second_window_cannot_restore_over_the_first_ones_undo(desk, backup):
    first, second = (upload(desk.open("show=backups"), backup) for _ in range(2))
    assert "The backup is restored." in first.press("Yes, restore it").text
    assert "nothing more has been changed" in second.press("Yes, restore it").text
    assert titles(desk) == ["Mondays"]
    assert "That restore is undone." in second.press("Undo the last").press("Yes, undo it").text
    assert len(titles(desk)) == 2


def test_the_check_up_asks_for_a_backup_and_sees_it_made(desk, ann, tmp_path):
    tab = desk.open("show=check-up")
    assert "None has been made here yet." in tab.text and "only on this computer" in tab.text
    assert tab.download("Download a backup")
    assert "Within the last day." in tab.text and "It lacks" not in tab.text
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles" / "aces.yaml").write_text(puzzle(), encoding="utf-8")
    assert "It lacks the puzzles" in tab.press("Download a backup").text


@pytest.mark.parametrize(
    ("verdict", "hosts"),
    [
        ("No. It opens only on this computer.", "localhost:8501 127.0.0.1 [::1]:8501 0.0.0.0"),
        ("Only in this room.", "192.168.1.20:8501 10.0.0.4 172.16.0.9 100.64.0.1"),
        ("Only in this room.", "[fe80::1] [fd00::2]"),
        ("Only in this room.", "anns-laptop:8501 anns-mac.local. pi.home.arpa"),
        ("Yes, but not privately.", "club.streamlit.app canasta.example.org/club 93.184.216.34"),
    ],
)
def test_an_address_tells_who_can_reach_it(verdict, hosts):
    for host in hosts.split():
        assert findings.reachable(f"http://{host}", listens_to_the_room=False).verdict == verdict


def test_only_a_private_address_on_the_web_passes_the_check_up():
    def verdict(address, room=False):
        found = findings.reachable(address, listens_to_the_room=room)
        return found.kind, found.verdict

    assert verdict("https://club.example") == ("good", "Yes, from home too.")
    assert verdict("http://club.example") == ("warning", "Yes, but not privately.")
    assert verdict("https://10.0.0.4") == ("warning", "Only in this room.")
    assert verdict("http://localhost", room=True)[1] == "Not with the links that you make here."


def test_a_backup_is_due_after_a_week():
    now, empty = datetime(2026, 5, 20, tzinfo=UTC), BackupStatus(None, False, [])

    def verdict(days):
        found = findings.backed_up(replace(empty, last=now - timedelta(days)), now)
        return found.kind, found.verdict

    assert findings.backed_up(empty, now).verdict == "There is nothing to back up yet."
    assert verdict(7.5) == ("good", "Seven days ago.")
    assert verdict(8) == ("warning", "Eight days ago.")


def test_the_check_up_says_when_a_host_will_wipe_the_data(desk, monkeypatch):
    assert "even when that is switched off" in desk.open("show=check-up").text
    monkeypatch.setattr("trainer.ui.host._has_a_disk_of_its_own", lambda _: False)
    monkeypatch.setenv("RENDER", "true")
    said = desk.open("show=check-up").text
    assert said.count("wipes its disk") == 1 and "connection string" in said

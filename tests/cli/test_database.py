import re

import pytest

from trainer.cli import main
from trainer.paths import DATABASE_FILE, DATABASE_VARIABLE
from trainer.store import Store, organiser


@pytest.fixture(autouse=True)
def on_a_laptop(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in (DATABASE_VARIABLE, organiser.KEY_VARIABLE):
        monkeypatch.delenv(name, raising=False)


def test_a_key_is_reset_backed_up_and_restored_elsewhere(tmp_path, capsys):
    assert main(["reset-key", "--data", "old"]) == 0
    (made,) = re.findall(r"key is +(\S+)", capsys.readouterr().out)
    (tmp_path / "old" / "puzzles").mkdir()
    assert main(["--data", "old", "backup"]) == 0
    assert "puzzles is not in it" in capsys.readouterr().out
    (file,) = tmp_path.glob("canasta-backup-*.sqlite3")
    assert main(["restore", str(file), "--data", "new"]) == 0
    store = Store(tmp_path / "new" / DATABASE_FILE)
    assert organiser.sign_in(store, made)
    store.close()


def test_a_mistyped_folder_gives_no_empty_backup(tmp_path, capsys):
    assert main(["backup", "--data", "nowhere"]) == 2
    assert "nothing to back up in nowhere" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())

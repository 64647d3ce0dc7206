import json
import subprocess
import sys

import pytest

from tests.fixtures.clubs import RELEASES, copy_of
from trainer.cli import main
from trainer.paths import DATABASE_FILE, DATABASE_VARIABLE
from trainer.store import Trouble

WENT_OUT = "ours: [K K K K K K K]\nwent_out: yes"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    monkeypatch.chdir(tmp_path)
    return copy_of(RELEASES[-1], tmp_path / "club").data


def score(data, rules):
    (data.parent / "side.yaml").write_text(f"rules: {rules}\n{WENT_OUT}", encoding="utf-8")
    return main(["score", "side.yaml", "--json", "--data", str(data)])


@pytest.mark.parametrize(
    ("rules", "total"), [("classic", 670), ("tuesday", 770), ("Tuesday Club", 770), ("late", 770)]
)
def test_a_command_knows_the_rules_published_at_the_desk(data, capsys, rules, total):
    (data / "rulebooks/late.yaml").write_text("id: late\nextends: tuesday", encoding="utf-8")
    assert score(data, rules) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["total"], err) == (total, "")


def test_check_knows_them_too(data):
    puzzle = "id: a\ntitle: A\nrules: tuesday\nkind: play\ngoal: open\nhint: No.\nexplanation: So."
    (data / "a.yaml").write_text(f"{puzzle}\nposition: {{hand: A A A 9 7}}", encoding="utf-8")
    assert main(["check", str(data / "a.yaml"), "--data", str(data)]) == 0


def test_a_misspelt_name_is_corrected_and_makes_no_database(data, capsys):
    assert score(data, "tusday") == 2
    assert "tuesday" in capsys.readouterr().out
    assert score(data.parent / "nowhere", "tuesday") == 2
    assert not (data.parent / "nowhere").exists()


def test_a_damaged_database_is_reported_only_when_it_is_needed(data, capsys):
    (data / DATABASE_FILE).write_bytes(b"Not a database. " * 100)
    assert (score(data, "classic"), capsys.readouterr().err) == (0, "")
    assert score(data, "tuesday") == 2
    assert Trouble.DAMAGED.value in capsys.readouterr().err


def test_the_usual_case_imports_nothing_heavy(data):
    script = "import sys; from trainer.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "plays", "-", "--data", data]
    said = subprocess.run(command, input=b"hand: A A A 9 7", capture_output=True, check=True).stdout
    assert b"1 way to open" in said
    assert not {b"sqlalchemy", b"streamlit", b"reportlab", b"trainer.content"} & set(said.split())

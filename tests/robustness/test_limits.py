import json
import re
import subprocess
import sys
import tomllib
from datetime import timedelta
from pathlib import Path

import pytest

from trainer.content.kinds.find_all import MOST_TO_FIND
from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.engine.options import Options
from trainer.files import limits
from trainer.formats.actions import MOST_ACTIONS
from trainer.notation.card_phrases import MOST_CARDS
from trainer.notation.cards import LONGEST_CARD_TEXT
from trainer.paths import APP
from trainer.rulebooks.model import LONGEST_OWN_RULE, RulebookModel
from trainer.store import classes, learners, organiser, rate_limit
from trainer.store.backups import backup_file
from trainer.store.classes import weeks
from trainer.ui.pad import game as pad
from trainer.ui.table.moves import Spot, Staging
from trainer.ui.widgets import links

SERVER = tomllib.loads((APP.parent / ".streamlit/config.toml").read_text("utf-8"))["server"]
MEGABYTES = limits.FILE_BYTES / 10**6


def most(model, key):
    return next(m.max_length for m in model.model_fields[key].metadata if hasattr(m, "max_length"))


IN_THE_CODE = {
    "A file": [MEGABYTES, limits.DOCUMENTS, limits.ENTRIES],
    "An import": [MEGABYTES, limits.IMPORTED, limits.ZIP_ENTRIES],
    "A document": [limits.DOCUMENT_CHARACTERS, limits.VALUES, limits.ALIASES],
    "Nesting": [limits.NESTING],
    "A list of cards or of groups": [MOST_CARDS, LONGEST_CARD_TEXT],
    "A piece of text": [limits.TEXT],
    "An id": [limits.SLUG],
    "A number": [limits.NUMBER],
    "A puzzle": [*(most(Puzzle, key) for key in ("title", "hint", "choices")), MOST_TO_FIND],
    "A lesson": [most(Lesson, "steps")],
    "A rulebook": [
        *(most(RulebookModel, key) for key in ("name", "own_rules")),
        LONGEST_OWN_RULE,
        most(Options, "special_hand_list"),
    ],
    "A link": [links.LONGEST],
    "A link to a position": [limits.LINK],
    "An upload": [MEGABYTES, backup_file.LARGEST, backup_file.LARGEST_UNPACKED],
    "A message from the browser": [SERVER["maxMessageSize"]],
    "A message from the card table": [most(Spot, "lay"), most(Staging, "melds")],
    "A learner's name": [learners.LONGEST_NAME],
    "A class": [classes.MOST_WEEKS],
    "A week of homework": [
        weeks.MOST_ITEMS,
        weeks.LONGEST_TITLE,
        weeks.LONGEST_NOTE,
    ],
    "The score pad": [pad.LONGEST_NAME, pad.LONGEST_FIGURE],
    "A saved game": [MOST_ACTIONS],
    "The organiser's key": [organiser.LONGEST_KEY, organiser.SHORTEST_KEY],
    "One browser": [rate_limit.EACH.free, rate_limit.FIRST_WAIT, rate_limit.EACH.longest_wait / 60],
    "All browsers together": [rate_limit.EVERYONE.free, rate_limit.EVERYONE.longest_wait],
}


def test_the_manual_gives_the_limits_that_the_code_has():
    page = (APP.parent / "docs/limits.md").read_text(encoding="utf-8")
    stated = {
        what: [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", limit)]
        for what, limit in re.findall(r"(?m)^\| (.+) \| (.*\d.*) \|$", page)
    }
    assert stated == IN_THE_CODE
    assert SERVER["maxUploadSize"] == backup_file.LARGEST
    assert timedelta(hours=1) == rate_limit.REMEMBERED


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory")
def test_past_each_limit_the_refusal_is_quick_small_and_in_words(tmp_path):
    command = [sys.executable, Path(__file__).with_name("past_limits.py")]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr[-1000:]
    refusals = list(map(json.loads, done.stdout.splitlines()))
    assert refusals
    assert not [(words, said) for words, said in refusals if words not in said or len(said) > 2000]


@pytest.mark.slow
def test_a_link_past_the_limit_is_refused_on_any_page(visit):
    filler = "x" * (links.LONGEST - len("word="))
    assert links.TOO_LONG not in visit(f"rules?word={filler}").text
    for page in ("rules", "referee", "desk"):
        assert links.TOO_LONG in visit(f"{page}?word={filler}x").text
    assert "4,000 characters" in visit("referee?hand=" + "K-" * limits.LINK).text


@pytest.mark.slow
def test_a_name_past_the_limit_is_refused(visit):
    page = visit("progress").type("Your first name", "x" * 10**6).press("Save my name")
    assert f"{learners.LONGEST_NAME} letters or fewer" in page.text

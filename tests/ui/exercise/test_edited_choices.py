"""An organiser edits a question's answers at the desk, after learners have given theirs."""

import json
from contextlib import closing

import pytest

from tests.support.tab import Tab
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.kinds import Button, task_for
from trainer.content.puzzles import Puzzle
from trainer.formats.documents import DocumentKind
from trainer.paths import DATA_VARIABLE
from trainer.progress.log.answers import button_now
from trainer.rulebooks import shipped
from trainer.store import club, learners, organiser
from trainer.store.classes import members, single_weeks
from trainer.store.club import DocumentChange
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.store.learners.download import everything_about
from trainer.ui.visitor import learner

pytestmark = pytest.mark.slow

KING, WAIT, PASS = WORDS = "Throw the king", "No, wait: a turn", "Pass"
PUZZLE = f"""id: which
title: Which
kind: question
question: What now?
choices:
  - {{text: {KING}, why: They collect kings.}}
  - {{text: "{WAIT}", right: yes}}
  - {PASS}
"""


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    monkeypatch.setenv(organiser.KEY_VARIABLE, "a key for tests")
    with closing(learner.store()) as store:
        organiser.set_up(store)
        key = organiser.sign_in(store, "a key for tests")
        club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "which", PUZZLE, publish=True))
        yield store, key


def at_desk(desk, query="show=puzzles&edit=which"):
    return Tab(f"desk?{query}", {"desk": desk[1].token})


def edit(tab, *steps):
    """A step types in a box, or takes an answer out, or taps a button."""
    for step in steps:
        match step:
            case number, words:
                tab.app.text_input(f"editor-choice-{number - 1}-text-which").set_value(words)
            case int(number):
                tab.app.button(f"editor-choice-{number - 1}-out").click()
            case label:
                tab.press(label)
        tab.run()
    return tab


def draft(desk):
    return Manuscript(club.entry(*desk, DocumentKind.PUZZLE, "which").text)


def credited(desk):
    """What an answer to each of the first words now counts as, with or without an id."""
    task = task_for(draft(desk).document.validate(Puzzle), shipped()["classic"].rules())
    found = [button_now(task, Button(words, words)) for words in WORDS]
    assert found == [button_now(task, Button("", words)) for words in WORDS]
    return [button and button.label for button in found]


@pytest.mark.parametrize(
    ("steps", "now"),
    [
        ([(1, "Yuor king"), (1, "Your king"), (2, "Hold")], ["Your king", "Hold", PASS]),
        ([(2, "Hold"), "Publish", "Write", (2, "Hold on")], [KING, "Hold on", PASS]),
        ([(2, PASS), (3, WAIT)], [KING, WAIT, PASS]),
        ([(2, "Meld"), (3, WAIT), (4, PASS)], [KING, WAIT, PASS]),
        ([(4, PASS), (3, "Meld")], [KING, WAIT, PASS]),
        ([1], [None, WAIT, PASS]),
        ([3, (2, PASS)], [KING, None, PASS]),
        ([3, (3, "Meld")], [KING, WAIT, None]),
        ([(3, ""), (3, "Meld")], [KING, WAIT, None]),
        ([(1, "Throw it"), (1, "Throw the nine")], [None, WAIT, PASS]),
        ([(3, "Meld"), "It is a different answer", (3, "Meld now")], [KING, WAIT, None]),
    ],
    ids=repr,
)
def test_an_old_answer_goes_to_the_choice_that_was_tapped_or_to_none(desk, steps, now):
    tab = at_desk(desk)
    for step in steps:
        tab = at_desk(desk) if step == "Write" else edit(tab, step)
    assert credited(desk) == now


def test_the_form_says_what_a_rewording_means_and_writes_an_id_only_for_that(desk):
    tab = edit(at_desk(desk), (3, "Do nothing"))
    assert "Anybody who chose “Pass” counts as having chosen this." in tab.text
    assert [one.get("id") for one in draft(desk).get("choices")] == [None, None, PASS]
    assert "Anybody who chose" not in edit(tab, (3, PASS)).text
    assert not any("id" in one for one in draft(desk).get("choices"))


def test_a_puzzle_that_was_made_a_draft_again_keeps_its_answers(desk):
    club.unpublish(*desk, DocumentKind.PUZZLE, "which")
    edit(at_desk(desk), (2, "Hold"), (2, "Hold on"))
    assert credited(desk) == [KING, "Hold on", PASS]


def test_results_sittings_and_reviews_follow_a_rewording(desk):
    store, link = desk[0], "puzzles?id=which"
    week = single_weeks.create(*desk, "Week", "classic", 4, "puzzle:which")
    tokens = {name: learners.new_token() for name in ("old", "new", "done")}
    ids = {name: learners.find_or_start(store, token).id for name, token in tokens.items()}
    for learner_id in ids.values():
        members.join(store, week.id, learner_id)
    old = Attempt("a", "puzzle:which", "short", "classic", 4, answer={"said": KING}, sitting="s")
    attempts.add(store, ids["old"], old)
    Tab(link, {"browser": tokens["new"]}).press(KING)
    Tab(link, {"browser": tokens["done"]}).press("No")

    edit(at_desk(desk), (1, "Your king"), (2, "Hold"), "Publish")
    results = at_desk(desk, f"show=classes&set={week.id}&part=results").text
    assert "3 joined, 1 finished" in results
    assert "They answered: Your king" in results and "Tried twice" in results
    for name in ("old", "new"):
        resumed = Tab(link, {"browser": tokens[name]}).text
        assert "Your king" in resumed and "They collect kings." in resumed
        review = Tab("practice?review=yes", {"browser": tokens[name]})
        assert "Well done" in review.press("Hold").text
    given = [one["answer"] for one in json.loads(everything_about(store, ids["new"]))["attempts"]]
    assert [(one["said"], one["button"]) for one in given] == [(KING, KING), ("Hold", WAIT)]

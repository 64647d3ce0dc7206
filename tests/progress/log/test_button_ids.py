"""Whatever is reworded, a logged answer goes to the button that was tapped, or else to none."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer.content.drills import drill
from trainer.content.drills.words import discards, plays, scores
from trainer.content.exercise import Exercise
from trainer.content.kinds import Button, ChoiceTask, find_all, legal, task_for
from trainer.content.lessons import Lesson
from trainer.content.lessons.reading import read_under
from trainer.content.themes import Theme
from trainer.engine.faults import Rule
from trainer.files.validation import validate
from trainer.progress.classes.first_tries import first_tries
from trainer.progress.classes.homework import Fit, HomeworkItem
from trainer.progress.classes.wrong_answers import most_tried
from trainer.progress.log.answers import button_now, read_answer, write_answer
from trainer.progress.log.released_labels import RELEASED_LABELS
from trainer.progress.log.sitting_state import SittingEvent, SittingState
from trainer.rulebooks import shipped
from trainer.store.classes.results import Try, WrongTry
from trainer.wording.faults import TITLES

NOW = datetime(2026, 3, 1, tzinfo=UTC)
CLASSIC = shipped()["classic"].rules()
HAND = {"hand": "Qs Qh Qd Qc 5 5 5 2 9 4"}
LEGAL = {"kind": "legal", "position": HAND, "play": {"lay": ["5 5 5"]}}
FIND = {"kind": "find-all", "position": HAND}
# A row as each version of the trainer wrote it.
ROWS = {
    "released": lambda button: json.dumps({"said": button.label}),
    "with a place": lambda button: json.dumps({"said": button.label, "choice": 0}),
    "with an id": lambda button: json.dumps(write_answer(button)),
}
any_row = pytest.mark.parametrize("row", ROWS.values(), ids=ROWS)


def posed(written):
    return task_for(validate(Exercise, written), CLASSIC)


def asking(*choices):
    return posed({"kind": "question", "question": "Which?", "choices": list(choices)})


def tapping(task, *labels):
    return [next(one for one in task.buttons if one.label == label) for label in labels]


def wrong_answers(task, rows):
    work = [HomeworkItem("puzzle:p", "P", Fit.OFFERED, task)]
    tries = [WrongTry("puzzle:p", row, [str(who)]) for who, row in enumerate(rows)]
    return [(one.answer, len(one.learner_ids)) for one in most_tried(work, tries)]


def firsts(task, *log):
    tries = [Try("a", "puzzle:p", "s", outcome, 0, row, NOW) for outcome, row in log]
    return first_tries(task, tries, must_stand=True)


def resumed(task, *log):
    state = SittingState(task)
    return state if state.replay([SittingEvent(outcome, 0, row) for outcome, row in log]) else None


@pytest.fixture
def reword_our_labels(monkeypatch):
    """Two of them change places, which is the worst that could happen."""

    def reword():
        monkeypatch.setattr(legal, "ALLOWED", "Not allowed")
        monkeypatch.setattr(legal, "NOT_ALLOWED", "Allowed")
        monkeypatch.setattr(find_all, "THERE_IS_NONE", "I see none")
        monkeypatch.setattr(plays, "YES_OR_NO", ("I can", "I cannot"))
        monkeypatch.setattr(discards, "NONE_OF_THEM", "Not one")
        monkeypatch.setattr(scores, "_SIDES", ("our team", "their team"))
        for rule in Rule:
            monkeypatch.setitem(TITLES, rule, f"Fault: {rule}")

    return reword


def test_a_row_holds_the_id_and_the_words_that_were_read():
    (button,) = tapping(posed(LEGAL), TITLES[Rule.BELOW_MINIMUM])
    assert write_answer(button) == {"said": TITLES[Rule.BELOW_MINIMUM], "button": "below-minimum"}


def test_every_released_reason_names_a_fault():
    ids = list(RELEASED_LABELS.values())
    reasons = ids[ids.index("not-in-hand") : ids.index("discard-barred") + 1]
    assert len(set(map(Rule, reasons))) == 29


@any_row
def test_a_ruling_outlasts_the_rewording_of_its_buttons(row, reword_our_labels):
    labels = "Allowed", "Not allowed", TITLES[Rule.MIXED_RANKS], TITLES[Rule.BELOW_MINIMUM]
    yes, no, wrong, right = map(row, tapping(posed(LEGAL), *labels))
    reword_our_labels()
    task, log = posed(LEGAL), [("progress", no), ("short", wrong), ("solved", right)]
    assert resumed(task, *log[:2]).grade.title == "Look again"
    assert resumed(task, *log).finished
    assert firsts(task, *log).solved
    assert firsts(task, ("short", yes)).told

    today = ROWS["with an id"](Button("mixed-ranks", TITLES[Rule.MIXED_RANKS]))
    assert wrong_answers(task, [yes, wrong, today]) == [
        ("Fault: mixed-ranks", 2),
        (legal.ALLOWED, 1),
    ]
    assert firsts(task, ("short", wrong), ("short", today)).wrong == (wrong,)


@any_row
def test_there_is_none_outlasts_its_rewording(row, reword_our_labels):
    (none,) = map(row, tapping(posed(FIND), "There is none"))
    reword_our_labels()
    task = posed(FIND)
    assert wrong_answers(task, [none, ROWS["with an id"](task.buttons[0])]) == [("I see none", 2)]
    assert resumed(task, ("short", none)).grade.title == "Not quite"


@any_row
@pytest.mark.parametrize("theme", [Theme.GOING_OUT, Theme.TACTICS, Theme.AT_THE_TABLE])
def test_a_drills_choices_outlast_their_rewording(row, theme, reword_our_labels):
    def questions():
        tasks = (task_for(drill(theme, CLASSIC, seed), CLASSIC) for seed in range(8))
        return [task for task in tasks if isinstance(task, ChoiceTask)]

    before = [task.buttons for task in questions()]
    reword_our_labels()
    after = questions()
    assert before != [task.buttons for task in after]
    for old, task in zip(before, after, strict=True):
        assert [button_now(task, read_answer(row(button))) for button in old] == task.buttons


RIGHT = {"text": "Wait", "right": True}


@any_row
@pytest.mark.parametrize(
    ("now", "wrong", "stands"),
    [
        (["Pass", RIGHT, "Freeze"], "Freeze", True),
        (["Meld", "Freeze", RIGHT, "Pass"], "Freeze", True),
        ([RIGHT, "Pass"], None, True),
        (["Freeze", {"text": "Pass", "right": True}], "Freeze", False),
        ([{"text": "Ice", "id": "Freeze"}, RIGHT | {"text": "Hold", "id": "Wait"}], "Ice", True),
        (["Ice", RIGHT | {"text": "Hold"}, "Pass"], None, False),
        ([{"text": "Wait", "id": "Freeze"}, RIGHT | {"text": "Freeze", "id": "Wait"}], None, False),
    ],
    ids=["reordered", "inserted", "deleted", "right one deleted", "reworded", "no ids", "muddled"],
)
def test_an_authors_choices_may_be_edited(row, now, wrong, stands):
    freeze, wait, _ = map(row, asking("Freeze", RIGHT, "Pass").buttons)
    task = asking(*now)
    assert wrong_answers(task, [freeze]) == ([(wrong, 1)] if wrong else [])
    assert bool(resumed(task, ("short", freeze))) is bool(wrong)
    tries = firsts(task, ("short", freeze), ("solved", wait))
    assert (tries.solved, tries.changed) == (stands, not stands)


@pytest.mark.parametrize(
    ("now", "found"),
    [
        (["Discard your king", RIGHT], "Discard your king"),
        (["Throw the nine", RIGHT], None),
        (["Pass", RIGHT], None),
        ([RIGHT, "Discard your king"], None),
        ([{"text": "Keep the king", "id": "keep"}, RIGHT], None),
    ],
    ids=["reworded", "another rank", "other words", "moved too", "said to be another"],
)
def test_one_choice_may_be_reworded_in_a_file_with_no_id(now, found):
    row = ROWS["with an id"](asking("Throw the king", RIGHT).buttons[0])
    assert wrong_answers(asking(*now), [row]) == ([(found, 1)] if found else [])


def test_old_and_new_rows_for_a_reworded_choice_count_together():
    old, _ = asking("Freeze", RIGHT).buttons
    task = asking(RIGHT, {"text": "Ice", "id": "Freeze"})
    rows = [*(row(old) for row in ROWS.values()), ROWS["with an id"](task.buttons[1])]
    assert wrong_answers(task, rows) == [("Ice", 4)]
    assert len(firsts(task, *(("short", row) for row in rows)).wrong) == 1


def test_two_choices_that_were_given_one_id_are_told_apart_by_their_words():
    task = asking({"text": "Freeze", "id": "a"}, RIGHT | {"id": "a"})
    assert [button_now(task, button) for button in task.buttons] == task.buttons
    assert button_now(task, Button("a", "Pass")) is None


def test_a_lessons_choice_is_the_same_however_its_blanks_are_filled():
    choices = [
        {"text": "Any", "when": {"packs": 3}},
        {"text": "{hand_size}", "right": True},
        {"text": "13"},
    ]
    step = {"do": {"kind": "question", "question": "How many?", "choices": choices}}
    lesson = validate(Lesson, {"id": "deal", "title": "Deal", "steps": [step]})

    def under(**options):
        return read_under(lesson, CLASSIC.changed(**options)).screens[0].task

    eleven, thirteen = under(hand_size=11).buttons
    assert button_now(under(hand_size=15, packs=3), eleven).label == "15"
    assert button_now(under(hand_size=15, packs=3), thirteen) == thirteen
    assert button_now(under(hand_size=11), Button("", "11")) == eleven
    assert button_now(under(hand_size=15), Button("", "11")) is None
    assert button_now(under(hand_size=11), under(packs=3).buttons[0]) is None


WORDS = st.lists(
    st.sampled_from(["Yes", "Pass", "No", "Allowed", "50", "-50"]), min_size=1, unique=True
)


@examples(60)
@given(before=WORDS, after=WORDS, row=st.sampled_from(list(ROWS.values())))
def test_a_choice_is_found_wherever_it_goes_and_nowhere_once_it_is_gone(before, after, row):
    task = asking(*after)
    for button in asking(*before).buttons:
        found = button_now(task, read_answer(row(button)))
        assert found == (button if button.label in after else None)

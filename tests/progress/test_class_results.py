import csv
import io
import json
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.support import shipped_library
from trainer.content.exercise import Exercise
from trainer.content.kinds import task_for
from trainer.notation.validation import validate
from trainer.progress.class_results import standings
from trainer.progress.homework import Entry, Fit, State, entry_for, marks, rules_of, work_in
from trainer.progress.spreadsheet import as_text, results_csv
from trainer.progress.wrong_answers import most_tried
from trainer.rulebooks import shipped
from trainer.store.results import Member, Tally, Tried, WrongTry
from trainer.store.sets import HomeworkSet

NOW = datetime(2026, 3, 1, 19, 30, tzinfo=UTC)
EARLIER = NOW - timedelta(minutes=30)
CLASSIC = shipped()["classic"].rules()
OPEN = {"kind": "play", "goal": "open", "position": {"hand": "Qs Qh Qd Qc 5 5 5 2 9 4"}}
FIND = {"kind": "find-all", "position": OPEN["position"]}
LEGAL = {"kind": "legal", "position": OPEN["position"], "play": {"lay": ["5 5 5"]}}


def puzzle(written=OPEN, title="Queens"):
    return Entry("puzzle:p", title, Fit.OFFERED, task_for(validate(Exercise, written), CLASSIC))


def tally(item="puzzle:p", who="a", wrong=0, hints=0, solved=None, shown=None, last=NOW):
    return Tally(who, item, wrong, hints, solved, shown, last)


def wrong(answer, who="a", times=1):
    return WrongTry("puzzle:p", json.dumps(answer), [who] * times)


def test_what_a_set_gives_under_its_rules():
    fits = {
        "lesson:melds": Fit.OFFERED,
        "lesson:sambas": Fit.NOT_TAUGHT,
        "puzzle:samba-mind-the-gap": Fit.OTHER_RULES,
        "puzzle:only-a-draft": Fit.GONE,
        "puzzle:queens-and-fives": Fit.OFFERED,
    }
    library, homework = shipped_library(), HomeworkSet("x", "Week", "classic", 9, tuple(fits))
    assert rules_of(homework, shipped()) is CLASSIC
    assert rules_of(homework, {}) is None
    assert {item: entry_for(item, library, CLASSIC).fit for item in fits} == fits
    work = work_in(homework, library, CLASSIC)
    assert [entry.id for entry in work] == ["melds", "samba-mind-the-gap", "queens-and-fives"]
    assert work[1].task.rules.sequences


@pytest.mark.parametrize(
    ("tries", "state", "shown"),
    [
        ({"wrong": 2}, State.STARTED, False),
        ({"last": EARLIER}, State.STARTED, False),
        ({"wrong": 3}, State.STUCK, False),
        ({"wrong": 1, "last": EARLIER}, State.STUCK, False),
        ({"shown": NOW}, State.STUCK, True),
        ({"wrong": 9, "shown": EARLIER, "solved": NOW}, State.DONE, True),
        ({"solved": EARLIER, "shown": NOW}, State.DONE, False),
    ],
)
def test_who_is_stuck(tries, state, shown):
    [mark] = marks([puzzle()], [tally(**tries)], NOW)
    assert (mark.state, mark.shown) == (state, shown)


def test_a_lesson_is_stuck_at_the_step_last_tried_and_done_only_at_its_end():
    lesson = entry_for("lesson:melds", shipped_library(), CLASSIC)
    (first, (title, _)), (second, _), *_ = lesson.exercises.items()
    log = [tally(first, wrong=3, last=EARLIER)]
    assert marks([lesson], log, NOW)[0].stuck_on == title
    log.append(tally(second, solved=NOW))
    assert marks([lesson], log, NOW)[0].state is State.STARTED
    log.append(tally("lesson:melds", solved=NOW))
    assert marks([lesson], log, NOW)[0].state is State.DONE


def test_namesakes_are_told_apart():
    joined = [Member("a", "Zoë"), Member("b", "ann"), Member("c", "Ann"), Member("d", "")]
    log = [tally(who="a", solved=NOW), tally(who="c", wrong=4)]
    assert [
        (one.name, one.state) for one in standings([puzzle()], Tried(joined, log, []), NOW)
    ] == [
        ("ann", State.NOT_STARTED),
        ("Ann (2)", State.STUCK),
        ("No name given", State.NOT_STARTED),
        ("Zoë", State.DONE),
    ]


def test_a_play_is_the_same_in_any_order_or_suit_and_ranks_by_learners():
    tries = [
        wrong({"play": {"lay": ["5 5 5"]}}, "a", 9),
        wrong({"play": {"lay": ["Qs Qh Qd", "5 5 5"]}}, "a", 2),
        wrong({"play": {"lay": ["5 5 5", "Qc Qs Qh"]}}, "b"),
    ]
    found = list(most_tried([puzzle()], tries))
    assert [(one.learner_ids, one.times) for one in found] == [({"a", "b"}, 3), ({"a"}, 9)]
    assert "45" in found[0].grade.remarks[0].text


@pytest.mark.parametrize(
    ("written", "answer", "reason"),
    [
        (FIND, {"play": {"lay": ["5 5 5"]}}, "15"),
        (FIND, {"said": "There is none"}, "to find in all"),
        (OPEN | {"goal": "most-points"}, {"play": {"lay": ["Qs Qh Qd 2"]}}, "more than 50"),
        (OPEN | {"kind": "turn"}, {"play": {"lay": ["5 5 5"], "discard": "9"}}, "15"),
        (LEGAL, {"said": "Allowed"}, "15"),
        (
            OPEN | {"goal": "draw", "position": {"hand": "9 4 5", "pile": "K", "stage": "draw"}},
            {"play": {"claim": ["K 9 4"]}},
            "king",
        ),
        (
            {"kind": "discard", "position": {"hand": "K 9 B3", "pile": "4", "theirs": ["K K K"]}},
            {"play": {"discard": "K"}},
            "black three",
        ),
        ({"kind": "score", "side": {"ours": ["K K K"]}}, {"total": 40}, "too high"),
        ({"kind": "pick", "pick": "wilds", "cards": "2 K"}, {"cards": "K"}, "Leave out"),
        (
            {"kind": "judgement", "choices": [{"text": "Go", "why": "Too soon."}]},
            {"said": "Go"},
            "Too soon.",
        ),
    ],
)
def test_every_kind_of_wrong_answer_has_its_reason(written, answer, reason):
    [found] = most_tried([puzzle(written)], [wrong(answer)])
    assert reason in " ".join(remark.text for remark in found.grade.remarks)


def test_a_wrong_reason_is_answered_with_the_true_one():
    entry = puzzle(LEGAL)
    tries = [wrong({"said": words}) for words in entry.task.reasons.values()]
    found = list(most_tried([entry], tries))
    assert len(found) == len(tries) - 1
    assert all("15" in one.grade.remarks[0].text for one in found)


def test_answers_to_an_earlier_version_of_a_puzzle_are_left_out():
    stale = [{"play": {"lay": [cards]}} for cards in ("K K K", "Qs Qh Qd 2", "nonsense")]
    stale += [{"total": 5}, {"said": "Allowed"}, {"cards": "K"}, {}]
    assert list(most_tried([puzzle()], map(wrong, stale))) == []


@pytest.mark.parametrize("separator", ",;")
def test_a_spreadsheet_reads_back_whole(separator):
    title = 'Łódź, "kings"; ♠'
    tried = Tried([Member("a", "=Zoë")], [tally(wrong=3, hints=1)], [])
    everyone = standings([puzzle(title=title)], tried, NOW)
    written = results_csv(everyone, separator, timezone(timedelta(hours=1)))
    assert written.startswith(b'\xef\xbb\xbf"Learner"') and written.endswith(b"\r\n")
    _, row = csv.reader(io.StringIO(written.decode("utf-8-sig")), delimiter=separator)
    assert row == [
        "'=Zoë",
        "1",
        "Puzzle",
        title,
        "Stuck",
        "3",
        "1",
        "No",
        title,
        "2026-03-01 20:30",
    ]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in ("=", "+", "-", "@", " =", "＝", '"=')),
        ("\t=1", "'\t'=1"),
        ("Ann;=1+1", "Ann;'=1+1"),
        ("Ann,@A1", "Ann,'@A1"),
        ("007", "'007"),
        ("3-4", "'3-4"),
        ("True", "'True"),
        ("Anne-Marie O'Neil", "Anne-Marie O'Neil"),
        ("2 jokers + 1", "2 jokers + 1"),
    ],
)
def test_nothing_typed_is_worked_out_by_a_spreadsheet(typed, cell):
    assert as_text(typed) == cell

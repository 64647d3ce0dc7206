import csv
import io
import json
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.support import shipped_catalogue
from trainer.content.exercise import Exercise
from trainer.content.kinds import task_for
from trainer.engine.faults import Rule
from trainer.files.validation import validate
from trainer.progress.classes.homework import (
    Fit,
    HomeworkItem,
    ItemState,
    entry_for,
    marks,
    rules_of,
    work_in,
)
from trainer.progress.classes.spreadsheet import as_text, results_csv
from trainer.progress.classes.standings import mistakes_of, standings
from trainer.progress.classes.wrong_answers import most_tried
from trainer.rulebooks import shipped
from trainer.store.classes.results import (
    ClassTries,
    ItemTries,
    Member,
    Try,
    WrongTry,
    grouped_by_item,
)
from trainer.store.classes.single_weeks import Week
from trainer.wording.faults import TITLES

NOW = datetime(2026, 3, 1, 19, 30, tzinfo=UTC)
EARLIER = NOW - timedelta(minutes=30)
CLASSIC = shipped()["classic"].rules()
OPEN = {"kind": "play", "goal": "open", "position": {"hand": "Qs Qh Qd Qc 5 5 5 2 9 4"}}
FIND = {"kind": "find-all", "position": OPEN["position"]}
LEGAL = {"kind": "legal", "position": OPEN["position"], "play": {"lay": ["5 5 5"]}}
DISCARD = {"kind": "discard", "position": {"hand": "K 9 B3", "pile": "4", "theirs": ["K K K"]}}
WRONG_REASON = {"said": TITLES[Rule.MIXED_RANKS]}


def puzzle(written=OPEN, title="Queens"):
    return HomeworkItem(
        "puzzle:p", title, Fit.OFFERED, task_for(validate(Exercise, written), CLASSIC)
    )


def tried(outcome, answer=None, *, item="puzzle:p", who="a", sitting="1", hints=0, at=NOW):
    return Try(who, item, sitting, outcome, hints, json.dumps(answer or {}), at)


def by_item(log):
    return grouped_by_item(one._replace(number=number) for number, one in enumerate(log))


def lay(*melds):
    return {"play": {"lay": list(melds)}}


def slips(count, **keys):
    return [tried("illegal", lay(cards), **keys) for cards in ("5 5 5", "Q Q Q", "9", "4")[:count]]


def solve(**keys):
    return tried("solved", lay("Q Q Q 2"), **keys)


def mark_of(written, *log):
    [mark] = marks([puzzle(written)], by_item(log), NOW)
    return mark


def wrong(answer, who="a", times=1):
    return [tried("short", answer, who=who, sitting=str(sitting)) for sitting in range(times)]


def ranked(entry, *logs):
    log = [one for some in logs for one in some]
    everyone = standings(
        [entry], ClassTries([Member("a", ""), Member("b", "")], by_item(log), []), NOW
    )
    return list(most_tried([entry], mistakes_of(everyone)))


def test_what_a_set_gives_under_its_rules():
    fits = {
        "lesson:melds": Fit.OFFERED,
        "lesson:sambas": Fit.NOT_TAUGHT,
        "puzzle:samba-mind-the-gap": Fit.OTHER_RULES,
        "puzzle:only-a-draft": Fit.GONE,
        "puzzle:queens-and-fives": Fit.OFFERED,
    }
    catalogue, homework = shipped_catalogue(), Week("x", "Week", "classic", 9, tuple(fits))
    assert rules_of(homework, shipped()) is CLASSIC
    assert rules_of(homework, {}) is None
    assert {item: entry_for(item, catalogue, CLASSIC).fit for item in fits} == fits
    work = work_in(homework, catalogue, CLASSIC)
    assert [entry.id for entry in work] == ["melds", "samba-mind-the-gap", "queens-and-fives"]
    assert work[1].task.rules.sequences


@pytest.mark.parametrize(
    ("tries", "state", "shown"),
    [
        (slips(2), ItemState.STARTED, False),
        ([tried("progress", at=EARLIER)], ItemState.STARTED, False),
        ([tried("hint", hints=1, at=EARLIER)], ItemState.STARTED, False),
        (slips(3), ItemState.STUCK, False),
        (slips(1, at=EARLIER), ItemState.STUCK, False),
        ([tried("shown")], ItemState.STUCK, True),
        ([*slips(4), tried("shown"), solve(sitting="2")], ItemState.DONE, True),
        ([solve(), tried("shown", sitting="2")], ItemState.DONE, False),
    ],
)
def test_who_is_stuck(tries, state, shown):
    mark = mark_of(OPEN, *tries)
    assert (mark.state, mark.shown) == (state, shown)


@pytest.mark.parametrize(
    ("sums", "state", "shown"),
    [
        ((2, 0, None, None, NOW), ItemState.STARTED, False),
        ((0, 1, None, None, EARLIER), ItemState.STARTED, False),
        ((3, 0, None, None, NOW), ItemState.STUCK, False),
        ((1, 0, None, None, EARLIER), ItemState.STUCK, False),
        ((9, 2, NOW, EARLIER, NOW), ItemState.DONE, True),
        ((0, 0, EARLIER, NOW, NOW), ItemState.DONE, False),
    ],
)
def test_a_program_may_give_sums_without_their_tries(sums, state, shown):
    [mark] = marks([puzzle()], [ItemTries("a", "puzzle:p", *sums)], NOW)
    assert (mark.state, mark.shown, mark.wrong, mark.hints) == (state, shown, *sums[:2])


def test_wrong_tries_may_come_summed_and_for_other_work():
    fives = json.dumps(lay("5 5 5"))
    summed = [WrongTry("puzzle:p", fives, ["a", "a", "b"]), WrongTry("puzzle:other", fives, ["a"])]
    [found] = most_tried([puzzle()], summed)
    assert (found.learner_ids, found.times) == ({"a", "b"}, 3)


def test_doing_it_again_leaves_right_first_time_as_it_was():
    log = [solve(at=EARLIER), tried("hint", sitting="2", hints=1), *slips(3, sitting="2", hints=1)]
    mark = mark_of(OPEN, *log)
    assert (mark.right_first_time, mark.wrong, mark.hints, mark.last) == (True, 0, 0, NOW)
    assert ranked(puzzle(), log) == []


def test_one_try_checked_three_times_is_one_mistake():
    same = [lay("Qs Qh Qd", "5 5 5"), lay("Qs Qh Qd", "5 5 5"), lay("5 5 5", "Qc Qh Qs")]
    mark = mark_of(OPEN, *(tried("illegal", answer) for answer in same))
    assert (mark.wrong, mark.state) == (1, ItemState.STARTED)


@pytest.mark.parametrize(
    ("written", "log", "told"),
    [
        (LEGAL, [tried("short", {"said": "Allowed"})], True),
        (LEGAL, [tried("progress", {"said": "Not allowed"}), tried("short", WRONG_REASON)], False),
        (DISCARD, [tried("short", {"play": {"discard": "K"}})], True),
        (FIND, [tried("hint", hints=1)], False),
        (FIND, [tried("hint", hints=1), tried("hint", hints=2)], True),
        (FIND, [tried("progress", lay("Q Q Q 2"), hints=2)], True),
        (FIND, [tried("progress", lay("Q Q Q 2"), hints=1), tried("hint", hints=2)], False),
    ],
)
def test_an_answer_that_was_told_reads_as_seen(written, log, told):
    assert mark_of(written, *log).shown is told


def asking(*choices, right):
    written = [{"text": words, "right": words == right} for words in choices]
    return {"kind": "question", "question": "Which?", "choices": written}


KING = {"said": "Throw the king", "choice": 0}
REWORDED = asking(right="") | {
    "choices": ["Pass", {"text": "Your king", "id": "Throw the king", "right": True}]
}
ONE_WAY = FIND | {"position": {"hand": "A A A 9 4"}}


@pytest.mark.parametrize(
    ("now", "answer", "stands"),
    [
        (OPEN | {"question": "Open, please.", "hint": "Queens."}, lay("Q Q Q 2"), True),
        (OPEN | {"goal": "most-points"}, lay("Q Q Q 2"), False),
        (OPEN | {"position": {"hand": "K K K 2 9 4"}}, lay("Q Q Q 2"), False),
        (LEGAL, lay("Q Q Q 2"), False),
        (OPEN, None, True),
        (ONE_WAY | {"tell_count": False}, lay("A A A"), True),
        (FIND | {"position": {"hand": "A A A 2 9 4"}}, lay("A A A"), False),
        (ONE_WAY, {"said": "There is none"}, False),
        (LEGAL, {"said": TITLES[Rule.BELOW_MINIMUM]}, True),
        (LEGAL, {"said": "Words that no release used"}, False),
        (LEGAL, {"said": "Allowed"}, False),
        (LEGAL, WRONG_REASON, False),
        ({"kind": "score", "side": {"ours": ["K K K"]}}, {"total": 30}, True),
        ({"kind": "score", "side": {"ours": ["A A A"]}}, {"total": 30}, False),
        (asking("Pass", "Throw the king", right="Throw the king"), KING, True),
        (asking("Discard your king", "Pass", right="Discard your king"), KING, True),
        (REWORDED, KING, True),
        (asking("Discard your king", "Pass", right="Pass"), KING, False),
        (asking("Throw the king", "Pass", right="Pass"), KING, False),
        (asking("Throw the nine", "Pass", right="Throw the nine"), KING, False),
        (REWORDED, {"said": "Throw the king"}, True),
        (asking("Pass", "Your king", right="Your king"), {"said": "Throw the king"}, True),
    ],
)
def test_a_solve_counts_for_as_long_as_it_is_right(now, answer, stands):
    mark = mark_of(now, *slips(3), tried("solved", answer))
    assert (mark.state, mark.changed, mark.wrong) == (
        (ItemState.DONE, False, 3) if stands else (ItemState.STARTED, True, 0)
    )


def test_a_changed_puzzle_can_be_solved_afresh():
    mark = mark_of(OPEN, tried("solved", lay("K K K 2")), solve(sitting="2"))
    assert (mark.right_first_time, mark.changed) == (True, False)


def test_a_lesson_is_stuck_at_the_step_last_tried_and_done_only_at_its_end():
    lesson = entry_for("lesson:melds", shipped_catalogue(), CLASSIC)
    (first, (title, _)), (second, _), *_ = lesson.exercises.items()
    log = slips(3, item=first, at=EARLIER)
    assert marks([lesson], by_item(log), NOW)[0].stuck_on == title
    log.append(tried("solved", item=second))
    assert marks([lesson], by_item(log), NOW)[0].state is ItemState.STARTED
    log.append(tried("solved", item="lesson:melds"))
    assert marks([lesson], by_item(log), NOW)[0].state is ItemState.DONE
    log += slips(2, item=first, sitting="again")
    assert marks([lesson], by_item(log), NOW)[0].wrong == 3


def test_namesakes_are_told_apart():
    joined = [Member("a", "Zoë"), Member("b", "ann"), Member("c", "Ann"), Member("d", "")]
    log = [solve(who="a"), *slips(4, who="c")]
    assert [
        (one.name, one.state)
        for one in standings([puzzle()], ClassTries(joined, by_item(log), []), NOW)
    ] == [
        ("ann", ItemState.NOT_STARTED),
        ("Ann (2)", ItemState.STUCK),
        ("No name given", ItemState.NOT_STARTED),
        ("Zoë", ItemState.DONE),
    ]


def test_a_play_is_the_same_in_any_order_or_suit_and_ranks_by_learners():
    tries = [
        wrong({"play": {"lay": ["5 5 5"]}}, "a", 9),
        wrong({"play": {"lay": ["Qs Qh Qd", "5 5 5"]}}, "a", 2),
        wrong({"play": {"lay": ["5 5 5", "Qc Qs Qh"]}}, "b"),
    ]
    found = ranked(puzzle(), *tries)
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
        (DISCARD, {"play": {"discard": "K"}}, "black three"),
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
    [found] = ranked(puzzle(written), wrong(answer))
    assert reason in " ".join(remark.text for remark in found.grade.remarks)


def test_a_wrong_reason_is_answered_with_the_true_one():
    entry = puzzle(LEGAL)
    tries = [wrong({"said": words}) for words in entry.task.reasons.values()]
    found = ranked(entry, *tries)
    assert len(found) == len(tries) - 1
    assert all("15" in one.grade.remarks[0].text for one in found)


def test_answers_to_an_earlier_version_of_a_puzzle_are_left_out():
    stale = [{"play": {"lay": [cards]}} for cards in ("K K K", "Qs Qh Qd 2", "nonsense")]
    stale += [{"total": 5}, {"said": "Allowed"}, {"cards": "K"}, {}]
    assert ranked(puzzle(), *map(wrong, stale)) == []


@pytest.mark.parametrize("separator", ",;")
def test_a_spreadsheet_reads_back_whole(separator):
    title = 'Łódź, "kings"; ♠'
    everyone = standings(
        [puzzle(title=title)],
        ClassTries([Member("a", "=Zoë")], by_item(slips(3, hints=1)), []),
        NOW,
    )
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

"""What the teacher is shown of a whole class, from either database."""

import csv
import io

import pytest
from sqlalchemy import Engine, event

from tests.support.taught_class import DEAL, LESSON, PAIR, QUESTION, SHORT, TaughtClass, lay
from trainer.progress.classes.homework import ItemState
from trainer.progress.classes.spreadsheet import results_csv, term_csv
from trainer.store import RefusedError, classes
from trainer.store.classes import pupils, results
from trainer.store.organiser import DeskPass

pytestmark = pytest.mark.slow


@pytest.fixture
def club(store, key):
    return TaughtClass(store, key, [LESSON, SHORT], [PAIR, DEAL], [QUESTION])


def squares(term):
    return {
        (one.name, week.number): (one.state, one.done, week.is_late(one))
        for week in term.weeks
        for one in week.standings.values()
    }


def test_each_pupil_has_done_begun_is_stuck_or_is_late_in_brief_as_in_full(club):
    ann, bob, cy = map(club.join, ("Ann", "Bob", "Cy"))
    step = next(iter(club.term().weeks[0].work[0].exercises))
    club.tries(ann, step, "shown")
    for item in (LESSON, SHORT, PAIR):
        club.tries(ann, item)
    club.plays(ann, 1200)
    # Finishing it under other rules neither counts, nor hides where they are stuck.
    club.tries(bob, LESSON, book="american")
    club.tries(bob, step, "shown")
    club.plays(bob)
    club.tries(cy, SHORT)
    expected = {
        ("Ann", 1): (ItemState.DONE, 2, False),
        ("Ann", 2): (ItemState.DONE, 2, False),
        ("Bob", 1): (ItemState.STUCK, 0, True),
        ("Bob", 2): (ItemState.STARTED, 0, False),
        ("Cy", 1): (ItemState.STARTED, 1, True),
        ("Cy", 2): (ItemState.NOT_STARTED, 0, False),
    }
    full, brief = club.term(), club.term(in_brief=True)
    assert squares(full) == squares(brief) == expected
    assert [term.weeks[0].standings[ann].marks[0].shown for term in (full, brief)] == [True, False]


def test_nobody_is_late_with_a_week_that_was_due_before_they_joined(club):
    club.join("On its last day", days_ago=1)
    club.join("The day after", days_ago=0)
    term = club.term()
    assert [who for who, (*_, late) in squares(term).items() if late] == [("On its last day", 1)]
    rows = csv.DictReader(io.StringIO(term_csv(term).decode("utf-8-sig")))
    assert {row["Learner"] for row in rows if row["Late"] == "Yes"} == {"On its last day"}


def test_the_teacher_sees_only_what_each_pupil_agreed_to(club):
    ann, old, gone = club.join("Ann"), club.join("Old", only_week=1), club.join("Gone")
    for who in (ann, old, gone):
        for item in (SHORT, PAIR, QUESTION):
            club.tries(who, item)
        club.plays(who, 500)
    pupils.leave(club.store, club.id, gone)
    assert set(squares(club.term())) == {("Ann", 1), ("Ann", 2), ("Old", 1)}
    assert set(squares(club.term(only=old))) == {("Old", 1)}
    assert squares(club.term(only=gone)) == {}

    asked = {week.id: [SHORT, PAIR, QUESTION] for week in club.weeks}
    first, second = results.of_weeks(club.store, club.key, club.id, asked).weeks.values()
    assert {one[:2] for one in first.by_item} == {(ann, SHORT), (old, SHORT)}
    assert [one[:2] for one in second.by_item] == [(ann, PAIR)]
    assert [go.learner_id for go in second.goes] == [ann]
    assert results.of_class(club.store, club.key, club.weeks[2].id, [QUESTION]).by_item == []


def test_nothing_is_read_without_a_pass_or_of_a_deleted_class(club):
    with pytest.raises(RefusedError):
        results.of_weeks(club.store, DeskPass("made up"), club.id, {})
    classes.delete(club.store, club.key, club.id)
    with pytest.raises(RefusedError):
        club.term()


def test_namesakes_have_the_same_label_in_every_week(club):
    first = club.join("Ann", only_week=1)
    second, odd = club.join("ann"), club.join("Ann (2)")
    term = club.term()
    names = {first: "Ann", second: "ann (2)", odd: "Ann (2) (2)"}
    assert {pupil.id: pupil.name for pupil in term.pupils} == names
    assert term.weeks[1].standings[second].name == "ann (2)"
    assert term.namesakes == {first, second}


def test_more_pupils_take_no_more_queries(club):
    def queries():
        sent = []
        event.listen(Engine, "before_cursor_execute", note := lambda *call: sent.append(call[2]))
        club.term(in_brief=True)
        event.remove(Engine, "before_cursor_execute", note)
        return len(sent)

    club.join("Ann")
    for_one = queries()
    for name in "BCDEF":
        club.tries(club.join(name), SHORT)
    assert queries() == for_one <= 10


def test_the_spreadsheet_has_every_open_week_after_one_weeks_columns(club):
    def rows(written):
        return list(csv.reader(io.StringIO(written.decode("utf-8-sig"))))

    ann = club.join("=Ann")
    club.tries(ann, SHORT, "illegal", lay("Q Q Q"))
    club.plays(ann, -250)
    term = club.term()
    whole, week = rows(term_csv(term)), rows(results_csv(term.weeks[0].standings.values()))
    assert [row[:10] for row in whole[:3]] == week
    due = [str(one.due) for one in club.weeks]
    assert [[row[0], row[2], *row[4:6], *row[10:]] for row in whole[1:]] == [
        ["'=Ann", "Lesson", "Not started", "0", "1", "Topic 1", due[0], "Yes", "", ""],
        ["'=Ann", "Puzzle", "Started", "1", "1", "Topic 1", due[0], "Yes", "", ""],
        ["'=Ann", "Puzzle", "Not started", "0", "2", "Topic 2", due[1], "No", "", ""],
        ["'=Ann", "Deal", "Done", "0", "2", "Topic 2", due[1], "No", "-250", "81"],
    ]

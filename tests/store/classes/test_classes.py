import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.store.support import at_once
from trainer.store import RefusedError, classes, learners
from trainer.store.classes import members, merge, pupils, results, single_weeks, weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Consent
from trainer.store.database import schema
from trainer.store.learners import attempts, download
from trainer.store.learners.attempts import Attempt
from trainer.store.organiser import DeskPass, SignedOutError

WEEK = timedelta(weeks=1)


def three_weeks():
    first = weeks.new("", opens=date(2026, 3, 3), due=date(2026, 3, 9))
    return tuple(
        replace(first.later(WEEK * n), id=weeks.new_id(), title=title, items=(f"puzzle:{title}",))
        for n, title in enumerate("ABC")
    )


def plan(the_class):
    return [(week.title, week.opens.day, week.due.day) for week in the_class.weeks]


@pytest.fixture
def term(store, key):
    return classes.create(store, key, " Tuesday  club ", "classic", 2, three_weeks())


@pytest.mark.parametrize(
    ("zone", "utc", "title", "current"),
    [
        ("Pacific/Auckland", "2026-03-02 10:59", None, False),
        ("Pacific/Auckland", "2026-03-02 11:00", "A", True),
        ("America/Los_Angeles", "2026-03-03 07:59", None, False),
        # The clocks there go forward on the 8th.
        ("America/Los_Angeles", "2026-03-10 06:59", "A", True),
        ("America/Los_Angeles", "2026-03-10 07:00", "B", True),
        ("Asia/Calcutta", "2026-03-23 18:29", "C", True),
        ("Asia/Calcutta", "2026-03-23 18:30", "C", False),
    ],
)
def test_the_day_is_the_one_where_the_class_meets(monkeypatch, zone, utc, title, current):
    monkeypatch.setattr(schema, "now", lambda: datetime.fromisoformat(utc).replace(tzinfo=UTC))
    term = ClubClass("id", "Club", "classic", zone=zone, weeks=three_weeks())
    week = term.this_week()
    assert (week and week.title, any(map(term.is_current, term.weeks))) == (title, current)
    assert term.open_weeks() == list(term.weeks[: term.number(week) if week else 0])


def test_weeks_are_reordered_and_redated():
    term = ClubClass("id", "Club", "classic", weeks=three_weeks())
    a, b, c = (week.id for week in term.weeks)
    assert plan(term.moving(c, -1)) == [("A", 3, 9), ("C", 10, 16), ("B", 17, 23)]
    assert term.moving(a, -1) == term.moving(c, 1) == term
    assert plan(term.postponing(b, WEEK)) == [("A", 3, 9), ("B", 17, 23), ("C", 24, 30)]
    thursday = date(2026, 3, 12)
    assert plan(term.opening(b, thursday)) == [("A", 3, 9), ("B", 12, 18), ("C", 17, 23)]
    assert plan(term.opening(b, thursday, True)) == [("A", 3, 9), ("B", 12, 18), ("C", 19, 25)]
    assert term.without(b).restoring(term.weeks[1]) == term


def test_a_class_is_found_by_its_link_or_a_weeks(store, term):
    assert term.title == "Tuesday club"
    assert {(w.class_id, w.rulebook, w.players) for w in term.weeks} == {(term.id, "classic", 2)}
    for link in (f"{term.id.upper()}).", term.weeks[2].id):
        assert classes.find(store, link) == term
    assert classes.find(store, term.id[:-1]) is classes.find(store, "") is None


def test_changes_are_undone_in_turn(store, key, term):
    second = term.weeks[1]
    removed = classes.change(store, key, term.id, lambda found: found.without(second.id))
    assert single_weeks.find(store, second.id) is classes.find(store, second.id) is None
    assert [week.id for week in classes.removed_weeks(store, key, term.id)] == [second.id]
    ruled = classes.change(store, key, term.id, lambda found: replace(found, rulebook="samba"))
    assert single_weeks.find(store, term.weeks[0].id).rulebook == "samba"
    with pytest.raises(RefusedError, match="changed the class since"):
        classes.undo(store, key, removed)
    classes.undo(store, key, ruled)
    classes.undo(store, key, removed)
    assert classes.find(store, term.id) == term


def test_a_deleted_class_is_closed_and_comes_back_as_it_was(store, key, term, ann):
    kept = classes.change(store, key, term.id, lambda found: found.without(term.weeks[0].id)).after
    pupils.join(store, term.id, ann.id)
    classes.delete(store, key, term.id)
    assert classes.find(store, term.id) is single_weeks.find(store, kept.weeks[0].id) is None
    assert pupils.classes_of(store, ann.id) == members.joined_by(store, ann.id) == []
    with pytest.raises(RefusedError):
        pupils.join(store, term.id, ann.id)
    classes.restore(store, key, term.id)
    assert pupils.classes_of(store, ann.id) == [kept]


def test_a_change_past_a_limit_is_refused_whole(store, key, term):
    first = term.weeks[0].id
    for edit in (
        lambda found: found.named(" "),
        lambda found: replace(found, zone="../etc"),
        lambda found: found.adding(*(weeks.new("More") for _ in range(classes.MOST_WEEKS))),
        lambda found: found.editing(first, lambda week: replace(week, due=date(2026, 3, 2))),
        lambda found: found.opening(first, weeks.LAST_DAY),
        lambda found: found.moving("no such week", 1),
    ):
        with pytest.raises(RefusedError):
            classes.change(store, key, term.id, edit)
    assert classes.find(store, term.id) == term


def test_taps_at_once_make_one_class_and_lose_no_week(store, key):
    def make(n):
        return classes.create(store, key, "Club", "classic", 4, [weeks.new("A", f"deal:{n}")])

    (made,) = set(at_once(make, 4))
    at_once(lambda n: classes.change(store, key, made.id, lambda c: c.adding(weeks.new("B"))), 4)
    assert [len(one.weeks) for one in classes.every(store, key)] == [5]


def test_the_desks_functions_need_the_key(store, term, ann):
    for action, *arguments in (
        (classes.create, "Mine", "classic"),
        (classes.delete, term.id),
        (classes.undo, classes.ClassChange(term.named("Mine"), term)),
        (classes.every,),
        (classes.removed_weeks, term.id),
        (merge.gather, "Mine", [term.id]),
        (merge.bring_in, term.id, []),
        (pupils.of_class, term.id),
        (pupils.remove, term.id, ann.id),
        (pupils.counts,),
    ):
        with pytest.raises(SignedOutError):
            action(store, DeskPass("0" * 48), *arguments)


def test_a_pupil_joins_once_chooses_and_leaves(store, key, term, ann):
    members.join(store, term.weeks[0].id, ann.id)
    pupils.join(store, term.id, ann.id, Consent(on_table=True))
    pupils.choose(store, term.id, ann.id, new_link=True)
    (pupil,) = pupils.of_class(store, key, term.id)
    assert (pupil.consent, pupil.only) == (Consent(True, True), None)
    assert pupils.counts(store, key) == {term.id: 1}
    assert members.counts(store, key) == {week.id: 1 for week in term.weeks}
    (row,) = json.loads(download.everything_about(store, ann.id))["class_members"]
    assert (row["class_id"], row["new_link"]) == (term.id, True)

    pupils.leave(store, term.id, ann.id)
    pupils.choose(store, term.id, ann.id, on_table=True)
    assert pupils.find(store, term.id, ann.id) is None
    assert members.counts(store, key) == {}


def seen(store, key, week):
    return {one.learner_id for one in results.of_class(store, key, week.id, week.items).by_item}


def test_sets_become_one_class_and_show_no_more_than_was_agreed(store, key, ann):
    bob = learners.find_or_start(store, "Bob’s phone")
    old = [single_weeks.create(store, key, f"S{n}", "classic", 4, f"puzzle:{n}") for n in range(6)]
    for learner in (ann, bob):
        tries = (Attempt(week.id, week.items[0], "solved", "classic", 4) for week in old)
        attempts.add(store, learner.id, *tries)
    members.join(store, old[0].id, ann.id)
    members.join(store, old[3].id, ann.id)
    pupils.join(store, old[1].id, bob.id, Consent(True, True))

    apart, ids = classes.every(store, key), [week.id for week in reversed(old)]
    classes.undo(store, key, merge.gather(store, key, "A slip", ids))
    assert classes.every(store, key) == apart
    term = merge.gather(store, key, "Autumn", ids).after
    assert classes.every(store, key) == [term] == [classes.find(store, old[4].id)]
    assert [week.id for week in term.weeks] == [week.id for week in old]
    nobody = set()
    agreed = [{ann.id}, {bob.id}, nobody, {ann.id}, nobody, nobody]
    assert [seen(store, key, week) for week in old] == agreed
    assert [pupil.consent for pupil in pupils.of_class(store, key, term.id)] == [Consent()] * 2

    pupils.join(store, term.id, ann.id)
    pupils.leave(store, term.id, bob.id)
    assert [seen(store, key, week) for week in old] == [{ann.id}] * 6


def test_bringing_a_set_in_is_undone_but_a_leaving_is_not(store, key, term, ann):
    old = single_weeks.create(store, key, "Old", "classic", 4, "puzzle:old")
    before = classes.every(store, key)
    pupils.join(store, old.id, ann.id)
    made = merge.bring_in(store, key, term.id, [old.id])
    assert (made.after.weeks[-1].id, made.after.weeks[-1].players) == (old.id, 2)
    pupils.leave(store, term.id, ann.id)
    classes.undo(store, key, made)
    assert classes.every(store, key) == before
    assert pupils.classes_of(store, ann.id) == []


def test_only_single_sets_under_the_same_rulebook_are_brought_in(store, key, term):
    samba = single_weeks.create(store, key, "Samba", "samba")
    classic = single_weeks.create(store, key, "Classic", "classic")
    for class_id, other in ((term.id, samba.id), (classic.id, term.id), (classic.id, classic.id)):
        with pytest.raises(RefusedError):
            merge.bring_in(store, key, class_id, [other])
    for chosen in ([], [samba.id, classic.id]):
        with pytest.raises(RefusedError):
            merge.gather(store, key, "Both", chosen)
    assert len(classes.every(store, key)) == 3


def test_a_week_can_still_be_changed_as_a_set(store, key, term):
    first, second, _ = term.weeks
    single_weeks.change(store, key, first.id, lambda week: replace(week, title="New", players=4))
    single_weeks.delete(store, key, second.id)
    found = classes.find(store, term.id)
    assert (found.title, found.players) == (term.title, 4)
    assert [week.title for week in found.weeks] == ["New", "C"]
    single_weeks.restore(store, key, second.id)
    assert single_weeks.find(store, second.id) == replace(second, players=4)

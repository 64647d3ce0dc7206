import json
from dataclasses import replace

import pytest

from tests.store.support import at_once
from trainer.store import RefusedError, learners, organiser
from trainer.store.classes import members, results, single_weeks
from trainer.store.learners import attempts, download
from trainer.store.learners.attempts import Attempt
from trainer.store.organiser import DeskPass, SignedOutError

ITEMS = ("lesson:melds", "puzzle:first")
LOGGED = (*ITEMS, "lesson:melds#2")


@pytest.fixture
def key(store, monkeypatch):
    monkeypatch.setattr(organiser, "_slow_hash", lambda key, salt: key)
    monkeypatch.delenv(organiser.KEY_VARIABLE, raising=False)
    return organiser.sign_in(store, organiser.set_up(store))


@pytest.fixture
def week(store, key):
    return single_weeks.create(store, key, "  Week  1'; --", "classic", 4, *ITEMS)


def tries(store, learner, item, *outcomes, rulebook="classic"):
    for number, outcome in enumerate(outcomes):
        name = f"{item} {rulebook} {number}"
        made = Attempt(name, item, outcome, rulebook, 4, hints=number, answer={"total": 5})
        attempts.add(store, learner.id, made)


def test_a_set_is_edited_undone_deleted_and_restored(store, key, week):
    assert week.title == "Week 1'; --"
    assert single_weeks.find(store, f"{week.id.upper()}).") == week
    assert single_weeks.find(store, week.id[:-1]) is single_weeks.find(store, "") is None

    added = single_weeks.change(
        store, key, week.id, lambda s: s.adding("puzzle:new", "puzzle:first")
    )
    moved = single_weeks.change(store, key, week.id, lambda s: s.moving("puzzle:new", -5))
    assert single_weeks.find(store, week.id).items == ("puzzle:new", *ITEMS)
    with pytest.raises(RefusedError, match="changed the set since"):
        single_weeks.undo(store, key, added)
    single_weeks.undo(store, key, moved)
    single_weeks.undo(store, key, added)

    single_weeks.delete(store, key, week.id)
    assert (single_weeks.find(store, week.id), single_weeks.every(store, key)) == (None, [])
    assert [gone.id for gone in single_weeks.every(store, key, deleted=True)] == [week.id]
    with pytest.raises(RefusedError, match="deleted"):
        single_weeks.change(store, key, week.id, lambda s: s.without("puzzle:first"))
    single_weeks.restore(store, key, week.id)
    assert single_weeks.every(store, key) == [week]


def test_organisers_adding_at_once_lose_nothing(store, key, week):
    at_once(
        lambda n: single_weeks.change(store, key, week.id, lambda s: s.adding(f"puzzle:p{n}")), 6
    )
    assert len(single_weeks.find(store, week.id).items) == 8


def test_a_change_past_a_limit_is_refused_whole(store, key, week):
    for changes in (
        {"title": " \n"},
        {"title": "x" * 121},
        {"note": "x" * 1001},
        {"items": tuple(f"puzzle:{n}" for n in range(101))},
        {"items": ("drill:opening:1",)},
        {"items": ("lesson:melds#2",)},
    ):
        with pytest.raises(RefusedError):
            single_weeks.change(
                store, key, week.id, lambda s, changes=changes: replace(s, **changes)
            )
    assert single_weeks.find(store, week.id) == week


def test_every_write_and_every_result_needs_the_key(store, key, week, ann):
    members.join(store, week.id, ann.id)
    made_up = DeskPass("0" * 48)
    for action, *arguments in (
        (single_weeks.create, "Mine", "classic"),
        (single_weeks.change, week.id, lambda s: s.without("puzzle:first")),
        (single_weeks.undo, single_weeks.WeekChange(replace(week, title="Mine"), week)),
        (single_weeks.delete, week.id),
        (single_weeks.restore, week.id),
        (single_weeks.every,),
        (members.remove, week.id, ann.id),
        (members.counts,),
        (results.of_class, week.id, LOGGED),
    ):
        with pytest.raises(SignedOutError):
            action(store, made_up, *arguments)
    assert members.joined_by(store, ann.id) == single_weeks.every(store, key) == [week]


def test_the_organiser_sees_only_members_and_only_the_sets_items(store, key, week, ann):
    bob = learners.find_or_start(store, "Bob’s phone")
    for learner in (ann, bob):
        tries(store, learner, "puzzle:first", "illegal", "short", "solved", rulebook="club")
        tries(store, learner, "puzzle:first-of-many", "illegal")
        tries(store, learner, "lesson:melds#2", "shown")
        tries(store, learner, "lesson:melds", "solved", rulebook="samba")
    members.join(store, single_weeks.create(store, key, "Other", "classic", 4, *ITEMS).id, bob.id)
    members.join(store, week.id, ann.id)
    members.join(store, week.id, ann.id)

    tried = results.of_class(store, key, week.id, (*LOGGED, "puzzle:first-of-many"))
    assert tried.members == [(ann.id, "")]
    step, puzzle = sorted(tried.by_item)
    assert (step[:5], step.shown) == ((ann.id, "lesson:melds#2", 0, 0, None), step.last)
    assert (puzzle[:4], puzzle.solved) == ((ann.id, "puzzle:first", 2, 2), puzzle.last)
    assert [one[3:5] for one in puzzle.tries] == [("illegal", 0), ("short", 1), ("solved", 2)]
    assert tried.wrong == [("puzzle:first", '{"total": 5}', [ann.id] * 2)]
    assert sorted(results.of_learner(store, ann.id, week, LOGGED)) == [step, puzzle]

    members.leave(store, week.id, ann.id)
    assert results.of_class(store, key, week.id, LOGGED) == results.ClassTries([], [], [])
    assert len(attempts.of_learner(store, ann.id)) == 6


def test_a_membership_is_the_learners_own_data(store, key, week, ann):
    members.join(store, week.id, ann.id)
    assert members.counts(store, key) == {week.id: 1}
    theirs = json.loads(download.everything_about(store, ann.id))
    assert [row["set_id"] for row in theirs["set_members"]] == [week.id]
    learners.delete(store, ann.id)
    assert members.counts(store, key) == {}


def test_a_deleted_set_takes_no_members_and_shows_no_results(store, key, week, ann):
    members.join(store, week.id, ann.id)
    single_weeks.delete(store, key, week.id)
    assert members.joined_by(store, ann.id) == []
    with pytest.raises(RefusedError):
        members.join(store, week.id, ann.id)
    with pytest.raises(RefusedError):
        results.of_class(store, key, week.id, LOGGED)


def test_the_same_set_asked_for_several_times_at_once_is_made_once(store, key):
    (first,) = set(
        at_once(lambda _: single_weeks.create(store, key, "Week 1", "classic", once=True), 4)
    )
    assert single_weeks.every(store, key) == [first]
    single_weeks.change(store, key, first.id, lambda found: found.adding("puzzle:first"))
    second = single_weeks.create(store, key, "Week 1", "classic", once=True)
    assert second.id != first.id
    assert single_weeks.create(store, key, "Week 1", "classic").id not in (first.id, second.id)

"""One first go each, and who may see whose."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest

from tests.support.class_deals import DealClass
from trainer.bots import Level
from trainer.store import RefusedError, classes, games, learners
from trainer.store.classes import deal_entries, members, pupils
from trainer.store.learners.download import everything_about
from trainer.store.organiser import DeskPass, SignedOutError

SEED = "the-secret-seed"


@pytest.fixture
def club(store, key):
    return DealClass.of(store, key, SEED, "another")


def a_few_moves(match):
    return len(match.game.actions) > 8


def names(entries):
    return sorted(entry.pupil.name for entry in entries)


def seen_by(club, learner_id):
    return names(deal_entries.for_pupil(club.store, club.the_class, learner_id))


def test_windows_that_begin_at_once_share_one_go(club, store):
    ann = club.join("Ann")
    with ThreadPoolExecutor(4) as pool:
        begun = set(pool.map(lambda _: club.begin(ann).id, range(4)))
    assert [game.id for game in games.of_learner(store, ann)] == list(begun)


def test_a_go_outlasts_deleting_it_and_leaving_the_class(club, store):
    ann = club.join("Ann")
    game = club.play(ann, until=a_few_moves)
    games.delete(store, ann, game.id)
    pupils.leave(store, club.the_class.id, ann)
    pupils.join(store, club.the_class.id, ann)
    assert club.begin(ann).match.game.actions == game.match.game.actions


def test_a_first_go_can_only_grow(club, store):
    ann = club.join("Ann")
    record = games.find(store, ann, club.play(ann, until=a_few_moves).id)
    for changed in (replace(record, actions=record.actions[:-1]), replace(record, first_go=False)):
        with pytest.raises(RefusedError, match="can’t be taken back"):
            games.save(store, ann, changed)
    finished = club.play(ann)
    assert games.find(store, ann, finished.id).finished


def test_only_a_pupil_can_begin_and_only_once_the_week_has_opened(club, store, key):
    stranger = learners.find_or_start(store, learners.new_token()).id
    members.join(store, club.the_class.weeks[1].id, stranger)
    with pytest.raises(RefusedError, match="join it first"):
        club.begin(stranger)
    assert club.begin(stranger, week=1).match.first_go

    later = DealClass.of(store, key, SEED, opens=date(2099, 1, 1))
    with pytest.raises(RefusedError, match="hasn’t opened"):
        later.begin(later.join("Ann"))

    ann = club.join("Ann")
    classes.delete(store, key, club.the_class.id)
    with pytest.raises(RefusedError, match="isn’t here"):
        club.begin(ann)


def test_a_pupil_sees_only_the_deals_that_they_have_finished(club):
    ann, bob = club.join("Ann"), club.join("Bob")
    club.play(bob)
    club.play(bob, week=1)
    club.play(ann, until=a_few_moves)
    assert seen_by(club, ann) == []
    assert seen_by(club, bob) == ["Bob", "Bob"]
    club.play(ann, Level.BEGINNER)
    entries = deal_entries.for_pupil(club.store, club.the_class, ann)
    assert (names(entries), {one.go.code for one in entries}) == (["Ann", "Bob"], {club.codes[0]})


def test_one_who_is_off_the_table_is_seen_only_at_the_desk(club, store, key):
    ann, shy = club.join("Ann"), club.join("Shy", on_table=False)
    club.play(ann)
    club.play(shy)
    assert (seen_by(club, ann), seen_by(club, shy)) == (["Ann"], ["Ann", "Shy"])
    assert names(deal_entries.for_projector(store, key, club.the_class)) == ["Ann"]
    assert names(deal_entries.for_desk(store, key, club.the_class)) == ["Ann", "Shy"]
    with pytest.raises(SignedOutError):
        deal_entries.for_projector(store, DeskPass("made up"), club.the_class)


def test_leaving_or_deleting_a_record_takes_a_pupil_off(club, store, key):
    ann, bob, cat = map(club.join, ("Ann", "Bob", "Cat"))
    for pupil in (ann, bob, cat):
        club.play(pupil)
    pupils.leave(store, club.the_class.id, bob)
    learners.delete(store, cat)
    assert (seen_by(club, ann), seen_by(club, bob)) == (["Ann"], [])
    assert names(deal_entries.for_desk(store, key, club.the_class)) == ["Ann"]


def test_a_pupils_download_has_their_go_but_not_its_seed(club, store):
    ann = club.join("Ann")
    game = club.play(ann)
    download = everything_about(store, ann)
    assert game.id in download
    assert SEED not in download

"""Reading the whole log a little at a time, as the ladder does."""

from dataclasses import asdict

import pytest

from tests.fixtures.clubs import RELEASES, copy_of
from tests.support.logs import sitting
from trainer.paths import DATABASE_FILE
from trainer.progress.ladder import live
from trainer.progress.ladder.live import LiveLadder
from trainer.progress.ladder.priors import PuzzlePrior
from trainer.progress.ladder.ratings import Strength
from trainer.store import learners
from trainer.store.learners import attempts
from trainer.store.learners.attempt_feed import Bookmark, read_on

PRIORS = {f"puzzle:{name}": PuzzlePrior(Strength(1200, 150), 0) for name in "abcde"}


@pytest.fixture
def two(store):
    return [learners.find_or_start(store, learners.new_token()).id for _ in range(2)]


def play(store, learner, names, outcome="solved"):
    attempts.add(store, learner, *(sitting(f"puzzle:{name}", outcome)[0] for name in names))


def tries(ladder, learner, priors=PRIORS):
    return ladder.ladder(priors).climb(learner).tries


def test_a_process_that_has_kept_up_agrees_with_one_just_started(store, two):
    running = LiveLadder(store)
    for name in "abc":
        for learner, outcome in zip(two, ("solved", "short"), strict=True):
            play(store, learner, name, outcome)
            assert f"puzzle:{name}" in tries(running, learner)
    assert [tries(running, one) for one in two] == [tries(LiveLadder(store), one) for one in two]


@pytest.mark.parametrize("last", [True, False])
def test_a_deleted_learner_leaves_nothing_even_if_others_fill_the_gap(store, two, last):
    (gone, stays), running = two, LiveLadder(store)
    for learner in (stays, gone) if last else (gone, stays):
        play(store, learner, "ab")
    assert tries(running, gone)
    learners.delete(store, gone)
    play(store, stays, "cd")
    assert tries(running, gone) == {}
    assert tries(running, stays) == tries(LiveLadder(store), stays)
    assert len(tries(running, stays)) == 4


def test_a_changed_level_is_taken_up(store, two):
    running = LiveLadder(store)
    play(store, two[0], "a")
    harder = PRIORS | {"puzzle:a": PuzzlePrior(Strength(1600, 150), 0)}
    before, after = (tries(running, two[0], one)["puzzle:a"].after for one in (PRIORS, harder))
    assert after.rating > before.rating


def test_a_long_log_keeps_no_page_waiting(store, two, monkeypatch):
    play(store, two[0], "abcde")
    whole = tries(LiveLadder(store), two[0])
    monkeypatch.setattr(live, "AT_A_TIME", 2)
    starting = LiveLadder(store)
    with monkeypatch.context() as held:
        jobs = []
        held.setattr(live.Worker, "add", lambda _, job: jobs.append(job))
        assert starting.ladder(PRIORS) is None and starting.ladder(PRIORS) is None
    (job,) = jobs
    list(job)
    assert tries(starting, two[0]) == whole


def test_the_first_releases_records_are_rated_as_they_stand(open_store, tmp_path):
    store = open_store(copy_of(RELEASES[0], tmp_path / "club").data / DATABASE_FILE)
    log = read_on(store, Bookmark(), 1000).entries
    (zoe,) = {one.learner_id for one in log if one.item == "puzzle:kings"}
    (only,) = tries(LiveLadder(store), zoe, {"puzzle:kings": PRIORS["puzzle:a"]}).values()
    assert not only.solved and only.after.rating < only.before


@pytest.mark.parametrize(("late", "replayed"), [("a", False), ("b", True)])
def test_an_attempt_that_is_committed_late_costs_a_replay_only_if_its_place_matters(
    postgres, open_store, late, replayed
):
    store = open_store(postgres.new_place())
    slow, quick = (learners.find_or_start(store, learners.new_token()).id for _ in range(2))
    running, made = LiveLadder(store), asdict(sitting(f"puzzle:{late}", "solved")[0])
    with store.writing() as still_open:
        still_open.execute(attempts.attempts.insert(), made | {"learner_id": slow})
        play(store, quick, "b", "short")
        before = running.ladder(PRIORS)
    assert (running.ladder(PRIORS) is not before) == replayed
    for learner in (slow, quick):
        assert tries(running, learner) == tries(LiveLadder(store), learner) != {}

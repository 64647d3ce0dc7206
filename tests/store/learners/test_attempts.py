from datetime import datetime, timedelta, timezone

import pytest

from tests.store.support import at_once, attempt, saved
from trainer.store import learners
from trainer.store.learners import attempts


def test_an_attempt_comes_back_as_it_went_in(store, ann):
    made = attempt(
        "a",
        theme="opening",
        hints=2,
        faults=("below-minimum", "mixed-ranks"),
        answer={"play": {"lay": [["K♠", "2"]], "discard": None}},
        sitting="first go",
        review=True,
        at=datetime(2026, 6, 1, 12, 0, 0, 5, timezone(timedelta(hours=-3))),
    )
    attempts.add(store, ann.id, made)
    assert attempts.of_learner(store, ann.id) == [made]


def test_an_attempt_sent_again_is_kept_once_and_unchanged(store, ann):
    attempts.add(store, ann.id, attempt("a"), attempt("a"))
    at_once(lambda n: attempts.add(store, ann.id, attempt("a", hints=3), attempt(f"b{n % 4}")), 8)
    assert sorted(saved(store, ann)) == ["a", "b0", "b1", "b2", "b3"]
    assert attempts.of_learner(store, ann.id)[0].hints == 0


def test_one_learner_s_id_does_not_hide_another_s_attempt(store, ann):
    bob = learners.find_or_start(store, "elsewhere")
    for learner in (ann, bob):
        attempts.add(store, learner.id, attempt("a"))
    assert saved(store, ann) == saved(store, bob) == ["a"]


def test_text_that_a_database_cannot_hold_is_no_failure(store, ann):
    attempts.add(store, ann.id, attempt("a\0\ud800", answer={"typed": "\0"}))
    assert saved(store, ann) == ["a\ufffd\ufffd"]


def test_an_unknown_outcome_is_a_mistake_in_the_caller():
    with pytest.raises(ValueError, match="won"):
        attempts.Attempt("a", "puzzle:first", "won", "classic", 4)

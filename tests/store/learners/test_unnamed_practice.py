import pytest

from tests.store.support import attempt, saved
from trainer.store import RefusedError, classes, games, learners
from trainer.store.classes import pupils
from trainer.store.games import finished_deals, pads
from trainer.store.games.finished_deals import FinishedDeal
from trainer.store.learners import attempt_feed, attempts, unnamed_practice


@pytest.fixture
def newcomer(store, ann):
    """They were using the phone until Ann's code was typed there."""
    nameless = learners.find_or_start(store, "phone")
    attempts.add(store, nameless.id, attempt("new", answer={"said": "Yes"}))
    learners.continue_with_code(store, "phone", ann.code)
    return nameless


def test_all_their_practice_moves_and_the_ladder_is_told(store, ann, newcomer):
    attempts.add(store, ann.id, attempt("own"))
    deal = FinishedDeal("game", 1, "classic", "Classic", 4, "club", 900, 300)
    games.save(store, newcomer.id, games.Record("game", {}, "1", []), [deal])
    pads.change(store, newcomer.id, "pad", lambda _: {})
    tried = attempts.of_learner(store, newcomer.id)
    bookmark = attempt_feed.read_on(store, attempt_feed.Bookmark(), 100).bookmark

    unnamed_practice.claim(store, "phone", newcomer.id)

    assert saved(store, ann) == ["new", "own"]
    assert attempts.of_learner(store, ann.id)[:1] == tried
    assert games.find(store, ann.id, "game")
    assert pads.find(store, ann.id, "pad")
    assert finished_deals.of_learner(store, ann.id) == [deal]
    assert learners.known_to_browser(store, "phone") == [ann]
    assert attempt_feed.read_on(store, bookmark, 100) is None
    with pytest.raises(RefusedError):
        unnamed_practice.claim(store, "phone", newcomer.id)


@pytest.mark.parametrize(
    "has", ["a name", "another device", "a class", "a first go", "the browser"]
)
def test_somebody_in_their_own_right_is_never_taken_over(store, key, ann, newcomer, has):
    match has:
        case "a name":
            learners.rename(store, newcomer.id, "Bob")
        case "another device":
            learners.continue_with_code(store, "laptop", newcomer.code)
        case "a class":
            pupils.join(store, classes.create(store, key, "A", "classic", None).id, newcomer.id)
        case "a first go":
            go = games.Record("game", {}, "1", [], class_deal="code", first_go=True)
            games.save(store, newcomer.id, go)
        case "the browser":
            learners.switch(store, "phone", newcomer.id)
    assert not unnamed_practice.can_be_claimed(store, "phone", newcomer.id)
    with pytest.raises(RefusedError):
        unnamed_practice.claim(store, "phone", newcomer.id)
    assert (saved(store, ann), saved(store, newcomer)) == ([], ["new"])


def test_practice_is_claimed_only_where_it_was_done(store, newcomer):
    with pytest.raises(RefusedError):
        unnamed_practice.claim(store, "Ann’s tablet", newcomer.id)

"""The biggest swing, and luck apart from play."""

import os

import pytest

from tests.coach.positions import finish_deal, played
from tests.engine.game.tables import KINGS, QUEENS, TABLES, after, claim, discard, lay, rules, table
from trainer.bots.lookahead import margin
from trainer.coach.review.deal import DealReview
from trainer.coach.review.history import History
from trainer.coach.review.moments import moment_for
from trainer.coach.review.swing import Cause, biggest_swing
from trainer.coach.review.swing_story import SwingStory
from trainer.engine.game import Draw, Game, GameStage, ShowHand

BIG_PILE = "4 5 6 7 8 9 10 4 5 6 J"


def history(deal, *actions):
    states = [deal]
    for action in actions:
        states.append(after(states[-1], action))
    assert states[-1].stage is GameStage.OVER
    return History(tuple(states), actions)


def told(deal, side, expected=None):
    story = SwingStory(deal, biggest_swing(deal, side, expected or {}), side, side, [])
    return story.title, " ".join(story.paragraphs), story.swing.size


def pile_given_away():
    """Seat 0 throws a queen to their melded queens, and then the stock is gone."""
    deal = table(rules(), "Q 9 8", ours=["K K K"], theirs=["Q Q Q"], pile=BIG_PILE, stock="5")
    return deal, (Draw(), discard("Q"), claim("Q on Q"), discard("4"))


def test_a_pile_is_told_from_either_side_with_the_discard_that_gave_it_away():
    deal, actions = pile_given_away()
    ended = history(deal, *actions)
    title, said, size = told(ended, 1)
    assert (title, said) == ("You took the pile", "You took twelve cards from the pile.")
    assert told(ended, 0)[::2] == ("Left opponent took the pile", -size)
    story = SwingStory(ended, biggest_swing(ended, 0, {}), 0, 0, DealReview(ended, 0, 0).marks)
    assert story.paragraphs[-1].startswith("The top card was your discard, a queen.")


def test_a_special_hand_of_an_opponent_s_is_the_swing():
    deal = table(rules("league"), "K K Q Q J J 10 10 9 9 8 8 6", stock="6 4 5 6")
    title, said, size = told(history(deal, Draw(), ShowHand()), 1)
    assert title == "Right opponent showed a special hand"
    assert "for the opponents" in said
    assert size < -2000


def test_going_out_is_told_with_the_penalty_that_it_brought_down():
    deal = table(
        rules("american", asking_partner="courtesy"),
        "9 9 9",
        ours=[KINGS, QUEENS],
        theirs=["7 7 7"],
    )
    title, said, _ = told(history(deal, Draw(), lay("9 9 9"), discard("4")), 0)
    assert title == "You went out"
    assert said.startswith("One unfinished meld of sevens or natural aces: 2,500 against the opp")


def test_a_penalty_at_the_end_of_the_stock_is_nobody_s_turn():
    deal = table(rules("american"), "A A A 9", ours=[KINGS], theirs=[QUEENS], stock="4")
    title, said, size = told(history(deal, Draw(), discard("4")), 0)
    assert title == "The count at the end"
    assert "left in one hand: 1,500 against your side" in said
    assert size < -1000


def test_a_move_of_the_estimate_goes_to_the_play_that_explains_it_or_else_to_none():
    deal, actions = pile_given_away()
    ended = history(deal, *actions)
    _, said, size = told(ended, 0, {0: 0, 2: 40, 4: -1960})
    assert (size, said[-38:]) == (-2000, "from about level to about 2,000 behind."[-38:])
    assert biggest_swing(ended, 0, {0: 0, 2: 3000, 4: 3000}).cause is Cause.DRIFT


@pytest.mark.parametrize(("book", "players"), [("classic", 4), ("classic", 3)])
def test_the_shares_add_up_to_the_result_and_agree_with_each_seat_s_own_review(book, players):
    deal = History.of(played(book, players), 0)
    sides = deal.states[0].table.rules.sides
    review = DealReview(deal, 0, 0)
    each = [DealReview(deal, seat % sides, seat) for seat in range(1, players)]
    lost = [sum(mark.cost for mark in one.marks) for one in (review, *each)]
    shares = review.shares
    assert (shares.own, shares.partners) == (-lost[0], -sum(lost[sides::sides]))
    theirs = sum(lost) - sum(lost[::sides])
    assert shares.opponents == pytest.approx(theirs / (sides - 1), abs=5)
    whole = shares.own + shares.partners + shares.opponents + shares.cards
    assert whole == round(margin(deal.states[-1], 0))
    assert bool(review.estimates) == review.studied == (players == 4)


def test_one_who_sat_out_has_no_marks_but_still_hears_what_happened():
    review = DealReview(History.of(played(), 0), 0, None)
    assert (review.accuracy, review.moments, review.shares.own) == (None, [], 0)
    assert "You" not in review.story.title


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES if os.environ.get("CANASTA_SWEEP") else ["consent"])
def test_every_part_can_be_told_after_erratic_play(name):
    game = finish_deal(Game.start(TABLES[name], name))
    review = DealReview(History.of(game, 0), 0, 0)
    assert sum(review.costs.values()) == -review.shares.own
    assert review.story.title
    assert review.story.paragraphs
    for mark in review.choices:
        if mark.cost:
            better, worse = moment_for(mark).plays
            assert better != worse

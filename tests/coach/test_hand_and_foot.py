from dataclasses import replace

import pytest

from tests.coach.positions import STOCK, after_drawing, before_drawing, told
from tests.engine.game.tables import KINGS, QUEENS, claim, discard, lay
from trainer.coach import Mistake, caution, suggest
from trainer.coach.review.history import Decision
from trainer.coach.review.moments import Feat, moment_of
from trainer.content.puzzles.moments import puzzle_of
from trainer.engine.game import Ask, Draw, GameStage, Turn

pytestmark = pytest.mark.usefixtures("no_veto")

BOOKS = [KINGS, "Q Q Q Q Q 2 2"]
LONG_PILE = "R3 R3 4 5 6 7 8 10 K 5 K J"


def seat(hand, book="hand-and-foot", feet=(11, 11, 11, 11), drawn=True, **keys):
    keys = {"stock": STOCK * 3, "pile": "B3", "feet": feet, **keys}
    return (after_drawing if drawn else before_drawing)(hand, book, **keys)


def said(view, *actions):
    word = caution(view, actions)
    return word and word.mistake


def test_the_way_into_the_foot_is_suggested_without_a_look_at_it():
    hint = told(seat("9 9 9 5", ours=["5 5 5"]), (0, lay("9 9 9", "5")), (-300, discard("9")))
    assert hint.actions == (lay("9 9 9", "5"),)
    assert hint.advice.endswith("your hand is then empty, so you take up your foot.")


def test_a_foot_within_reach_is_a_mistake_to_miss_unless_it_spoils_a_clean_meld():
    view = seat("9 9 9 4", ours=["5 5 5"])
    word = caution(view, [discard("4")])
    assert (word.mistake, word.better) == (Mistake.FOOT_MISSED, lay("9 9 9"))
    assert word.facts[1] == "That leaves one card. Discard it, and you take up your foot."
    assert said(view, lay("9 9 9"), discard("4")) is None
    assert said(seat("2 4", ours=["5 5 5 5 5"]), discard("4")) is None


def test_a_red_three_is_thrown_first():
    view = seat("R3 B3 9 8 6", ours=["K K K"])
    word = caution(view, [discard("B3")])
    assert (word.mistake, word.better) == (Mistake.RED_THREE_KEPT, discard("R3"))
    assert "costs 500" in word.facts[0]
    hint = told(view, (0, discard("R3")), (-150, discard("B3")))
    assert hint.advice.endswith("can never be melded, and costs 500 if you are caught with it.")
    assert hint.runner_up.startswith("Discarding a black three leaves it in your hand:")


def test_the_last_hope_of_a_clean_book_is_not_to_be_spoilt():
    hand, ours = "2 2 9 8 6 4", ["K K K K K"]
    word = caution(seat(hand, ours=ours), [lay("2 2 on K")])
    assert (word.mistake, word.better) == (Mistake.NATURAL_NEEDED, None)
    assert word.facts[1] == "To go out, your side would still need one natural canasta."
    assert said(seat(hand, ours=[*ours, QUEENS]), lay("2 2 on K")) is None
    assert said(seat(hand, ours=[*ours, "J J J J J"]), lay("2 2 on K")) is None


def test_a_short_hand_is_not_called_stripped():
    assert said(seat("A A A 9 9 9 5 5 5 8 4"), lay("A A A", "9 9 9", "5 5 5")) is None


def test_only_the_cards_that_would_be_taken_are_counted():
    view = seat("J J 9 9 8 6 4", drawn=False, ours=["K K K", "5 5 5"], pile=LONG_PILE)
    word = caution(view, [Draw()])
    assert word.facts[0] == "The pile holds twelve cards, but you would take only the top seven."
    moment = moment_of(Decision(0, 1, view, claim("J J J")))
    assert moment.title == "You took seven cards from the pile"


def test_a_pile_with_threes_in_it_may_be_left():
    view = seat("J J 9 8 6", drawn=False, ours=["K K K"], pile="4 R3 B3 B3 R3 B3 J")
    assert said(view, Draw()) is None
    hint = told(view, (0, Draw()), (-100, claim("J J J"), discard("R3")))
    assert "brings you three black threes and two red threes to get rid of" in hint.runner_up


def test_a_wild_card_freezes_nothing():
    word = caution(seat("2 B3 9 9 8 8", ours=["K K K"], pile="4 5 6 7"), [discard("2")])
    assert word.facts[1] == "At this table a wild card doesn't freeze the pile."


def test_wild_cards_are_saved_for_the_wild_book():
    view = seat("2 2 9 8 6 4", "whitnack", ours=["K K K K 2"])
    assert said(view, discard("4")) is None
    assert said(seat("2 2 9 8 6 4", ours=["K K K K 2"]), discard("4")) is Mistake.CANASTA_MISSED


def test_a_second_dirty_book_may_wait_for_a_natural():
    assert said(seat("2 9 8 6 4", ours=[BOOKS[1], "K K K K K 2"]), discard("4")) is None


def test_going_out_minds_whose_foot_is_waiting():
    word = caution(seat("9 9 9 4", feet=(0, 0, 11, 0), ours=BOOKS), [lay("9 9 9")])
    assert (word.mistake, word.better) == (Mistake.PARTNER_CAUGHT, Ask())
    assert word.facts[1] == (
        "Your partner has not reached the foot: 11 cards that would count against your side."
    )
    view = seat("9 9 9 4", feet=(0, 11, 0, 11), ours=BOOKS)
    assert said(view, lay("9 9 9")) is None
    assert any("Two of your opponents have not reached" in fact for fact in suggest(view).facts)


def test_an_opponent_whose_foot_waits_is_not_about_to_go_out():
    for feet, near in (((11, 0, 11, 0), True), ((11, 11, 11, 11), False)):
        view = seat("K 9 8 6 4", feet=feet, ours=["K K K"], theirs=BOOKS, then="4")
        hint = told(view, (0, lay("K"), discard("4")), (-50, discard("4")))
        assert ("an opponent is down to one card" in hint.advice) is near


@pytest.mark.parametrize(("deal", "mistake"), [(3, None), (4, Mistake.WIN_MISSED)])
def test_only_the_last_deal_can_win_the_game(deal, mistake):
    view = seat("9 9 9 4", feet=(0, 0, 0, 0), ours=BOOKS, totals=(9000, 0), number=deal)
    word = caution(view, [discard("4")])
    assert (word and word.mistake) is mistake
    assert not word or word.facts[1].endswith("This is the last deal.")


def test_partner_counts_red_threes_and_the_foot_before_answering():
    view = seat("R3 K 4", ours=BOOKS)
    view = replace(view, table=replace(view.table, turn=Turn(2, GameStage.MELD, asked=True)))
    assert suggest(view).facts[0] == (
        "The cards in your hand would count 515 against you, and so would the eleven cards of"
        " your foot."
    )


def test_reaching_the_foot_and_missing_it_become_puzzles():
    view = seat("9 9 9 4", ours=["5 5 5"])
    reached, missed = (moment_of(Decision(0, 1, view, one)) for one in (lay("9 9 9"), discard("4")))
    assert reached.kind is Feat.FOOT_REACHED
    assert puzzle_of(reached)["goal"] == puzzle_of(missed)["goal"] == "into-foot"

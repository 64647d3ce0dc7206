"""Each clear mistake gets its word, and the close call beside it gets none.

The Master has no say here, so that nothing hangs on its weights. test_suggestion.py has its veto.
"""

import pytest

from tests.coach.positions import after_drawing, before_drawing
from tests.engine.game.tables import KINGS, QUEENS, claim, discard, lay
from trainer.coach import Mistake, caution
from trainer.engine.game import Ask, Draw, ShowHand

pytestmark = pytest.mark.usefixtures("no_veto")

ELEVEN_CARDS = "4 5 6 7 8 9 10 4 5 6 J"
READY = {"theirs": [QUEENS], "then": "4 5"}


def said(view, *actions):
    word = caution(view, actions)
    return word and word.mistake


def test_a_big_pile_left_is_counted_out():
    view = before_drawing("J J 9 9 8 5 4", ours=["K K K"], pile=ELEVEN_CARDS)
    word = caution(view, [Draw()])
    assert word.facts == (
        "The pile holds eleven cards.",
        "With its top card, you can lay J J J, and so take it.",
        "You would then hold 15 cards.",
    )
    assert word.advice.startswith("Take the pile.")
    assert said(view, word.better) is None


@pytest.mark.parametrize(
    ("hand", "keys"),
    [
        ("J J 9 9 8 5 4", {"pile": "4 5 J"}),
        ("J 2 9 9 8 5 4", {"pile": "4 5 6 7 J"}),
        ("J J 9 9 8 5 4", READY),
        ("J J 9 9 8 5 4", {"stock": "4 5 6"}),
        ("J J", {"ours": [KINGS]}),
        ("J J 9 9 8 5 4", {"book": "american", "pile": "7 7 7 4 5 6 8 J"}),
    ],
    ids=["small", "costs a wild", "a trap", "too late", "nearly out", "three sevens"],
)
def test_a_pile_may_be_left(hand, keys):
    keys = {"ours": ["K K K"], "pile": ELEVEN_CARDS, **keys}
    assert said(before_drawing(hand, **keys), Draw()) is None


def test_a_small_pile_that_makes_a_canasta():
    word = caution(before_drawing("9 9 8 5 4", ours=["K K K K K 2"], pile="K"), [Draw()])
    assert "That makes a mixed canasta of kings, with a bonus of 300." in word.facts


def test_a_canasta_is_missed_by_a_discard_or_by_another_lay_down():
    view = after_drawing("K K 9 9 9 8 6 5 4", ours=["K K K K K"])
    word = caution(view, [discard("4")])
    assert word.facts[0] == (
        "Laying two kings on the kings makes a natural canasta of kings, with a bonus of 500."
    )
    assert said(view, lay("9 9 9")) is Mistake.CANASTA_MISSED
    assert said(view, lay("K K"), discard("4")) is None


def test_a_canasta_is_missed_after_the_pile_is_picked_up():
    view = before_drawing("9 9 8 6 5 4", ours=["K K K K K"], pile="K K 9")
    assert said(view, claim("9 9 9")) is None
    assert said(view, claim("9 9 9"), discard("4")) is Mistake.CANASTA_MISSED


def test_six_naturals_may_wait_for_a_seventh_until_time_runs_short():
    hand, ours = "2 9 8 6 5 4", ["K K K K K K"]
    assert said(after_drawing(hand, ours=ours), discard("4")) is None
    word = caution(after_drawing(hand, ours=ours, **READY), [discard("4")])
    assert word.mistake is Mistake.CANASTA_MISSED
    assert word.facts[-1].startswith("An opponent holds only two cards")


def test_a_canasta_may_wait_while_the_others_are_two_canastas_from_going_out():
    hand, ours = "K K K 9 8 6 5 4", ["K K K K"]
    assert said(after_drawing(hand, ours=ours), discard("4")) is Mistake.CANASTA_MISSED
    assert said(after_drawing(hand, players=2, ours=ours), discard("4")) is None


def test_a_big_frozen_pile_excuses_a_dear_discard():
    view = after_drawing("K 2 B3 9 9 8", ours=["K K K K"], pile=f"2 {ELEVEN_CARDS}")
    assert said(view, discard("2")) is said(view, discard("K")) is None


def test_the_bonus_is_the_rulebooks():
    view = after_drawing("7 9 8 6 5 4", "american", ours=["7 7 7 7 7 7"], pile="9")
    assert "with a bonus of 2,500" in caution(view, [discard("4")]).facts[0]


def test_a_discard_that_hands_over_twelve_cards():
    keys = {"ours": ["K K K"], "theirs": ["Q Q Q"]}
    view = after_drawing("Q B3 9 9 8 8", pile=ELEVEN_CARDS, **keys)
    word = caution(view, [discard("Q")])
    assert word.facts == (
        "With your discard, the pile would hold twelve cards.",
        "By counting, the next player's chance of the pile is 100% after a queen and 0% after a"
        " black three.",
        "It goes straight onto their queens, so they need nothing from their hand.",
    )
    assert word.better == discard("B3")
    assert said(after_drawing("Q B3 9 9 8 8", pile="4 5", **keys), discard("Q")) is None


def test_no_word_when_every_discard_is_as_bad_or_the_pile_is_a_trap():
    keys = {"ours": ["K K K"], "pile": ELEVEN_CARDS}
    assert said(after_drawing("Q Q A 2", theirs=["Q Q Q", "A A A"], **keys), discard("Q")) is None
    assert said(after_drawing("Q B3 9 9 8 8", **keys, **READY), discard("Q")) is None


def test_a_meld_that_strips_the_hand():
    view = after_drawing("A A A 9 9 9 5 5 5 8 4")
    word = caution(view, [lay("A A A", "9 9 9", "5 5 5"), discard("4")])
    assert word.facts == (
        "This lays nine cards, and leaves you one card after your discard.",
        "Your side can't go out until it has one canasta.",
        "Opening with A A A would leave you seven cards.",
    )


def test_a_hand_may_be_stripped_to_reach_the_minimum_or_to_go_out_soon():
    everything = lay("A A A", "9 9 9", "K K K")
    assert said(after_drawing("A A A 9 9 9 K K K 8 4", totals=(3000, 0)), everything) is None
    assert said(after_drawing("A A A 9 9 9 K K K 8 4", ours=[QUEENS]), everything) is None


def test_a_wild_card_spoils_a_natural_canasta_unless_it_goes_out():
    word = caution(after_drawing("2 K 9 8 6 5", ours=[KINGS]), [lay("K 2")])
    assert word.facts[1] == "A wild card makes it mixed, and the bonus falls to 300."
    assert word.better == lay("K")
    assert said(after_drawing("2 K 9", ours=[KINGS]), lay("K 2"), discard("9")) is None


def test_freezing_the_pile_against_ourselves():
    hand, keys = "2 B3 9 9 8 8", {"ours": ["K K K"], "pile": "4 5 6 7"}
    assert said(after_drawing(hand, **keys), discard("2")) is Mistake.WILD_THROWN
    assert said(after_drawing(hand, theirs=["Q Q Q"], **keys), discard("2")) is None


def test_throwing_a_card_that_our_meld_wants():
    view = after_drawing("K B3 9 9 8 8", ours=["K K K K"])
    assert said(view, discard("K")) is Mistake.FIT_THROWN
    assert said(view, discard("B3")) is None


def test_a_cheap_opening_is_owed_to_a_partner():
    hand = "A A A K Q J 9 8 6 5 4 4"
    assert said(after_drawing(hand), discard("5")) is Mistake.OPENING_MISSED
    assert said(after_drawing(hand, players=2), discard("5")) is None
    assert said(after_drawing(hand, pile=ELEVEN_CARDS), discard("5")) is None


def test_going_out_to_win_and_to_lose():
    hand, keys = "9 9 9 4", {"ours": [KINGS], "theirs": [QUEENS]}
    word = caution(after_drawing(hand, totals=(4800, 0), **keys), [discard("4")])
    assert word.mistake is Mistake.WIN_MISSED
    assert "your side 5,500 in all, against 570" in word.facts[1]
    assert said(after_drawing(hand, totals=(4400, 0), **keys), discard("4")) is None
    behind = after_drawing(hand, totals=(0, 4800), then="4 5 6", **keys)
    assert said(behind, lay("9 9 9"), discard("4")) is Mistake.GAME_GIVEN
    assert said(after_drawing(hand, totals=(0, 4400), **keys), lay("9 9 9")) is None


def test_where_leave_is_needed_the_advice_is_to_ask():
    view = after_drawing("9 9 9 4", "american", ours=[KINGS, QUEENS], totals=(8400, 0), then="4")
    assert caution(view, [discard("4")]).better == Ask()


def test_cards_left_in_hand_on_the_last_turn():
    view = after_drawing("Q Q Q 9 5 4", "american", ours=[KINGS], stock="", pile="8")
    assert said(view, discard("4")) is Mistake.CARDS_LEFT


def test_the_american_penalties_are_raised_only_near_the_end():
    hand, keys = "7 7 7 9 8 5 4", {"book": "american", "ours": ["K K K"], "pile": "6"}
    late = after_drawing(hand, stock="4 5 6", then="4 5 6 8 9", **keys)
    word = caution(late, [discard("4")])
    assert word.facts[0] == "You hold three sevens. To end the deal with three or more costs 1,500."
    assert "it costs 2,500" in caution(late, [lay("7 7 7")]).facts[1]
    assert said(late, discard("7")) is None
    assert said(after_drawing(hand, **keys), discard("4")) is None


def test_a_special_hand_overlooked():
    view = after_drawing(
        "K K Q Q J J 10 10 9 9 8 8 4 4", "american", options={"special_hands": True}
    )
    assert caution(view, [discard("4")]).better == ShowHand()


def test_an_illegal_play_is_left_to_the_referee():
    view = after_drawing("K K 9 9 9 8 6 5 4", ours=["K K K K K"])
    assert said(view, lay("9 9 9"), discard("A")) is None
    assert said(view, Draw()) is None
    assert said(view) is None

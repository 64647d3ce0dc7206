from dataclasses import replace

import pytest

from tests.engine.game.tables import KINGS, QUEENS, after, claim, discard, lay, rules, table, why
from trainer.engine.game import Draw, KeepThree, Pass
from trainer.engine.scoring import side_impossibilities
from trainer.notation.cards import read_cards


def last_card(book, thrown, **keys):
    """Seat 0 has drawn the last card and discarded."""
    deal = table(rules(book), f"{thrown} J", stock="10", pile="4", theirs=["K K K"], **keys)
    return after(deal, Draw(), discard(thrown))


def test_a_player_who_can_add_the_top_card_to_a_meld_is_forced():
    deal = last_card("classic", "K")
    assert (why(deal, Pass()), why(deal, Draw())) == ("forced", "stock-gone")
    assert after(last_card("club", "K"), Pass()).table.ending.how == "stock"


def test_a_player_who_would_need_a_pair_is_not_forced():
    assert after(last_card("classic", "9", then="9 9 5 6"), Pass()).stage == "over"


def test_the_deal_ends_by_itself_when_the_pile_cannot_be_taken():
    deal = last_card("classic", "Q")
    assert deal.table.ending.how == "stock"
    assert not any(side.went_out for side in deal.sides)


def test_forcing_never_leaves_a_player_without_a_card():
    deal = table(rules("laws-1950"), "K J", stock="10", theirs=["K K K"], then="5")
    assert after(deal, Draw(), discard("K")).stage == "over"


@pytest.mark.parametrize(("book", "stage"), [("laws-1950", "draw"), ("classic", "over")])
def test_forcing_lets_one_card_take_a_one_card_pile_in_1950(book, stage):
    deal = table(rules(book), "K J", stock="10", theirs=[KINGS], then="5")
    assert after(deal, Draw(), discard("K")).stage == stage


@pytest.mark.parametrize(("book", "stage"), [("club", "draw"), ("jaques", "over")])
def test_play_goes_on_or_ends_after_one_take(book, stage):
    deal = last_card(book, "K", ours=["5 5 5"])
    assert after(deal, claim("K"), discard("5")).stage == stage


def test_the_deal_may_end_with_the_discard_after_the_last_draw():
    assert last_card("american", "9", then="9 9 5 6").stage == "over"


def test_a_last_card_that_replaces_a_three_stands_for_the_draw():
    deal = table(rules("american"), "B3 9", stock="10", ours=["K K K"])
    assert after(deal, discard("9")).stage == "over"


@pytest.mark.parametrize(("book", "three"), [("classic", "R3"), ("american", "B3")])
def test_a_last_card_that_is_a_three_may_end_the_deal_at_once(book, three):
    deal = after(table(rules(book), "K 9 9", stock=three, ours=["K K K"]), Draw())
    assert (deal.table.ending.how, len(deal.table.threes[0])) == ("last-three", 1)


def test_after_a_last_red_three_a_player_may_meld_but_not_discard():
    deal = after(table(rules("laws-1950"), "K 9", stock="R3", ours=["K K K"]), Draw())
    assert why(deal, discard("9")) == "discard-barred"
    for action in (lay("K"), Pass()):
        assert after(deal, action).table.ending.how == "last-three"


@pytest.mark.parametrize("book", ["laws-1950", "three-pack", "jaques", "club", "parlour", "samba"])
def test_melding_every_card_after_a_last_red_three_earns_no_bonus(book):
    deal = table(rules(book), "9 9 9", stock="R3", ours=[KINGS, QUEENS])
    deal = after(deal, Draw(), lay("9 9 9"))
    assert (deal.table.ending.how, deal.hands[0]) == ("last-three", ())
    # Two canastas, one red three and 170 in cards, less the 30 that each partner holds.
    assert deal.scores[0].total == 1000 + 100 + 170 - 30 * (len(deal.sides[0].hands) - 1)


def test_a_hand_melded_whole_after_a_last_red_three_is_not_concealed():
    deal = after(table(rules("laws-1950"), KINGS, stock="R3"), Draw(), lay(KINGS))
    assert deal.scores[0].total == 500 + 100 + 70 - 30


def test_with_nothing_to_meld_after_a_last_red_three_the_deal_ends():
    assert after(table(rules("laws-1950"), "K 9", stock="R3"), Draw()).stage == "over"


def test_a_kept_three_with_no_replacement_is_no_dead_end():
    house = rules("american", special_hands=True)
    deal = after(table(house, "A A A Jk Jk K K K B3", stock="9"), KeepThree(), Draw())
    assert after(deal, lay("A A A Jk Jk", "K K K")).table.ending.how == "stock"


@pytest.mark.parametrize("book", ["club", "jaques", "laws-1950"])
def test_black_threes_that_empty_a_hand_after_the_last_three_can_be_scored(book):
    deal = table(rules(book), "3c 3c 3s", stock="3h", ours=[KINGS])
    deal = after(deal, Draw(), lay("3c 3c 3s"))
    ours = deal.sides[0]
    assert (deal.table.ending.how, ours.went_out) == ("last-three", False)
    assert side_impossibilities(ours) == ()

    for change in (
        {"rules": rules("classic")},
        {"threes": ()},
        {"hands": (read_cards("4"), read_cards("5"))},
        {"ours": tuple(meld for meld in ours.ours if not meld.is_canasta)},
    ):
        assert [one.how for one in side_impossibilities(replace(ours, **change))] == ["bad-meld"]

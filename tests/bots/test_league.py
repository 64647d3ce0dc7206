from dataclasses import replace

import pytest

from tests.bots.deals import choice, finish, mid_deal, ours
from tests.engine.game.tables import KINGS, QUEENS, after, ranks, rules
from trainer.bots import Level
from trainer.engine.game import ShowHand
from trainer.notation.cards import read_cards


def alone(deal):
    """With too few cards in partner's hand to ask about."""
    return replace(deal, hands=(*deal.hands[:2], read_cards("4"), deal.hands[3]))


def test_by_the_rule_of_five_a_wild_card_waits_for_the_fifth_natural():
    keys = {"pile": "4", "ours": ["9 9 9 9"], "theirs": ["J J J"]}
    assert ours(finish(mid_deal("league", "2 2 5 6 8", "K", **keys), Level.BEGINNER)) == ["9 9 9 9"]
    deal = finish(mid_deal("league", "2 2 5 6 8", "9", **keys), Level.BEGINNER)
    assert ours(deal) == ["9 9 9 9 9 2 2"]


@pytest.mark.parametrize(("hand", "out"), [("5 5 5", False), ("7 7 7", True)])
def test_unfinished_sevens_keep_it_in_until_it_finishes_them(hand, out):
    deal = mid_deal("league", hand, "6", pile="4", ours=[KINGS, QUEENS, "7 7 7 7"])
    assert bool(finish(alone(deal), Level.CLUB).table.ending) is out


@pytest.mark.parametrize("level", Level)
def test_it_keeps_a_card_that_it_may_discard(level):
    deal = finish(mid_deal("league", "2 2 9", "9", pile="4", ours=["9 9 9"]), level)
    assert (deal.table.pile[-1].rank, ranks(deal.hands[0])[-3:]) == ("9", "2 2")


def test_an_opener_keeps_only_the_discard_where_the_talon_follows():
    house = rules("league", minimums={0: 125}, special_hands=False)
    deal = finish(mid_deal(house, "K K K Q Q Q Jk 2 4", "K", pile="4"), Level.BEGINNER)
    assert len(deal.hands[0]) == 4


@pytest.mark.parametrize("level", Level)
def test_it_shows_a_hand_from_the_tables_own_list(level):
    assert choice(mid_deal("league", "K K K Q Q Q 9 9 9 5 5 2 2", "5"), level) == ShowHand()


def test_it_keeps_the_cards_of_a_special_hand_that_is_near():
    deal = finish(mid_deal("league", "10 10 9 9 8 8 6 6 5 5 4 4 4", "J", pile="Q"))
    assert deal.table.pile[-1].rank == "4"


def test_the_eighth_card_goes_on_a_canasta_in_going_out():
    house = rules("league", eighth_card_going_out=True)
    deal = mid_deal(house, "K", "6", pile="4", ours=[KINGS, QUEENS])
    assert ours(finish(alone(deal), Level.CLUB))[0] == f"{KINGS} K"


def test_the_top_card_extends_a_sequence_where_the_table_allows_it():
    house = rules("samba", top_card_onto_sequence=True)
    deal = mid_deal(house, "Ks Qd 5c", pile="4d 9h 10h", ours=["4h 5h 6h 7h 8h 9h"])
    assert ours(after(deal, choice(deal))) == ["4 5 6 7 8 9 10"]

"""The flow of League play."""

from dataclasses import replace

import pytest

from tests.engine.game.tables import (
    FILLER,
    KINGS,
    QUEENS,
    after,
    claim,
    discard,
    lay,
    ranks,
    rules,
    table,
    why,
)
from trainer.engine.game import Draw, Game, KeepThree, LayOutThree, NextDeal, Pass, ShowHand, act
from trainer.engine.game.referee import special_hand_could_count
from trainer.engine.scoring import Standings
from trainer.notation.cards import read_cards
from trainer.wording.events import describe_event, explain_refusal

LEAGUE = rules("league")
OPENING = ("A A A", "K K Jk")
ZIP_CODE = "K K Q Q J J J 9 9 9 8 8 8"
STRAIGHT = "A K Q J 10 9 8 7 6 5 4 2 B3"


def after_partner_opens(hand, drawn):
    """Seat 2, with this hand, is about to begin its first turn since seat 0 opened."""
    stock = f"4 5 5 5 5 6 {drawn} {FILLER}"
    deal = table(LEAGUE, f"{' '.join(OPENING)} 4", stock=stock)
    deal = replace(deal, hands=(*deal.hands[:2], read_cards(hand), deal.hands[3]))
    return after(deal, Draw(), lay(*OPENING), discard("4"), Draw(), discard("6"))


def test_an_opener_may_discard_the_last_card_and_play_on_with_the_talon():
    deal = table(LEAGUE, " ".join(OPENING), stock=f"4 B3 9 9 9 {FILLER}")
    deal = after(deal, Draw(), lay(*OPENING), discard("4"))
    assert (deal.stage, deal.to_act) == ("draw", 1)
    assert (ranks(deal.hands[0]), ranks(deal.table.pile)) == ("9 9 9 B3", "4")


@pytest.mark.parametrize(("left", "legal"), [(9, True), (8, False)])
def test_that_takes_nine_cards_in_the_stock(left, legal):
    deal = after(table(LEAGUE, " ".join(OPENING), stock="4 " * (left + 1)), Draw())
    assert hasattr(act(deal, lay(*OPENING)), "table") == legal


def test_the_pile_may_be_taken_once_after_the_stock():
    deal = table(LEAGUE, "9 J", stock="10", pile="4", theirs=["K K K"], then="9 9 5 6")
    deal = after(deal, Draw(), discard("9"))
    assert after(deal, Pass()).table.ending.how == "stock"
    assert after(deal, claim("9 9 9"), discard("5")).table.ending.how == "stock"


def test_a_three_that_cannot_be_replaced_ends_the_deal_at_once():
    deal = table(LEAGUE, "9 J", stock="10", pile="4", theirs=["K K K"], then="9 9 B3 6")
    deal = after(deal, Draw(), discard("9"))
    assert (deal.table.ending.how, ranks(deal.table.threes[1])) == ("last-three", "B3")


def test_a_special_hand_is_one_from_the_tables_list():
    deal = after(table(LEAGUE, ZIP_CODE, stock=f"8 {FILLER}"), Draw(), ShowHand())
    assert (deal.table.ending.special_hand, deal.scores[0].total) == ("zip-code", 2500)
    assert "the special hand “Zip code”" in describe_event(deal.events[-1], LEAGUE, "ABCD")
    refused = act(after(table(LEAGUE, ZIP_CODE), Draw()), ShowHand())
    assert "Quads or Dream hand" in explain_refusal(refused)[0]


def test_it_counts_in_the_first_turn_after_partner_opens_and_no_later():
    deal = after(after_partner_opens(ZIP_CODE, "8"), Draw())
    assert after(deal, ShowHand()).scores[0].total == 2500
    assert why(after(deal, lay("8 8 8")), ShowHand()) == "show-in-time"
    assert not after(deal, discard("8")).table.special_hand_counts(2)
    assert not deal.table.special_hand_counts(0)


@pytest.mark.parametrize(("drawn", "made"), [("8", True), ("4", False)])
def test_after_its_last_draw_only_a_hand_that_is_made_could_count(drawn, made):
    deal = after_partner_opens(ZIP_CODE, drawn)
    assert special_hand_could_count(deal.view(2))
    assert not special_hand_could_count(deal.view(0))
    assert special_hand_could_count(after(deal, Draw()).view(2)) is made


def test_a_three_is_held_only_while_a_straight_can_count():
    missed = after(after_partner_opens(STRAIGHT, "K"), Draw())
    assert (ranks(missed.table.threes[0]), len(missed.hands[2])) == ("B3", 14)

    made = after(after_partner_opens(STRAIGHT, "Jk"), Draw())
    assert after(made, ShowHand()).table.ending.special_hand == "straight"
    assert why(made, discard("K")) == "black-threes"
    assert after(made, LayOutThree(), discard("K")).to_act == 3


def test_no_three_is_held_where_no_special_hand_has_a_use_for_it():
    assert after(table(LEAGUE, STRAIGHT), KeepThree()).table.threes[0] == ()
    house = LEAGUE.changed(special_hand_list=LEAGUE.special_hand_list[:1])
    assert ranks(table(house, STRAIGHT).table.threes[0]) == "B3"


def test_a_dream_hand_wins_the_game_whatever_the_totals():
    deal = table(LEAGUE, "K K K K K Q Q Q Q Q 2 2 2", stock=f"2 {FILLER}")
    game = Game(0, deal, Standings(LEAGUE, ((-4000, 8000),))).act(Draw(), ShowHand())
    assert game.standings.totals[0] == 4500 < game.standings.totals[1]
    assert (game.winner, game.act(NextDeal()).why) == (0, "game-over")


def test_an_eighth_card_goes_on_a_canasta_only_to_go_out():
    house = LEAGUE.changed(eighth_card_going_out=True)
    out = after(table(house, "K", ours=[KINGS, QUEENS]), Draw(), lay("K"), discard("4"))
    assert out.scores[0].total == 1000 + 100 + 150 - 30
    assert why(after(table(house, "K 9", ours=[KINGS, QUEENS]), Draw()), lay("K")) == "dead-rank"

"""The flow of Hand and Foot."""

from dataclasses import replace
from random import Random

import pytest

from tests.engine.game.tables import (
    KINGS,
    after,
    claim,
    dealt,
    discard,
    happened,
    lay,
    ranks,
    rules,
    table,
    why,
)
from trainer.engine.game import Answer, Ask, Draw, Happened, Pass, act, new_deal, redeal
from trainer.wording.events import describe_event, explain_refusal

FOOT, WHITNACK = rules("hand-and-foot"), rules("whitnack")
BOOKS = [KINGS, "Q Q Q Q Q 2 2"]
FIVE_BOOKS = [*BOOKS, KINGS, "J J J J J 2 2", "2 2 2 2 2 2 2"]
NAMES = ("You", "Left", "Partner", "Right")


def log(deal):
    return [describe_event(event, deal.table.rules, NAMES) for event in deal.view(1).events]


def test_everyone_is_dealt_a_foot_that_nobody_sees():
    deal = new_deal(FOOT, 1, 2)
    view = deal.view(0)
    assert tuple(map(len, deal.feet)) == view.table.feet == (11,) * 4
    assert len(view.unseen) == 270 - 11 - 1 == view.stock + 7 * 11
    assert redeal(view, Random(0)).feet[0] != deal.feet[0]
    position = view.position
    assert (position.deal, position.minimum, position.foot, position.next_foot) == (3, 120, 11, 11)
    assert not position.partner_in_foot


def test_a_wild_card_or_red_three_that_is_turned_up_goes_back():
    deal = dealt(FOOT, "Jk R3 B3")
    assert ranks(deal.table.pile) == "B3"
    assert happened(deal).count(Happened.RETURNED) == 2
    assert ranks(card for card in deal.stock if not card.is_natural) in ("Jk R3", "R3 Jk")


def test_a_lay_down_that_empties_the_hand_leads_into_the_foot_and_another():
    deal = table(FOOT, "9 9", stock="9 9 4 4", ours=["5 5 5"], foot="8 8 8 R3 6")
    deal = after(deal, Draw(), lay("9 9 9 9"))
    assert (deal.stage, ranks(deal.hands[0]), deal.feet[0]) == ("meld", "8 8 8 6 R3", ())
    assert (log(deal)[-1], deal.view(1).events[-1].cards) == (
        "You took up the foot: five cards.",
        (),
    )
    deal = after(deal, lay("8 8 8"))
    assert why(deal, lay("6")) == "already-laid"
    assert after(deal, discard("R3")).view(2).position.partner_in_foot


@pytest.mark.parametrize(("pile", "hand"), [("9", "8 6"), ("4 9", "4")])
def test_a_claim_leads_into_the_foot_only_if_nothing_is_picked_up(pile, hand):
    deal = table(FOOT, "9 9", pile=pile, ours=["5 5 5"], foot="8 6")
    assert ranks(after(deal, claim("9 9 9")).hands[0]) == hand


def test_discarding_the_last_card_takes_up_the_foot_and_ends_the_turn():
    deal = table(FOOT, "4", stock="K K 5 5", ours=[*BOOKS, "K K K"], foot="8 6")
    deal = after(deal, Draw(), lay("K K"), discard("4"))
    assert (deal.to_act, ranks(deal.hands[0]), ranks(deal.table.pile)) == (1, "8 6", "4")
    assert not deal.view(2).position.partner_in_foot


def test_red_threes_in_the_foot_wait_until_it_is_played_from():
    two = rules("whitnack", 2)
    at_once = table(two, "9", stock="9 9 A 4", ours=["5 5 5"], foot="R3 8 6")
    at_once = after(at_once, Draw(), lay("9 9 9"))
    assert (ranks(at_once.hands[0]), ranks(at_once.table.threes[0])) == ("A 8 6", "R3")

    later = table(two, "4", stock="5 5 J J A 4", ours=["5 5 5"], foot="R3 8 6")
    later = after(later, Draw(), lay("5 5"), discard("4"))
    assert (later.table.threes[0], later.table.played_from_foot[0]) == ((), False)
    assert later.scores[0].total == 25 - 15 - 100
    later = after(later, Draw(), discard("J"))
    assert (ranks(later.hands[0]), later.table.played_from_foot[0]) == ("A 8 6", True)


def test_a_foot_of_one_card_is_kept():
    deal = table(FOOT, "9", stock="9 9 4 4", ours=["5 5 5"], foot="8")
    assert after(deal, Draw(), lay("9 9 9")).to_act == 1


def test_seven_cards_of_the_pile_are_taken_and_the_rest_stay():
    deal = after(table(FOOT, "A A", pile="4 5 6 7 8 R3 10 J A"), claim("A A A"))
    assert (ranks(deal.table.pile), ranks(deal.hands[0])) == ("4 5", "J 10 8 7 6 R3")
    assert log(deal)[-1] == "You picked up the next six cards of it."


@pytest.mark.parametrize(("draw", "stock", "held"), [(2, 4, 3), (3, 4, 4), (3, 1, 2)])
def test_a_draw_is_of_so_many_cards_or_all_that_are_left(draw, stock, held):
    deal = after(table(FOOT.changed(draw=draw), "9", stock="4 " * stock), Draw())
    assert len(deal.hands[0]) == held
    assert (after(deal, discard("4")).stage == "over") == (stock == 1)


def test_partner_is_asked_after_drawing_and_the_answer_binds():
    deal = table(FOOT, "9 9", stock="9 4 5 5", ours=BOOKS)
    assert why(deal, Ask()) == "ask-after-drawing"
    asked = after(deal, Draw(), Ask())
    assert why(after(asked, Answer(False)), lay("9 9 9")) == "partner-said-no"
    assert why(after(asked, Answer(True)), discard("4")) == "partner-said-yes"
    assert after(asked, Answer(True), lay("9 9 9"), discard("4")).table.ending.how == "went-out"


def test_partner_may_be_asked_on_taking_up_the_foot_and_the_sooner_one_answers():
    deal = table(rules("hand-and-foot", 6), "9", stock="9 9 4", ours=BOOKS, foot="8 8 8 4")
    deal = after(deal, Draw())
    assert why(deal, Ask()) == "ask-when-able"
    deal = after(deal, lay("9 9 9"), Ask())
    assert deal.to_act == 2
    assert after(deal, Answer(True), lay("8 8 8"), discard("4")).sides[0].went_out


def test_partner_may_be_asked_after_a_claim_unless_it_left_no_choice():
    deal = table(FOOT, "9 9 8 8 8 4", pile="9", ours=BOOKS)
    assert after(deal, claim("9 9 9"), Ask()).stage == "answer"
    assert why(after(deal, claim("9 9 9", "8 8 8")), Ask()) == "ask-before-melding"


def test_a_table_that_insists_on_the_question_says_when_to_ask():
    deal = table(FOOT.changed(asking_partner="required"), "9 9", stock="9 4 5", ours=BOOKS)
    (said,) = explain_refusal(act(after(deal, Draw()), lay("9 9 9")))
    assert "once you have drawn" in said


def test_every_partner_must_have_played_from_the_foot():
    deal = after(table(rules("whitnack", 6), "9", stock="9 9 4", ours=FIVE_BOOKS), Draw())

    def with_played(*played):
        return replace(deal, table=replace(deal.table, played_from_foot=played))

    assert why(with_played(1, 1, 1, 1, 0, 1), lay("9 9 9")) == "partner-not-in-foot"
    assert after(with_played(1, 0, 1, 0, 1, 0), lay("9 9 9")).sides[0].went_out


def test_a_last_discard_may_be_forbidden():
    house = FOOT.changed(must_discard=False, last_discard_forbidden=True)
    deal = after(table(house, "9 9", stock="9 2 4", ours=BOOKS), Draw())
    assert why(deal, lay("9 9 9")) == "cannot-go-out"
    assert after(deal, lay("9 9 9 2")).table.ending.how == "went-out"


@pytest.mark.parametrize("stock", ["R3 9", "9 R3"])
def test_a_red_three_that_cannot_be_replaced_leaves_a_meld_but_no_discard(stock):
    deal = after(table(WHITNACK, "9 9", stock=stock, ours=["5 5 5"], foot="5 8 6"), Draw())
    assert why(deal, discard("9")) == "discard-barred"
    assert after(deal, Pass()).table.ending.how == "last-three"
    deal = after(deal, lay("9 9 9"), lay("5"))
    assert (ranks(deal.hands[0]), deal.sides[0].went_out) == ("8 6", False)
    assert log(deal)[-1].endswith("no card left to replace a three.")


def test_in_samba_only_the_very_last_card_ends_the_deal_so():
    deal = after(table(rules("samba"), "9s 9h", stock="R3 9d"), Draw())
    assert deal.table.turn.may_discard

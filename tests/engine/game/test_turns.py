import pytest

from tests.engine.game.tables import (
    FILLER,
    KINGS,
    QUEENS,
    after,
    claim,
    discard,
    happened,
    lay,
    ranks,
    rules,
    table,
    why,
)
from trainer.engine.game import (
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    KeepThree,
    Lay,
    LayOutThree,
    Pass,
    ShowHand,
    offered,
    refusal,
)
from trainer.engine.impossibilities import impossibilities
from trainer.engine.play import Group

AMERICAN = rules("american")
SPECIAL = rules("american", special_hands=True)
OPENING = "A A A Jk Jk K K K"


def test_a_turn_is_a_draw_one_lay_down_and_a_discard():
    deal = table(rules(), "A A A 5 5 5 9", pile="8")
    assert why(deal, lay("A A A")) == why(deal, discard("9")) == "out-of-order"
    assert why(deal, Pass()) == "cannot-pass"
    deal = after(deal, Draw())
    assert why(deal, Draw()) == "already-drawn"
    assert why(deal, lay("5 5 5")) == "below-minimum"
    assert why(deal, Lay(())) == "no-cards"
    assert offered(deal.view(0)) == (Lay, Discard)
    assert offered(deal.view(1)) == ()
    assert refusal(deal.view(1), Draw()).why == "not-your-turn"
    deal = after(deal, lay("A A A"))
    assert why(deal, lay("5 5 5")) == "already-laid"
    deal = after(deal, discard("9"))
    assert (deal.to_act, deal.stage, ranks(deal.table.pile)) == (1, "draw", "8 9")


def test_an_empty_group_leaves_no_trace():
    deal = after(table(rules(), "A A A 5"), Draw())
    assert after(deal, Lay((Group(()), *lay("A A A").groups))) == after(deal, lay("A A A"))


def test_red_threes_are_laid_out_and_replaced_when_dealt_or_drawn():
    deal = table(rules(), "R3 K", stock="R3 9 R3 8 4")
    assert (ranks(deal.hands[0]), len(deal.table.threes[0])) == ("K 9", 2)
    deal = after(deal, Draw())
    assert (ranks(deal.hands[0]), len(deal.table.threes[0])) == ("K 9 8", 3)


def test_a_red_three_in_the_pile_is_not_replaced_and_the_rest_is_known():
    deal = after(table(rules(), "A A 5", pile="R3 9s 8h A"), claim("A A A"))
    assert (ranks(deal.hands[0]), ranks(deal.table.threes[0])) == ("9 8 5", "R3")
    assert ranks(deal.stock[::-1]) == FILLER
    deal = after(deal, discard("9"))
    assert ranks(deal.view(3).position.next_holds) == "8"
    assert ranks(deal.view(3).discards(0)) == "9"


def test_whoever_draws_two_takes_a_lone_last_card_as_a_full_draw():
    assert len(after(table(rules(players=2), "K"), Draw()).hands[0]) == 3
    deal = after(table(rules(players=2), "K", stock="9"), Draw())
    assert (len(deal.hands[0]), deal.stage) == (2, "meld")


def test_only_the_drawer_sees_a_drawn_card():
    deal = after(table(rules(), "K"), Draw())
    assert ranks(deal.view(0).events[-1].cards) == "4"
    for view in (deal.view(2), deal.public_view()):
        assert (view.events[-1].cards, view.events[-1].count) == ((), 1)


def test_a_claim_that_leaves_one_card_must_meld_it():
    deal = after(table(rules(), "9 9", pile="K 9", ours=["K K K K K K"]), claim("9 9 9"))
    assert why(deal, discard("K")) == "cannot-go-out"
    assert offered(deal.view(0)) == (Lay,)
    deal = after(deal, lay("K"))
    assert happened(deal)[-2:] == ["canasta", "went-out"]


def test_a_concealed_hand_may_span_the_claim_and_the_lay_down():
    deal = table(rules(), "A A A A A 9 9 9 5", pile="A A")
    deal = after(deal, claim("A A A"), lay("A A A A", "9 9 9"), discard("5"))
    assert deal.table.ending.concealed
    assert deal.scores[0].total == 500 + 100 + 100 + 170 - 30


@pytest.mark.parametrize(
    ("melded", "queens", "concealed"),
    [(False, "Q Q Q", True), (False, "Q", False), (True, "Q Q Q", False)],
)
def test_a_concealed_hand_stands_by_itself_and_is_the_players_first(melded, queens, concealed):
    deal = table(rules(), f"{KINGS} {queens}", ours=["Q Q Q"], melded=(melded, False, True, False))
    assert after(deal, Draw(), lay(KINGS, queens), discard("4")).table.ending.concealed == concealed


def test_a_red_three_is_no_penalty_for_a_player_who_had_no_turn():
    deal = table(rules(), KINGS, then="R3 5", unsorted=(7, 2, 3, 3))
    assert after(deal, Draw(), lay(KINGS), discard("4")).scores[1].total == -35


def test_the_first_opener_draws_four_and_the_second_three():
    for theirs, talon in (((), 4), (["9 9 9"], 3)):
        deal = table(AMERICAN, f"{OPENING} 9", theirs=theirs)
        deal = after(deal, Draw(), lay("A A A Jk Jk", "K K K"), discard("9"))
        assert len(deal.hands[0]) == 1 + talon


@pytest.mark.parametrize(("stock", "talon"), [(10, True), (9, False)])
def test_there_is_no_talon_once_the_turn_card_is_gone(stock, talon):
    deal = table(AMERICAN, f"{OPENING} 9", stock=" ".join(FILLER.split()[:stock]))
    deal = after(deal, Draw(), lay("A A A Jk Jk", "K K K"), discard("9"))
    assert ("talon" in happened(deal)) == talon
    assert ("few-cards" in happened(deal)) != talon
    assert happened(deal).count("turn-card-gone") == 1


def test_an_opener_who_takes_the_pile_has_no_talon_and_keeps_two_cards():
    deal = table(AMERICAN, f"{OPENING} 9 9 8 8", pile="8 9")
    deal = after(deal, claim("A A A Jk Jk", "K K K", "9 9 9"))
    assert deal.view(0).position.opened_this_turn
    assert why(deal, lay("8 8 8")) == "cannot-go-out"
    assert "talon" not in happened(after(deal, discard("8")))


def test_a_three_in_a_talon_waits_for_the_next_turn():
    deal = table(AMERICAN, f"{OPENING} 9", stock=f"4 B3 5 6 8 {FILLER}")
    deal = after(deal, Draw(), lay("A A A Jk Jk", "K K K"), discard("9"))
    for card in ("4", "5", "6"):
        assert not deal.table.threes[0]
        deal = after(deal, Draw(), discard(card))
    assert (ranks(deal.table.threes[0]), len(deal.hands[0])) == ("B3", 5)


def test_a_three_may_be_kept_for_a_straight():
    deal = table(SPECIAL, "A 2 R3 4 5 6 7 8 9 10 J Q K", stock=f"B3 Jk {FILLER}")
    assert (deal.view(0).stage, deal.view(1).stage) == ("three", "draw")
    assert why(deal, Draw()) == "three-first"
    deal = after(deal, KeepThree())
    assert why(deal, ShowHand()) == "show-after-drawing"
    deal = after(deal, Draw(), ShowHand())
    assert len(deal.table.threes[0]) == 1
    assert [score.total for score in deal.scores] == [3000, -55]


def test_a_kept_three_is_laid_out_at_will_or_when_the_side_opens():
    deal = after(table(SPECIAL, f"{OPENING} B3 9"), KeepThree(), Draw())
    assert why(deal, ShowHand()) == "not-special"
    assert ranks(after(deal, discard("9")).hands[0]).count("B3") == 1
    for action in (LayOutThree(), lay("A A A Jk Jk", "K K K")):
        assert happened(after(deal, action))[-2:] == ["three-laid-out", "replaced"]


def test_a_special_hand_needs_the_house_rule():
    deal = after(table(AMERICAN, "A A K K Q Q 9 9 7 7 5 5 4"), Draw())
    assert why(deal, ShowHand()) == "no-special-hands"


def able(rules, **keys):
    return table(rules, "9 9 9", ours=[KINGS, QUEENS], **keys)


def test_a_binding_no_holds_for_the_turn():
    deal = after(able(rules()), Draw(), Ask())
    assert (deal.stage, deal.to_act) == ("answer", 2)
    assert why(deal, discard("4")) == "answer-first"
    deal = after(deal, Answer(False))
    assert why(deal, lay("9 9 9")) == "partner-said-no"
    assert why(deal, Ask()) == "already-asked"
    assert after(deal, discard("4")).view(0).position.partner_says is None


def test_a_binding_yes_obliges_the_player_to_go_out():
    deal = after(table(rules(), "9 9 9 K", ours=[KINGS]), Ask(), Answer(True), Draw())
    assert why(deal, discard("4")) == why(deal, lay("K")) == "partner-said-yes"
    assert after(deal, lay("9 9 9", "K"), discard("4")).table.ending.how == "went-out"


def test_a_yes_that_rests_on_the_pile_obliges_the_player_to_take_it():
    deal = after(table(rules(), "9 9 5", pile="9", ours=[KINGS]), Ask(), Answer(True))
    assert why(deal, Draw()) == "partner-said-yes"
    assert offered(deal.view(0)) == (Claim,)


def test_a_binding_question_needs_a_way_out_and_comes_before_melding():
    assert why(table(rules(), "9 9 5", ours=[KINGS]), Ask()) == "ask-when-able"
    assert why(after(able(rules(), pile="K"), claim("K")), Ask()) == "ask-before-melding"
    assert why(able(rules(players=3)), Ask()) == "no-partner"
    assert why(able(rules()), Answer(True)) == "nobody-asked"


def test_a_way_out_through_the_pile_may_use_sequences():
    house = rules("samba", asking_partner="binding")
    deal = table(house, "9s 9h 4d 5d", pile="6d Jc 9c", ours=[KINGS, QUEENS])
    deal = after(deal, Ask(), Answer(True), claim("9s 9h 9c"), lay("4d 5d 6d"), discard("Jc"))
    assert deal.table.ending.how == "went-out"


def test_a_courteous_answer_binds_nobody():
    asked = after(able(rules("club")), Draw(), Ask())
    assert after(asked, Answer(False), lay("9 9 9"), discard("4")).stage == "over"
    assert after(asked, Answer(True), discard("4")).to_act == 1


def test_the_first_answer_is_no_and_the_second_is_free():
    deal = after(able(rules("parlour", first_answer_is_no=True)), Draw(), Ask())
    assert happened(deal)[-1] == "had-to-say-no"
    assert why(deal, lay("9 9 9")) == "partner-said-no"
    for card in ("4", "5", "6", "8"):
        deal = after(deal, discard(card), Draw())
    assert after(deal, Ask()).stage == "answer"


def test_going_out_may_need_consent_and_a_discard_face_down():
    deal = after(able(AMERICAN), Draw())
    assert why(deal, lay("9 9 9")) == "ask-first"
    assert Lay not in offered(deal.view(0))
    deal = after(deal, Ask(), Answer(True))
    assert after(deal, discard("4")).to_act == 1
    deal = after(deal, lay("9 9 9"), discard("4"))
    assert (deal.stage, deal.view(1).discards(0), deal.table.pile) == ("over", (), ())


def test_the_position_between_melding_black_threes_and_the_last_discard_is_possible():
    deal = after(table(rules(), "3s 3s 3c", ours=[KINGS]), Draw(), lay("3s 3s 3c"))
    assert not impossibilities(deal.view(0).position)

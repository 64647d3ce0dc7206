import pytest

from trainer.content.facts import fact, fact_name, fill_in
from trainer.rulebooks import shipped

BOOKS = shipped()
LEAGUE, FOOT = BOOKS["league"].rules(), BOOKS["hand-and-foot"].rules()


def test_a_game_of_so_many_deals_has_no_minimums_by_score():
    said = fill_in("{deals:deal}: {deal_minimums}. {minimum_in_deal_3}, {minimum_in_deal_9}", FOOT)
    assert said == "four deals: 50, 90, 120 and 150. 120, 150"
    assert (fact(FOOT, "minimum_steps"), fact(FOOT, "later_minimums")) == (1, "")
    assert fact(LEAGUE, "deals") is None


@pytest.mark.parametrize(
    ("options", "usual"),
    [
        ({}, True),
        ({"foot_size": 11}, False),
        ({"mixed_canastas_to_go_out": 1}, False),
        ({"last_discard_forbidden": True}, False),
    ],
)
def test_what_makes_going_out_unusual(options, usual):
    assert fact(BOOKS["classic"].rules().changed(**options), "usual_going_out") is usual


def test_a_special_hand_has_an_award_only_in_the_shape_that_lessons_describe():
    def award(shape):
        own = [{"name": "Quads", "shape": shape, "award": 4000}]
        return fact(LEAGUE.changed(special_hand_list=own), fact_name("award for quads"))

    assert fill_in("{award_for_zip_code}", LEAGUE) == "2,500"
    assert award("4, 4, 4, 2 like wilds") == 4000
    assert award("4, 4, 4, 2") is None
    assert fact(FOOT, "award_for_pairs") is None

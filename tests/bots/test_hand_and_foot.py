from dataclasses import replace

import pytest

from tests.bots.deals import ELEVEN, LONG_STOCK, choice, finish, mid_deal, ours
from tests.engine.game.tables import KINGS, QUEENS, after, claim, discard, rules
from trainer.bots import Level, appraise
from trainer.engine.game import Answer, Ask, Draw, Lay
from trainer.notation.cards import read_cards

DIRTY = "Q Q Q Q Q 2 2"


def with_feet(hand, drawn="", book="hand-and-foot", waiting=(0, 1, 2, 3), **keys):
    """The seats that are `waiting` have a foot of eleven cards."""
    deal = mid_deal(book, hand, stock=f"{drawn} {LONG_STOCK * 2}", **{"pile": "B3", **keys})
    feet = tuple(read_cards(ELEVEN) if seat in waiting else () for seat in range(4))
    played = tuple(not foot for foot in feet)
    table = replace(deal.table, feet=tuple(map(len, feet)), played_from_foot=played)
    deal = replace(deal, feet=feet, table=table)
    return after(deal, Draw()) if drawn else deal


@pytest.mark.parametrize("level", Level)
def test_it_empties_its_hand_and_plays_on_from_the_foot(level):
    deal = with_feet("9 9 2", "5 5", ours=["5 5 2"])
    assert len(finish(deal, level).table.melds[0]) == 2
    assert not finish(deal, level).table.feet[0]


def test_it_spends_a_wild_card_on_a_pair_to_reach_the_foot():
    deal = with_feet("9 9 2", "5 5", ours=["5 5 5"])
    assert after(deal, choice(deal)).table.turn.took_foot


@pytest.mark.parametrize("level", Level)
def test_the_red_three_goes_first(level):
    assert choice(with_feet("R3 B3 9 8", "6 4", ours=["K K K"]), level) == discard("R3")


def test_a_black_three_goes_before_an_odd_card():
    assert choice(with_feet("B3 J 9 8", "6 4", ours=["K K K"])) == discard("B3")


def test_wild_cards_finish_the_dirty_book_and_stay_off_the_clean_one():
    deal = finish(with_feet("2 2 J 9 8", "6 4", ours=["K K K K K", "5 5 5 5 2"]))
    assert ours(deal) == ["K K K K K", "5 5 5 5 2 2 2"]


def test_with_a_clean_book_made_it_gets_the_dirty_one():
    deal = with_feet("2 2 J 9 8", "6 4", waiting=(), ours=[KINGS, "5 5 5 5 5"])
    assert "5 5 5 5 5 2 2" in ours(finish(deal))


@pytest.mark.parametrize("level", Level)
def test_one_lay_down_finishes_a_book_and_starts_the_next(level):
    deal = finish(with_feet("K K K K K 9 8", "6 4", ours=["K K K K K"]), level)
    assert ours(deal) == [KINGS, "K K K"]


def test_three_wild_cards_start_the_wild_book_that_going_out_needs():
    deal = with_feet("2 2 Jk J 9 8", "6 4", "whitnack", ours=["K K K K K"])
    assert ours(finish(deal)) == ["K K K K K", "Jk 2 2"]


def test_a_pair_of_twos_takes_a_two_and_a_thrown_two_is_at_risk():
    deal = with_feet("2 2 J 9 8", book="whitnack", ours=["K K K"], theirs=["9 9 9"], pile="K 4 2")
    assert choice(deal) == claim("2 2 2")
    assert appraise(after(deal, Draw()).view(0), discard("2")).risk > 0


@pytest.mark.parametrize(("under", "takes"), [("K 5 K 5 K 5", True), ("R3 B3 R3 B3 4 B3", False)])
def test_it_weighs_only_the_seven_cards_that_it_would_take(under, takes):
    buried = "R3 R3 B3 B3 " if takes else "K K 5 5 " * 2
    deal = with_feet("9 9 J 8 6", ours=["K K K", "5 5 5"], pile=f"{buried} {under} 9")
    assert choice(deal) == (claim("9 9 9") if takes else Draw())


@pytest.mark.parametrize(("waiting", "out"), [((1, 3), True), ((2,), False)])
def test_it_goes_out_while_their_feet_wait_and_not_while_partners_does(waiting, out):
    keys = {"ours": [KINGS, DIRTY, "5 5 5"], "theirs": ["9 9 9", "8 8 8"], "waiting": waiting}
    deal = with_feet("5", "5 6", **keys)
    deal = replace(deal, hands=(deal.hands[0], *[read_cards("4 7 10")] * 3))
    assert bool(finish(deal).table.ending) is out


def test_a_player_who_is_keen_to_go_out_asks_a_partner_whose_foot_waits():
    deal = with_feet("5", "5 6", waiting=(2,), ours=[KINGS, DIRTY, "5 5 5"], theirs=["9 9 9"])
    deal = replace(deal, hands=(deal.hands[0], *[read_cards("4 7")] * 3))
    assert choice(deal, Level.CLUB) == Ask()
    assert choice(after(deal, Ask()), Level.CLUB) == Answer(False)


def test_where_the_last_discard_is_forbidden_it_goes_out_without_one():
    house = rules("hand-and-foot", must_discard=False, last_discard_forbidden=True)
    deal = with_feet("5", "5 5", house, (1, 3), ours=[KINGS, DIRTY, "5 5 5"])
    deal = replace(deal, hands=(*deal.hands[:2], read_cards("4"), deal.hands[3]))
    assert isinstance(choice(deal), Lay)
    assert after(deal, choice(deal)).table.ending


def test_where_books_grow_an_odd_card_joins_one():
    house = rules("hand-and-foot", closed_canastas=False)
    assert ours(finish(with_feet("Q 9 8", "6 4", house, ours=[QUEENS]))) == [f"{QUEENS} Q"]

from math import comb

import pytest

from trainer.analysis.odds import canasta_odds, opening_odds
from trainer.rulebooks import shipped

CLUB = shipped()["club"].rules()


@pytest.mark.parametrize(
    ("minimum", "dealt", "after_a_draw"),
    [(50, 0.627, 0.705), (90, 0.316, 0.403), (120, 0.120, 0.181)],
)
def test_the_chance_that_a_club_hand_can_open(minimum, dealt, after_a_draw):
    assert round(opening_odds(CLUB, minimum), 3) == dealt
    assert round(opening_odds(CLUB, minimum, 12), 3) == after_a_draw


@pytest.mark.parametrize(
    ("cards", "mixed", "natural", "seven"), [(11, 478, 86_789, 758_903), (12, 224, 37_763, 319_197)]
)
def test_the_odds_against_a_dealt_canasta(cards, mixed, natural, seven):
    odds = canasta_odds(CLUB, cards)
    assert round(1 / odds.only_mixed) == mixed
    assert round(1 / odds.natural) == natural
    assert round(1 / odds.seven_of_a_rank) == seven


def test_seven_wilds_are_no_canasta_without_wild_melds():
    odds = canasta_odds(shipped()["classic"].rules())
    assert odds.natural == odds.seven_of_a_rank


def test_no_minimum_still_needs_a_meld():
    melds = 11 * (comb(8, 3) + comb(8, 2) * 12)
    assert opening_odds(CLUB, 0, 3) == melds / comb(104, 3)


@pytest.mark.parametrize(
    ("book", "melds", "pack"),
    [
        ("league", 11 * comb(8, 3), 100),
        ("hand-and-foot", 11 * (comb(20, 3) + comb(20, 2) * 30), 270),
        ("whitnack", 11 * (comb(20, 3) + comb(20, 2) * 30) + comb(30, 3), 260),
    ],
)
def test_three_cards_that_could_open_at_the_clubs_tables(book, melds, pack):
    assert opening_odds(shipped()[book].rules(), 0, 3) == melds / comb(pack, 3)


def test_seven_cards_that_are_a_book():
    odds = canasta_odds(shipped()["hand-and-foot"].rules(), 7)
    dirty = 11 * sum(comb(20, 7 - wilds) * comb(30, wilds) for wilds in (1, 2, 3))
    assert odds.natural == 11 * comb(20, 7) / comb(270, 7)
    assert odds.only_mixed == dirty / comb(270, 7)

import pytest

from tests.engine.game.tables import dealt, happened, ranks, rules
from trainer.engine.game import new_deal
from trainer.engine.game.start import seating
from trainer.notation.cards import write_cards


def test_a_seed_always_deals_the_same_cards():
    # Stored games are a seed and actions, so these cards must never change.
    deal = new_deal(rules(), 1)
    assert (deal.table.dealer, write_cards(deal.hands[deal.table.dealer])) == (
        0,
        "Ah Kh Qh 10s 9c 9s 7s 7s 6d 5d 2c",
    )
    assert new_deal(rules(), "1").hands == deal.hands != new_deal(rules(), 2).hands


@pytest.mark.parametrize(
    ("book", "players", "counts", "sides"),
    [
        ("classic", 2, [15] * 2, 2),
        ("classic", 3, [13] * 3, 3),
        ("laws-1950", 5, [11] * 4, 2),
        ("club", 6, [11] * 6, 2),
        ("three-pack", 6, [13] * 6, 3),
        ("samba", 4, [15] * 4, 2),
    ],
)
def test_each_seat_is_dealt_its_cards(book, players, counts, sides):
    deal = new_deal(rules(book, players), 0)
    assert list(map(len, deal.hands)) == counts
    assert len(deal.table.melds) == sides


def test_the_deal_moves_left_and_the_dealers_left_plays_first():
    deals = [new_deal(rules(), 3, number) for number in range(5)]
    first = deals[0].table.dealer
    assert [deal.table.dealer for deal in deals] == [(first + n) % 4 for n in range(5)]
    assert all(deal.to_act == (deal.table.dealer + 1) % 4 for deal in deals)


def test_the_team_of_three_sits_out_in_turn():
    five = rules("laws-1950", 5)
    out = [new_deal(five, 0, number).table.sitting_out for number in range(7)]
    assert out == [(4,), (0,), (2,), (4,), (0,), (2,), (4,)]
    assert all([p % 2 for p in seating(five, number)] == [0, 1, 0, 1] for number in range(7))


def test_one_of_each_team_may_sit_out():
    six = rules("jaques", 6, six_players="two-teams-sitting-out")
    assert [new_deal(six, 0, n).table.sitting_out for n in range(3)] == [(4, 5), (0, 1), (2, 3)]


@pytest.mark.parametrize(
    ("book", "stock", "pile"),
    [
        ("classic", "9", "9"),
        ("classic", "2 R3 Jk 9", "2 R3 Jk 9"),
        ("classic", "B3 9", "B3"),
        ("jaques", "B3 B3 9", "B3 B3 9"),
        ("jaques", "2 9", "2 9"),
        ("parlour", "2 9", "2"),
        ("american", "9", ""),
    ],
)
def test_the_upcard_is_covered_as_the_rulebook_says(book, stock, pile):
    assert ranks(dealt(rules(book), stock).table.pile) == pile


def test_a_wild_covering_card_sends_both_back_into_the_stock():
    deal = dealt(rules("club"), "B3 Jk")
    assert happened(deal)[5:9] == ["upcard", "covered", "reshuffled", "upcard"]
    assert deal.table.pile[-1].is_natural
    assert len(deal.stock) + len(deal.table.pile) == 16

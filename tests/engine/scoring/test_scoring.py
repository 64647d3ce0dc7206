from dataclasses import fields, replace

import pytest

from tests.support import cases
from trainer.engine.rules.special_hands import SpecialHand, special_hand
from trainer.engine.scoring import (
    Entry,
    Side,
    Tally,
    entries,
    score,
    score_deal,
    score_side,
    tally_impossibilities,
    tally_of,
)
from trainer.formats.sides import side_from
from trainer.notation.cards import read_cards, read_melds
from trainer.rulebooks import shipped

KINGS, QUEENS = "K K K K K K K", "Q Q Q Q Q 2 2"


def rules(book="classic", players=None, **options):
    return shipped()[book].rules(players).changed(**options)


def items(book, **keys):
    side = side_from({"rules": book, **keys}, shipped())
    return {item.kind.value: item.points for item in score_side(side).items}


@pytest.mark.parametrize("case", cases("score"), ids=lambda case: case["name"])
def test_the_published_cases(case):
    side = side_from(case["side"], shipped())
    assert score_side(side).total == case["total"]
    assert not tally_impossibilities(side.rules, [tally_of(side)])


def test_a_tally_has_one_field_for_each_entry():
    assert sorted([field.name for field in fields(Tally)]) == sorted(Entry)


@pytest.mark.parametrize(
    ("book", "meld", "kind", "bonus"),
    [
        ("classic", "A A A A A A A A", "natural_canastas", 500),
        ("laws-1950", "K K K K K K K 2 2 2 Jk", "mixed_canastas", 300),
        ("club", "2 2 2 2 2 2 2", "wild_canastas", 500),
        ("samba", "4h 5h 6h 7h 8h 9h 10h", "sambas", 1500),
        ("bolivia", "2 2 2 2 2 2 2", "wild_canastas", 2500),
        ("american", "7 7 7 7 7 7 7", "aces_or_sevens_canastas", 2500),
        ("american", "A A A A A 2 2", "mixed_canastas", 300),
        ("american", "2 2 2 2 2 2 Jk", "wild_canastas", 2000),
        ("american", "2 2 2 Jk Jk Jk Jk", "all_jokers_canastas", 2500),
        ("american", "2 2 2 2 2 2 2", "no_joker_canastas", 3000),
    ],
)
def test_each_canasta_earns_one_bonus(book, meld, kind, bonus):
    found = items(book, ours=[meld])
    del found["melded_points"]
    assert found == {kind: bonus}


@pytest.mark.parametrize(
    ("book", "ours", "count", "points"),
    [
        ("classic", ["K K K"], 3, 300),
        ("classic", ["K K K"], 4, 800),
        ("classic", [], 1, -100),
        ("parlour", [], 1, 100),
        ("three-pack", ["K K K"], 4, 400),
        ("three-pack", ["K K K"], 6, 1200),
        ("samba", [KINGS], 6, -1000),
        ("samba", [KINGS, QUEENS], 4, 400),
        ("samba", [KINGS, QUEENS], 6, 1000),
        ("american", ["K K K"], 4, -1000),
        ("american", [KINGS], 3, 0),
        ("american", [KINGS, QUEENS], 2, 300),
    ],
)
def test_red_threes_count_for_or_against(book, ours, count, points):
    assert items(book, ours=ours, threes="R3 " * count)["red_threes"] == points


def test_american_penalties_stand_however_many_canastas_there_are():
    found = items(
        "american",
        ours=[KINGS, QUEENS, "7 7 7", "A A A", "2 2 Jk"],
        hands=["7 7 7 A A A R3 B3", "A A 7"],
    )
    assert found["unfinished_aces_or_sevens"] == -5000
    assert found["unfinished_wild_melds"] == -2000
    assert found["held_aces_or_sevens"] == -3000
    assert found["held_points"] + found["held_red_threes"] == -(15 + 60 + 5 + 5 + 45)


def test_a_red_three_costs_nothing_to_a_player_who_had_no_turn():
    assert items("classic", hands=["R3 R3 K"], excused_threes=1)["held_red_threes"] == -500
    assert items("american", hands=["R3 K"], excused_threes=1)["held_red_threes"] == -5


def test_a_held_red_three_changes_sides_in_the_parlour():
    ours, theirs = Tally(held_red_threes=1), Tally(red_threes=3)
    assert [s.total for s in score_deal(rules("parlour"), [ours, theirs])] == [0, 800]
    assert [s.total for s in score_deal(rules(), [ours, theirs])] == [-500, -300]


def test_a_concealed_hand_earns_nothing_more_where_there_is_no_such_bonus():
    out = {"ours": [KINGS], "went_out": True, "concealed": True}
    assert items("classic", **out)["concealed"] == 100
    assert "concealed" not in items("parlour", **out)


def test_point_penalties_count_only_where_the_table_uses_them():
    tally = Tally(
        irregular_draws=2,
        draws_out_of_turn=1,
        draws_out_of_turn_kept=1,
        melds_in_opponents_turn=1,
        melds_in_partners_turn=1,
        piles_taken_illegally=1,
    )
    points = [item.points for item in score(rules(point_penalties=True), tally).items]
    assert points == [-100, -100, -100, -100, -200, -200]
    assert score(rules(), tally).total == 0


@pytest.mark.parametrize(
    ("hand", "kind", "award"),
    [
        ("A 2 B3 4 5 6 7 8 9 10 J Q K Jk", "straight", 3000),
        ("A A K K Q Q 9 9 7 7 5 5 4 4", "pairs", 2500),
        ("A A 2 2 Q Q 9 9 7 7 5 5 4 4", "wild-pairs", 2000),
        ("A A A A K K K K 9 9 9 4 4 4", "garbage", 2000),
    ],
)
def test_a_special_hand_scores_only_its_award(hand, kind, award):
    cards = read_cards(hand)
    assert special_hand(cards) == kind
    side = Side(rules("american", special_hands=True), (), read_cards("R3"), (cards, cards[:3]))
    assert score_side(replace(side, special_hand=SpecialHand(kind))).total == award


@pytest.mark.parametrize(
    "hand",
    [
        "A 2 2 4 5 6 7 8 9 10 J Q K Jk",
        "A 2 R3 4 5 6 7 8 9 10 J Q K K",
        "A A 2 2 Q Q 9 9 8 8 5 5 4 4",
        "A A K K Q Q 9 9 7 7 5 5 B3 B3",
        "A A A A Q Q 9 9 7 7 5 5 4 4",
        "A A A A K K K K 9 9 9 2 2 2",
        "A A K K Q Q 9 9 7 7 5 5",
    ],
)
def test_a_near_miss_is_no_special_hand(hand):
    assert special_hand(read_cards(hand)) is None


def test_a_house_sets_its_own_bonuses():
    house = rules("american", special_hands=True, garbage_hand_bonus=3000, samba_bonus=700)
    assert score(house, Tally(special_hand=SpecialHand.GARBAGE)).total == 3000
    run = read_melds(["4h 5h 6h 7h 8h 9h 10h"])
    assert score_side(Side(house.changed(sequences=True), run)).total == 750


def test_the_pad_is_told_which_entries_apply():
    common = {"natural_canastas", "mixed_canastas", "red_threes", "went_out"}
    common |= {"melded_points", "held_points", "held_red_threes"}
    assert entries(rules()).keys() - common == {"concealed"}
    assert entries(rules("parlour")).keys() == common
    more = {"concealed", "sambas", "wild_canastas", "held_black_threes"}
    assert entries(rules("bolivia")).keys() - common == more
    assert entries(rules("samba"))[Entry.RED_THREES] == 6
    assert Entry.MELDS_IN_PARTNERS_TURN not in entries(rules(players=2, point_penalties=True))


@pytest.mark.parametrize(
    ("book", "tallies", "how"),
    [
        ("classic", [Tally(red_threes=5)], "out-of-range"),
        ("classic", [Tally(held_points=-5)], "out-of-range"),
        ("classic", [Tally(red_threes=3), Tally(held_red_threes=2)], "too-many-threes"),
        ("classic", [Tally(held_points=12)], "odd-points"),
        ("classic", [Tally(natural_canastas=1)], "too-few-points"),
        ("classic", [Tally(went_out=True)], "out-needs-canastas"),
        ("classic", [Tally(concealed=True)], "concealed-but-not-out"),
        ("classic", [Tally(None, 1, melded_points=70, went_out=True)] * 2, "two-sides-out"),
        ("parlour", [Tally(None, 0, 1, melded_points=70, went_out=True)], "out-needs-naturals"),
        ("bolivia", [Tally(None, 2, melded_points=140, went_out=True)], "out-needs-sambas"),
        ("american", [Tally(special_hand=SpecialHand.PAIRS)], "no-special-hands"),
    ],
)
def test_an_impossible_tally_is_found(book, tallies, how):
    assert [found.how for found in tally_impossibilities(rules(book), tallies)] == [how]


def test_a_canasta_can_turn_mixed_even_where_a_short_meld_takes_no_wilds():
    side = Side(rules("laws-1950", max_wilds=0), read_melds([f"{KINGS} 2"]))
    assert score_side(side).total == 390

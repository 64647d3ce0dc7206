import pytest

from trainer.engine.rules.special_hands import SpecialHand
from trainer.engine.scoring import (
    Entry,
    Standings,
    Tally,
    entries,
    score,
    tally_impossibilities,
)
from trainer.formats.sides import side_from
from trainer.rulebooks import shipped
from trainer.wording.scores import (
    describe_item,
    describe_settlement,
    describe_standings,
    explain_impossible_score,
    how_it_ended,
    label,
    sum_up,
)

CLASSIC, AMERICAN, LAWS = (shipped()[book].rules() for book in ("classic", "american", "laws-1950"))
NAMES = ("us", "them")


def lines(rules, **counts):
    return [describe_item(item) for item in score(rules, Tally(**counts)).items]


def test_items_show_their_arithmetic():
    assert lines(CLASSIC, natural_canastas=2, red_threes=4, held_points=25) == [
        "Two natural canastas, 2 × 500",
        "Four red threes laid out, 800 together",
        "Cards left in hand",
    ]
    assert sum_up(score(CLASSIC, Tally(None, 2, held_points=25))) == "1,000 − 25 = 975"


def test_an_item_that_counts_against_the_side_says_why():
    assert lines(CLASSIC, red_threes=2) == [
        "Two red threes laid out, 2 × 100, counted against a side that never melded"
    ]
    assert lines(AMERICAN, melded_points=130) == [
        "Cards melded, counted against a side with no canasta"
    ]


def test_every_entry_has_its_own_label_and_line():
    house = AMERICAN.changed(
        special_hands=True,
        sequences=True,
        point_penalties=True,
        concealed_bonus=100,
        held_black_three_penalty=100,
        sevens_bonus=5000,
        exact_cut_bonus=100,
        unfinished_all_jokers_penalty=2500,
    )
    assert list(entries(house)) == list(Entry)
    assert len({label(entry) for entry in Entry}) == len(Entry)
    assert len(set(lines(house, **dict.fromkeys(list(Entry)[1:], 1)))) == len(Entry) - 1
    assert lines(house, special_hand=SpecialHand.STRAIGHT) == ["Special hand: a straight"]


def test_the_standings_name_the_next_minimums_or_the_winner():
    game = Standings(LAWS, ((1600, -50),))
    assert describe_standings(game, NAMES) == (
        "To open in the next deal: 90 for us and no minimum for them."
    )
    assert describe_settlement(game, NAMES) == ""
    assert describe_standings(game.after((3400, 5050)), NAMES).startswith("The leaders are level")
    game = game.after((3430, 3100))
    assert describe_standings(game, NAMES) == "The game goes to us, by 5,030 to 3,050."
    assert describe_settlement(game, NAMES) == (
        "In hundreds, 5,030 counts as 50 and 3,050 counts as 31. That is 19 from them to us."
    )


def test_an_impossible_tally_is_explained():
    found = tally_impossibilities(
        CLASSIC, [Tally(red_threes=3, went_out=True), Tally(red_threes=2)]
    )
    assert [explain_impossible_score(each, CLASSIC) for each in found] == [
        "Going out takes one canasta, and this side has none.",
        "That makes five red threes in all, but the packs hold only four.",
    ]


@pytest.mark.parametrize(
    ("book", "said"), [("classic", True), ("hand-and-foot", False), ("whitnack", False)]
)
def test_an_excuse_for_a_red_three_is_given_only_where_the_rules_take_it(book, said):
    side = side_from({"rules": book, "hands": ["R3 K"], "excused_threes": 1}, shipped())
    assert ("no turn in which to lay out" in how_it_ended(side)) is said

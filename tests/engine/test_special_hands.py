import pytest

from trainer.engine.hand_shapes import SpecialHandRule, read_shapes
from trainer.engine.rules.special_hands import best_special_hand, nearest_special_hands
from trainer.notation.cards import read_cards
from trainer.rulebooks import shipped

LEAGUE = shipped()["league"].rules()


@pytest.mark.parametrize(
    ("hand", "name", "award"),
    [
        ("K K Q Q J J 9 9 8 8 6 6 4 4", "pairs", 2500),
        ("A A 7 7 Jk Jk 9 9 8 8 6 6 4 4", "wild-pairs", 2000),
        ("A A 7 7 Jk Jk 2 2 8 8 6 6 4 4", "miami-pairs", 2500),
        ("K K Q Q 9 9 9 8 8 8 4 4 4 4", "zip-code", 2500),
        ("K K Q Q 2 2 2 8 8 8 4 4 4 4", "zip-code", 2500),
        ("A K Q J 10 9 8 7 6 5 4 R3 2 Jk", "straight", 3000),
        ("K K K K Q Q Q Q 9 9 9 4 4 4", "garbage", 3000),
        ("K K K K K Q Q Q Q 9 9 9 Jk Jk", "blast-off", 3000),
        ("K K K Q Q Q 9 9 9 4 4 4 2 2", "triples", 3500),
        ("K K K K Q Q Q Q 9 9 9 9 Jk Jk", "quads", 3500),
        ("K K K K K Q Q Q Q Q 2 2 2 2", "dream-hand", 8500),
        ("K K K K K Q Q Q Q 2 2 Jk Jk Jk", "dream-hand", 8500),
        ("K K K K K Q Q Q Q 2 2 2 2 2", "dream-hand", 8500),
    ],
)
def test_each_league_hand(hand, name, award):
    found = best_special_hand(LEAGUE, read_cards(hand))
    assert (found.id, found.award, found.wins_game) == (name, award, name == "dream-hand")


@pytest.mark.parametrize(
    "hand",
    [
        "K K K K J J 9 9 8 8 6 6 4 4",
        "K K 7 7 2 2 9 9 8 8 6 6 4 4",
        "A A 7 7 Jk 2 9 9 8 8 6 6 4 4",
        "Jk Jk 2 2 9 9 9 8 8 8 4 4 4 4",
        "K K Q Q J J 9 9 8 8 6 6 B3 B3",
        "K K K K Q Q Q Q 9 9 9 2 2 2",
        "K K K K K Q Q Q Q Q 2 2 2 Jk",
        "K K Q Q J J 9 9 8 8 6 6 4",
    ],
)
def test_near_misses_are_nothing(hand):
    assert best_special_hand(LEAGUE, read_cards(hand)) is None


def test_the_nearest_hand_says_what_it_lacks():
    near = nearest_special_hands(LEAGUE, read_cards("K K K K Q Q Q 9 9 9 4 4 4 5"))[0]
    lacking = [group for group in near.groups if group.held < group.size]
    assert (near.rule.id, near.missing, len(lacking), lacking[0].size) == ("garbage", 1, 1, 4)


def test_a_hand_of_two_kinds_earns_the_higher_award():
    cheap, dear = (
        SpecialHandRule(name=name, shape="7, 7", award=award)
        for name, award in (("Sevens", 100), ("Grandma’s Wall!", 900))
    )
    rules = LEAGUE.changed(special_hand_list=(cheap, dear))
    assert best_special_hand(rules, read_cards("Kx7 Qx7")).id == "grandmas-wall"


@pytest.mark.parametrize(
    "typed", ["4 4 3 3", "4-4-3-3", "4+4+3+3", "4, 4, 3 and 3.", "4 cards, 4, 3, 3"]
)
def test_a_shape_as_people_type_it(typed):
    assert read_shapes(typed) == read_shapes("4, 4, 3, 3")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4, 4, 3", "these come to 11"),
        ("", "these come to 0"),
        ("4, 4, 3, 3 elephants", "“3 elephants” is not a group"),
        ("4 aces, 4 aces, 3, 3", "different rank"),
        ("4 wilds, 4 twos, 3, 3", "different rank"),
    ],
)
def test_a_shape_that_cannot_be_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_shapes(typed)

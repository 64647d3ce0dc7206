import os
from dataclasses import replace
from functools import partial
from itertools import combinations
from operator import ne

import pytest
from hypothesis import assume, find, given

from tests.support.examples import examples
from tests.support.strategies import house_rules, option_values
from trainer.analysis.compare.differences import (
    NO_HAND_SHOWS,
    PlayExample,
    difference,
    differences,
    no_hand_shows,
)
from trainer.analysis.compare.examples.plays import TRIALS
from trainer.analysis.compare.examples.sides import ENDINGS
from trainer.engine.impossibilities import impossibilities
from trainer.engine.judge import judge
from trainer.engine.rulebook import OPTIONS
from trainer.engine.scoring import score_side, side_impossibilities
from trainer.rulebooks import shipped
from trainer.wording import differences as words

TABLES = {book.id: book.rules(4) for book in shipped().values()}
CLASSIC = TABLES["classic"]
EVERY_PAIR = list(combinations(TABLES, 2))
# A quarter of them meets every rulebook, and the sweep takes them all.
PAIRS = EVERY_PAIR if os.environ.get("CANASTA_SWEEP") else EVERY_PAIR[::4]


def check(found, a, b):
    """Puts the example to the engine afresh."""
    example, option = found.example, found.option
    places = example.positions if isinstance(example, PlayExample) else example.sides
    for side, (place, rules) in enumerate(zip(places, (a, b), strict=True)):
        assert getattr(place.rules, option) == getattr(rules, option)
        assert (place.rules is rules) == (found.played_at in (None, side))
    if isinstance(example, PlayExample):
        assert replace(places[1], rules=places[0].rules) == places[0]
        assert not any(map(impossibilities, places))
        here, there = (judge(place, example.play) for place in places)
        assert here.legal or there.legal
        assert replace(there.after, rules=here.after.rules) != here.after
        assert words.setting(example)
    else:
        assert not any(map(side_impossibilities, places))
        assert len({score_side(place).total for place in places}) == 2
        assert words.ending(example)
    assert len(set(words.outcomes(example))) == 2


def test_every_option_has_examples_or_is_one_that_no_hand_shows():
    named = [*TRIALS, *ENDINGS, *NO_HAND_SHOWS]
    assert len(set(named)) == len(named) and set(named) <= set(OPTIONS)
    # One that borrows the others' trials must find an example among them.
    for option in set(OPTIONS) - set(named):
        classic = shipped()["classic"].rules()
        other = find(option_values(option), partial(ne, getattr(classic, option)))
        assert difference(classic, classic.changed(**{option: other}), option).example


@pytest.mark.slow
@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_each_difference_between_shipped_rulebooks_has_a_true_example(first, second):
    a, b = TABLES[first], TABLES[second]
    assert differences(a, b)
    for found in differences(a, b):
        if not no_hand_shows(a, b, found.option) and not found.in_name_only:
            check(found, a, b)


@pytest.mark.parametrize(
    "changes",
    [
        *({"max_wilds": limit} for limit in (0, 1, 2, 4, 5, 6, None)),
        *({"minimums": {0: least}} for least in (0, 45, 55, 133, 500)),
        {"minimums": {0: 50, 1500: 90, 3000: 120, 4200: 125}},
        {"minimum_below_zero": 16},
        {"canastas_to_go_out": 5, "natural_canastas_to_go_out": 1},
        {"three_bonus": 105, "three_bonus_totals": {3: 1000}},
        {"rule_of_five": True, "closed_canastas": True, "special_hands": True},
        {"natural_canasta_bonus": 0, "mixed_canasta_bonus": 5},
    ],
    ids=str,
)
def test_examples_hold_for_house_values(changes):
    house = CLASSIC.changed(**changes)
    assert {found.option for found in differences(CLASSIC, house)} == set(changes)
    for found in differences(CLASSIC, house):
        check(found, CLASSIC, house)


@pytest.mark.parametrize(
    ("book", "option", "value"),
    [
        ("american", "canasta_waives_minimum", "natural-or-wild"),
        ("american", "minimums_by_deal", (125, 155, 180)),
        ("american", "special_hands", True),
        ("league", "special_hand_list", ()),
        ("league", "special_hands_after_partner_opens", False),
        ("league", "eighth_card_going_out", True),
        ("league", "unfinished_all_jokers_penalty", 2500),
        ("league", "held_red_three_penalty", 100),
        ("league", "wild_meld_is_pure", True),
        ("league", "mixed_canasta_in_opening", True),
        ("league", "talon_spares_a_card", False),
        ("league", "pair_counts", False),
        ("league", "discard_must_be_left", False),
        ("league", "unfinished_melds_bar_going_out", False),
        ("samba", "top_card_onto_sequence", True),
        ("samba", "several_sets", True),
        ("samba", "wild_share", "half-the-naturals"),
        ("classic", "pile_freezes", False),
        ("hand-and-foot", "foot_size", 0),
        ("hand-and-foot", "red_threes_laid_out", True),
        ("hand-and-foot", "black_threes_melded", True),
        ("hand-and-foot", "minimums_by_deal", (50, 90, 120, 150, 180)),
        ("hand-and-foot", "canastas_to_go_out", 9),
        ("hand-and-foot", "mixed_canastas_to_go_out", 0),
        ("hand-and-foot", "pile_cards_taken", 3),
        ("hand-and-foot", "smallest_pile", 7),
        ("hand-and-foot", "natural_pair_always", False),
        ("hand-and-foot", "closed_canastas", False),
        ("hand-and-foot", "sevens_bonus", 1500),
        ("hand-and-foot", "eights_and_nines_count_five", True),
        ("whitnack", "wild_pair_takes_pile", False),
        ("whitnack", "wild_canastas_to_go_out", 0),
        ("whitnack", "partner_must_be_in_foot", False),
        ("whitnack", "last_discard_forbidden", True),
    ],
    ids=str,
)
def test_what_clubs_vary_has_an_example_at_their_own_table(book, option, value):
    usual = TABLES[book]
    house = usual.changed(**{option: value})
    (found,) = (each for each in differences(usual, house) if each.option == option)
    check(found, usual, house)


def test_where_both_tables_allow_the_play_the_example_says_what_it_does():
    found = difference(CLASSIC, TABLES["hand-and-foot"], "pile_cards_taken")
    assert words.outcomes(found.example) == [
        "Allowed. You take the whole pile, all ten cards.",
        "Allowed. You take seven cards, and leave three in the pile.",
    ]


@pytest.mark.slow
@examples(8)
@given(house_rules(players=4), house_rules(players=4))
def test_any_example_between_house_rules_is_true(a, b):
    shown = [found for found in differences(a, b) if found.example]
    assume(shown)
    for found in shown:
        check(found, a, b)


def test_a_table_does_not_differ_from_itself():
    assert differences(CLASSIC, CLASSIC.changed()) == ()


def test_an_option_without_bearing_is_no_difference():
    assert differences(CLASSIC, CLASSIC.changed(samba_bonus=1)) == ()


def test_a_limit_of_two_wilds_is_the_same_as_never_outnumbering():
    assert "wild_share" not in {d.option for d in differences(TABLES["club"], TABLES["samba"])}


def test_a_minimum_that_any_meld_reaches_differs_in_name_only():
    found = difference(CLASSIC, TABLES["club"], "minimum_below_zero")
    assert found.in_name_only and not found.example
    assert "worth 15" in words.note(found, ["Classic", "Club"])


def test_where_no_hand_goes_out_at_both_tables_the_example_says_so():
    found = difference(CLASSIC, TABLES["bolivia"], "going_out_bonus")
    names = words.table_names(found, ["Classic", "Bolivia"])
    assert names == ["Classic", "Classic, with this rule as in Bolivia"]
    assert [score.total for score in found.example.scores] == [670, 770]

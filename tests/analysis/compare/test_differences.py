from dataclasses import replace
from functools import partial
from itertools import combinations
from operator import ne

import pytest
from hypothesis import assume, find, given

from tests.support.examples import examples
from tests.support.strategies import house_rules, option_values
from trainer.analysis.compare.differences import NO_HAND_SHOWS, PlayExample, difference, differences
from trainer.analysis.compare.examples.plays import TRIALS
from trainer.analysis.compare.examples.sides import ENDINGS
from trainer.engine.judge import judge
from trainer.engine.possible import impossibilities
from trainer.engine.rulebook import OPTIONS
from trainer.engine.scoring import score_side, side_impossibilities
from trainer.rulebooks import shipped
from trainer.wording import differences as words

TABLES = {book.id: book.rules(4) for book in shipped().values()}
CLASSIC = TABLES["classic"]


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
        assert {judge(place, example.play).legal for place in places} == {True, False}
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
@pytest.mark.parametrize(("first", "second"), list(combinations(TABLES, 2)))
def test_each_difference_between_shipped_rulebooks_has_a_true_example(first, second):
    a, b = TABLES[first], TABLES[second]
    assert differences(a, b)
    for found in differences(a, b):
        if found.option not in NO_HAND_SHOWS and not found.in_name_only:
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


@pytest.mark.slow
@examples(15)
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

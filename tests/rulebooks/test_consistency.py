import pytest

from trainer.rulebooks import shipped
from trainer.rulebooks.consistency import answered
from trainer.rulebooks.house import Clause, House


def after(base, *answers):
    house = House(shipped()[base])
    for clause, value in answers:
        house = answered(house, {Clause(clause) if isinstance(clause, str) else clause: value})
    return house


@pytest.mark.parametrize(
    ("base", "option", "value", "follows"),
    [
        ("hand-and-foot", "mixed_canastas_to_go_out", 3, {"canastas_to_go_out": 4}),
        ("hand-and-foot", "natural_and_wild_take_pile", True, {"natural_pair_always": False}),
        ("hand-and-foot", "last_discard_forbidden", True, {"must_discard": False}),
        ("hand-and-foot", "black_threes_laid_out", True, {"red_threes_laid_out": True}),
        (
            "whitnack",
            "wild_melds",
            "never",
            {"wild_canastas_to_go_out": 0, "canastas_to_go_out": 4, "wild_pair_takes_pile": False},
        ),
        ("league", "opener_keeps_two", False, {"talon_spares_a_card": False}),
        ("bolivia", "sequences", False, {"sambas_to_go_out": 0}),
    ],
)
def test_an_answer_stands_and_only_what_depends_on_it_follows(base, option, value, follows):
    house = after(base, (option, value))
    assert not house.clashes()
    assert {c.option: house.value(c) for c in house.differences()} == {option: value, **follows}


def test_a_choice_between_two_real_rules_is_left_to_the_organiser():
    house = after("classic", ("special_hands", True))
    assert [clash.how for clash in house.clashes()] == ["special-hand-size"]
    assert house.differences() == [Clause("special_hands")]


@pytest.mark.parametrize(("typed", "packs"), [("8", [3, 4, 8, 8]), ("3", [3, 3, 3, 7])])
def test_a_bigger_table_never_has_fewer_packs(typed, packs):
    book = after("hand-and-foot", (Clause("packs", 4), typed)).book
    assert [book.rules(n).packs for n in book.players] == packs


def test_packs_are_added_only_where_the_deal_needs_them():
    house = after("laws-1950", ("foot_size", 11))
    assert not house.clashes()
    assert [house.book.rules(n).packs for n in (4, 6)] == [2, 3]

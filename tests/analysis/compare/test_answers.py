"""A table's answer to a question is held to what the judge allows there."""

from dataclasses import replace

import pytest
from hypothesis import given

from tests.support.examples import examples
from tests.support.strategies import house_rules
from trainer.analysis.compare.answers import answer_of
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage
from trainer.notation.cards import read_cards, read_groups, read_melds
from trainer.rulebooks import shipped
from trainer.wording.options import answer_label

OUT_OF_THE_WAY = {
    "minimums": {0: 0},
    "minimums_by_deal": (),
    "smallest_pile": 1,
    "mixed_canasta_in_opening": True,
}
ON_THE_CANASTA = "on K K K K K K K"


def allows(rules, cards, ours="", *, top=""):
    """With `top`, as a claim of the pile. Without `ours`, as an opening that is good anyway."""
    groups = read_groups([cards, *([] if ours else ["9 9 9"])])
    hand = [card for group in groups for card in group.cards][bool(top) :]
    position = Position(
        rules.changed(**OUT_OF_THE_WAY),
        (*hand, *read_cards("4 5 6")),
        ours=read_melds([ours] if ours else []),
    )
    if top:
        position = replace(position, stage=Stage.DRAW, pile=read_cards(f"8 {top}"))
    return judge(position, Play(claim=groups) if top else Play(lay=groups)).legal


def kings(naturals, wilds=0):
    return " ".join(["K"] * naturals + ["2"] * wilds)


def answers_as_the_judge_does(rules):
    on_canasta = answer_of(rules, "wilds_on_canasta")
    assert (on_canasta != "never") == allows(rules, f"2 {ON_THE_CANASTA}", kings(7))
    capped = rules.max_wilds is not None and rules.wild_share != "half-the-naturals"
    if on_canasta != "never" and capped:
        beyond = " ".join(["2"] * (rules.max_wilds + 1))
        assert (on_canasta == "any-number") == allows(rules, f"{beyond} {ON_THE_CANASTA}", kings(7))

    share = answer_of(rules, "wild_share")
    assert (share == "any") == any(allows(rules, kings(n, n + 1)) for n in range(2, 8))
    equal = any(allows(rules, kings(n, n)) for n in range(2, 9))
    assert (share in ("any", "no-more-than-naturals")) == equal

    assert answer_of(rules, "top_card_onto_canasta") == allows(
        rules, f"K {ON_THE_CANASTA}", kings(7), top="K"
    )
    by_adding = allows(rules, "K", kings(3), top="K")
    assert answer_of(rules, "natural_pair_always") != by_adding
    with_wild = allows(rules, "K K 2", "Q Q Q", top="K")
    assert answer_of(rules, "natural_and_wild_take_pile") == with_wild
    sevens = any(allows(rules, "7 " * n + "2") for n in (6, 7))
    assert answer_of(rules, "pure_sevens") != sevens


@pytest.mark.parametrize("book", shipped().values(), ids=lambda book: book.id)
def test_each_answer_is_what_the_judge_does(book):
    for players in book.players:
        answers_as_the_judge_does(book.rules(players))


@pytest.mark.slow
@examples(100)
@given(house_rules())
def test_each_answer_is_what_the_judge_does_under_house_rules(rules):
    answers_as_the_judge_does(rules)


@pytest.mark.parametrize(
    ("book", "option", "label"),
    [
        ("samba", "wild_share", "No, but they may be equal"),
        ("whitnack", "wild_share", "No, there must be twice as many naturals"),
        ("american", "wilds_on_canasta", "No"),
        ("american", "top_card_onto_canasta", "No"),
        ("american", "one_card_hand", "None of these"),
        ("laws-1950", "max_wilds", "3, but more once it is a canasta"),
        ("jaques", "minimums", "50 from 0; 90 from 1,505; 120 from 3,005"),
    ],
)
def test_a_table_answers_as_its_players_would(book, option, label):
    assert answer_label(option, answer_of(shipped()[book].rules(), option)) == label

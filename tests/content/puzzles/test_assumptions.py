"""A puzzle is kept from a table where its answer is the same, but its words would be untrue."""

import pytest

from tests.support import shipped_catalogue
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.files.validation import validate
from trainer.rulebooks import shipped

BOOKS = shipped()
CLASSIC, FOOT, LEAGUE = (BOOKS[book].rules() for book in ("classic", "hand-and-foot", "league"))
QUESTION = {
    "kind": "question",
    "question": "Well?",
    "choices": [{"text": "This", "right": "yes"}, {"text": "That"}],
}
KINGS = {"hand": "K K 7 5 4", "ours": ["Q Q Q"]}


def posed(**keys):
    return PosedPuzzle(validate(Puzzle, {"id": "x", "title": "X", **keys}), BOOKS)


def taking(pile):
    position = {**KINGS, "stage": "draw", "pile": pile}
    return posed(kind="legal", position=position, play={"claim": ["K K K"]})


@pytest.mark.parametrize(("deal", "offered"), [(1, True), (2, False), (3, False)])
def test_the_minimum_is_that_of_the_puzzles_deal(deal, offered):
    position = {"hand": "Jk A A A A 9 6 5", "deal": deal}
    play = {"lay": ["A A A A Jk"]}
    puzzle = posed(rules="hand-and-foot", kind="legal", position=position, play=play)
    assert bool(puzzle.under(CLASSIC)) is offered


def test_going_out_is_not_mistaken_for_getting_into_the_foot():
    def laying_kings(hand):
        position = {"hand": hand, "ours": ["Q Q Q Q Q Q Q"]}
        return posed(kind="legal", position=position, play={"lay": ["K K K"], "discard": "4"})

    assert laying_kings("K K K 5 4").under(FOOT)
    assert not laying_kings("K K K 4").under(FOOT)


def test_a_pile_must_come_up_and_freeze_in_the_same_way():
    assert taking("A J 10 9 8 6 K").under(FOOT)
    assert not taking("4 A J 10 9 8 6 K").under(FOOT)
    assert not taking("2 6 K").under(FOOT)
    assert taking("2 6 K").under(FOOT.changed(pile_freezes=True))


def test_advice_stays_with_games_that_have_a_foot_or_have_none():
    assert posed(**QUESTION).under(FOOT)
    assert not posed(**QUESTION | {"kind": "judgement"}).under(FOOT)


@pytest.mark.parametrize(
    ("keys", "elsewhere"),
    [
        ({"theme": "frozen-pile"}, FOOT),
        ({"theme": "the-foot", "rules": "hand-and-foot"}, CLASSIC),
        ({"theme": "special-hands", "rules": "league"}, BOOKS["american"].rules()),
        ({"leans_on": "target"}, FOOT),
        ({"leans_on": "top_card_counts", "rules": "american"}, LEAGUE),
    ],
)
def test_a_theme_or_an_option_brings_what_it_depends_on(keys, elsewhere):
    assert not posed(**QUESTION, **keys).under(elsewhere)
    assert posed(**QUESTION, rules=keys.get("rules")).under(elsewhere)


def test_shipped_sums_of_eights_and_nines_are_kept_from_tables_that_count_them_five():
    for name in ("a-handful-to-add-up", "odds-and-ends", "the-big-spender"):
        puzzle = shipped_catalogue().posed(name)
        assert puzzle.under(FOOT)
        assert not puzzle.try_under(FOOT.changed(eights_and_nines_count_five=True))

"""The search where a side has several sets of a rank, in hands too big to leave to chance."""

import pytest

from tests.support import position
from tests.support.agreement import list_and_count_agree
from trainer.engine.judge import judge
from trainer.engine.melds import Meld, table_identity
from trainer.engine.plays import Order, Plays
from trainer.engine.position import Position
from trainer.notation.cards import read_cards
from trainer.rulebooks import shipped


def melds(written):
    return tuple(Meld.of(read_cards(one)) for one in written)


def growing(hand, ours, **options):
    """At a table whose books grow past seven."""
    rules = shipped()["hand-and-foot"].rules(6).changed(closed_canastas=False, **options)
    return Position(rules, read_cards(hand), ours=melds(ours))


def test_two_new_books_that_swap_their_jokers_are_one_play():
    where = position("K " * 12 + "Jk 2", rules="hand-and-foot")
    both = table_identity(melds(["K K K K K K Jk", "K K K K K K 2"]))
    assert [table_identity(play.table) for play in Plays(where)].count(both) == 1


@pytest.mark.parametrize(
    "where",
    [
        position("K K K K K K K Jk 2 2", rules="hand-and-foot", ours=["K K K 2"]),
        position("Jk Jk Jk 2 2 2 2 2 2", rules="whitnack", ours=["Jk 2 2 2 2"]),
        position("Jk Jk 2 2 2", rules="whitnack", ours=["Jk 2 2 2 2"], stage="draw", pile="Jk"),
        growing("K K K Jk 2", ["K " * 7, "K " * 8, "K " * 6]),
    ],
    ids=["old-and-new-book", "wild-melds", "wild-top-card", "books-that-grow"],
)
def test_melds_that_end_alike_are_counted_once(where):
    list_and_count_agree(where)


def test_a_hand_of_many_wild_cards_is_listed_by_its_cards():
    where = position("K K K " + "2 " * 20 + "Jk " * 2, rules="whitnack", ours=["Q Q Q Q"])
    plays = Plays(where)
    sizes = [play.size for play in plays]
    assert sizes == sorted(sizes) and len(sizes) == plays.count
    most = plays.first(Order.MOST_CARDS)
    assert most.kept == 0 and judge(where, most.play).legal


def test_too_many_ways_to_grow_books_are_said_to_be_cut_short():
    where = growing("K " * 14 + "2 " * 12 + "Jk " * 4, ["K " * 7], wild_share="any")
    plays = Plays(where)
    assert not plays.exact
    assert judge(where, plays.first(Order.MOST_CARDS).play).legal

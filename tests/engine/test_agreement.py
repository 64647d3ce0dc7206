"""The judge, the list, the count and the fix, held together against a plain brute force."""

import os
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import islice, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.agreement import list_and_count_agree
from tests.support.brute_force import every_try
from tests.support.examples import TIMES, examples
from tests.support.strategies import house_rules, positions, printed_rules, tried_plays
from tests.support.tight_spots import tight_spots
from trainer.analysis.fixes import distance, nearest_play
from trainer.engine.judge import judge
from trainer.engine.places import lay_out
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.possible_faults import possible_faults
from trainer.notation.cards import read_cards, read_melds
from trainer.rulebooks import shipped
from trainer.wording.faults import explain, source
from trainer.wording.plays import advice

# For each rulebook, as printed and again with house rules.
POSITIONS = 2 * int(os.environ.get("CANASTA_TEST_POSITIONS", "15"))

each_rulebook = pytest.mark.parametrize("book", shipped())


def positions_in(book):
    return positions(printed_rules([book]) | house_rules([book]))


@pytest.mark.slow
@each_rulebook
@examples(POSITIONS)
@given(data=st.data())
def test_list_and_count_agree_with_the_judge(book, data):
    list_and_count_agree(data.draw(positions_in(book)))


@examples(30)
@given(positions(max_cards=6))
def test_list_and_count_agree_with_the_judge_in_short_hands(position):
    list_and_count_agree(position)


@pytest.mark.slow
def test_list_and_count_agree_with_the_judge_where_rules_meet():
    for position in tight_spots(seed=0, count=150 * TIMES):
        list_and_count_agree(position)


@pytest.mark.parametrize("meld", ["Q Q Q Q Q Q", "2 2 2 2 2 2"])
def test_a_claim_may_leave_only_a_wild_card_that_finishes_a_canasta(meld):
    """Too rare to leave to chance."""
    rules = shipped()["classic"].rules().changed(wild_melds="allowed")
    position = Position(
        rules, read_cards("K K"), Stage.DRAW, ours=read_melds([meld]), pile=read_cards("Jk K")
    )
    assert Plays(position)
    list_and_count_agree(position)


def cards_apart(position, one, other):
    """Like `distance`, but a card also counts if it moves to another set of its rank."""

    def placed(play, order):
        places = lay_out(position.rules, position.ours, play.claim + play.lay)
        down, cards = len(position.ours), Counter()
        new = Counter()
        for index, place in enumerate(places):
            home = index if index < down else (place.rank, order[new[place.rank]])
            new[place.rank] += index >= down
            cards.update((card.rank, home) for card in place.added)
        return cards

    def changed(before, after):
        back, added = (
            Counter(r for r, _ in c.elements()) for c in (before - after, after - before)
        )
        return (back | added).total()

    mine = placed(one, range(3))
    return min(changed(mine, placed(other, order)) for order in permutations(range(3)))


def is_explained_and_mended(position, tried):
    verdict = judge(position, tried)
    for fault in verdict.faults:
        assert fault.rule in possible_faults(position.rules) or not position.may_discard
        assert explain(fault, position).endswith(".")
        assert source(fault, position.rules)
    if not verdict.legal:
        fix, words = advice(position, tried)
        # A discard alone, which nothing could mend, is left to its faults.
        assert words or not (fix or tried.claim or tried.lay or position.stage is Stage.DRAW)
        assert judge(position, fix).legal if fix else not Plays(position)


@pytest.mark.slow
@each_rulebook
@examples(POSITIONS // 2)
@given(data=st.data())
def test_every_illegal_try_is_explained_and_mended(book, data):
    position = data.draw(positions_in(book))
    is_explained_and_mended(position, data.draw(tried_plays(position)))
    tries = list(islice(every_try(position), 300))
    for _ in tries[:3]:
        play = data.draw(st.sampled_from(tries))
        discard = data.draw(st.sampled_from(position.hand))
        is_explained_and_mended(position, play)
        is_explained_and_mended(position, replace(play, discard=discard))
        fix = not judge(position, play).legal and nearest_play(position, play)
        # A card moved between a set and a sequence is searched as two changes.
        if fix and not position.rules.sequences:
            apart = partial(cards_apart, position) if position.rules.several_sets else distance
            assert apart(play, fix) <= min(apart(play, other.play) for other in Plays(position))


@examples(20)
@given(positions(stage=Stage.DRAW))
def test_a_blocked_pile_gives_an_empty_list(position):
    assert not list(Plays(replace(position, pile=())))

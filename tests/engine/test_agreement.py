"""The judge, the list, the count and the fix, held together against a plain brute force."""

import os
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.support.brute_force import every_try, legal_plays, random_position, random_rules
from trainer.analysis.fixes import distance, nearest_play
from trainer.engine.cards import points
from trainer.engine.judge import judge
from trainer.engine.melds import table_identity
from trainer.engine.play import cards_of
from trainer.engine.plays import Order, Plays
from trainer.engine.position import Stage
from trainer.engine.raisable import raisable_faults
from trainer.formats.positions import play_from, write_play, write_position
from trainer.rulebooks import shipped
from trainer.wording.faults import explain, source
from trainer.wording.plays import advice, why_none

POSITIONS = int(os.environ.get("CANASTA_TEST_POSITIONS", "30"))

tables = pytest.mark.parametrize("book", shipped())
house_rules = pytest.mark.parametrize("house", [False, True], ids=["as-printed", "house"])


def positions(book, house, count):
    random = Random(f"{book} {house}")
    for _ in range(count):
        position = random_position(random, random_rules(random, book, house))
        # Most random hands have no play, and a third of those are enough.
        while not Plays(position) and random.random() < 2 / 3:
            position = random_position(random, position.rules)
        yield position, random


@tables
@house_rules
def test_list_and_count_agree_with_the_judge(book, house):
    seen = 0
    for position, random in positions(book, house, POSITIONS):
        where = write_position(position), dict(position.rules)
        legal = legal_plays(position)
        plays = Plays(position)
        listed = list(plays)
        assert sorted(table_identity(play.table) for play in listed) == sorted(legal), where
        assert plays.count == len(legal), where
        assert [play.size for play in listed] == sorted(play.size for play in listed)
        seen += len(listed)

        for play in [*listed[:20], *filter(None, [plays.sample(random)])]:
            verdict = judge(position, play_from(write_play(play.play)))
            assert verdict.legal, where
            assert table_identity(verdict.after.ours) == table_identity(play.table)
            assert (play.goes_out, play.kept) == (verdict.goes_out, len(verdict.after.hand))
            assert play.points == points(cards_of(play.groups))

        by_points = [play.points for play in plays.ordered(Order.MOST_POINTS)]
        assert by_points == sorted((play.points for play in listed), reverse=True)
        assert Plays(position, goes_out=True).count == sum(play.goes_out for play in listed)
        assert Plays(position, makes_canasta=True).count == sum(p.makes_canasta for p in listed)
        plain = [p for p in listed if not any(card.is_wild for card in cards_of(p.groups))]
        assert Plays(position, no_wilds=True).count == len(plain)
        if not legal:
            assert why_none(position).endswith(".")
    assert seen > POSITIONS / 2


@tables
@house_rules
def test_every_illegal_try_is_explained_and_mended(book, house):
    mended = 0
    for position, random in positions(book, house, POSITIONS // 2):
        tries = list(islice(every_try(position), 300))
        for play in random.sample(tries, min(3, len(tries))):
            where = write_position(position), write_play(play), dict(position.rules)
            with_discard = replace(play, discard=random.choice(position.hand or position.pile))
            for tried in (play, with_discard):
                verdict = judge(position, tried)
                for fault in verdict.faults:
                    assert fault.rule in raisable_faults(position.rules) or not position.may_discard
                    assert explain(fault, position).endswith(".")
                    assert source(fault, position.rules)
                if not verdict.legal:
                    fix, words = advice(position, tried)
                    assert words, where
                    assert judge(position, fix).legal if fix else not Plays(position), where

            if not judge(position, play).legal and (fix := nearest_play(position, play)):
                mended += 1
                # A card moved between a set and a sequence is searched as two changes.
                if not position.rules.sequences:
                    nearest = min(distance(play, other.play) for other in Plays(position))
                    assert distance(play, fix) == nearest, where
    assert mended


def test_a_blocked_pile_gives_an_empty_list():
    for position, _ in positions("classic", False, 20):
        assert not list(Plays(replace(position, stage=Stage.DRAW, pile=())))

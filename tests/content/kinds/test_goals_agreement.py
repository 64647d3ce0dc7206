"""Every goal against a brute force of each claim, each lay-down after it and each discard."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.brute_force import every_try, random_position, random_rules
from trainer.content.exercise import Goal
from trainer.content.kinds.goals import Aim
from trainer.engine.cards import NATURAL_RANKS, Card, Rank, full_pack, points
from trainer.engine.judge import judge
from trainer.engine.melds import Meld, MeldKind, table_identity
from trainer.engine.play import Play, cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.possible import impossibilities
from trainer.rulebooks import shipped

GOALS = [goal for goal in Goal if goal not in (Goal.DRAW, Goal.TRY, Goal.DISCARD)]


def legal(position, plays):
    return [verdict for play in plays if (verdict := judge(position, play)).legal]


def finished(position, verdict):
    if not verdict.after.hand or not position.may_discard:
        return verdict
    ends = (judge(position, replace(verdict.play, discard=c)) for c in verdict.after.hand)
    return next((end for end in ends if end.legal), None)


def every_turn(position, firsts):
    turns = list(firsts)
    for claim in firsts if position.stage is Stage.DRAW else ():
        lays = (replace(lay, claim=claim.play.claim) for lay in every_try(claim.after))
        turns += legal(position, lays)
    return list(filter(None, (finished(position, turn) for turn in turns)))


def meeting(position, goal, verdicts):
    def laid(verdict):
        return cards_of(verdict.play.claim + verdict.play.lay)

    def new_canastas(verdict):
        old = [meld for meld in position.ours if meld.is_canasta]
        grown = {(meld.kind, meld.rank) for meld in old if meld.kind is not MeldKind.SEQUENCE}
        new = [m for m in verdict.after.ours if m.is_canasta and (m.kind, m.rank) not in grown]
        for samba in (meld for meld in old if meld.kind is MeldKind.SEQUENCE):
            new.remove(samba)
        return new

    fewest = min((len(laid(verdict)) for verdict in verdicts), default=0)
    most = max((points(laid(verdict)) for verdict in verdicts), default=0)
    meets = {
        Goal.OPEN_FEWEST: lambda v: len(laid(v)) == fewest,
        Goal.MOST_POINTS: lambda v: points(laid(v)) == most,
        Goal.MAKE_CANASTA: new_canastas,
        Goal.NATURAL_CANASTA: lambda v: any(not m.wilds for m in new_canastas(v)),
        Goal.SAMBA: lambda v: any(m.kind is MeldKind.SEQUENCE for m in new_canastas(v)),
        Goal.WILD_CANASTA: lambda v: any(m.kind is MeldKind.WILD for m in new_canastas(v)),
        Goal.GO_OUT: lambda v: v.goes_out,
        Goal.GO_OUT_CONCEALED: lambda v: v.concealed,
    }
    return list(filter(meets.get(goal, laid), verdicts))


def tables(verdicts):
    return [table_identity(verdict.after.ours) for verdict in verdicts]


def a_position(random, book):
    """Most can take the pile, and some have a partner who did the melding."""
    while True:
        position = random_position(random, random_rules(random, book, random.random() < 0.5))
        naturals = [card for card in position.hand if card.is_natural]
        if naturals and position.stage is Stage.DRAW and random.random() < 0.7:
            position = replace(position, pile=(*position.pile[-2:], random.choice(naturals)))
        if position.ours and naturals and random.random() < 0.3:
            same = [naturals[0]._replace(suit=suit) for suit in "shdcsd"[: random.randint(4, 6)]]
            position = replace(position, melded=False, hand=(*position.hand[-3:], *same))
        cards = position.hand + position.pile * (position.stage is Stage.DRAW)
        quick = len(cards) + sum(card.is_wild for card in cards) <= 12
        if quick and not impossibilities(position):
            return position


def agrees(position):
    firsts = legal(position, every_try(position))
    for whole_turn, verdicts in ((False, firsts), (True, every_turn(position, firsts))):
        for goal in GOALS:
            aim, right = Aim(position, goal, whole_turn), meeting(position, goal, verdicts)
            where = (goal, whole_turn, position)
            assert aim.best.settled, where
            assert bool(aim.best.verdict) == bool(right), where
            found = list(aim.solutions())
            assert sorted(tables(found)) == sorted(set(tables(right))), where
            assert aim.count == len(found), where
            assert all(judge(position, verdict.play).legal for verdict in found), where
            assert not any(map(aim.shortfall, found)), where
            assert [v for v in verdicts if not aim.shortfall(v)] == right, where
    can_end = position.stage is Stage.MELD and finished(position, judge(position, Play()))
    if position.hand and position.may_discard:
        solvable = bool(can_end or every_turn(position, firsts))
        assert bool(Aim(position, Goal.DISCARD, True).best.verdict) == solvable, position


@pytest.mark.parametrize("book", shipped())
def test_goals_agree_with_the_brute_force(book):
    random = Random(book)
    for _ in range(12):
        agrees(a_position(random, book))


def a_bigger_position(random, book):
    """Too big for the brute force. Its cards are of few ranks, or run in two suits."""
    rules = random_rules(random, book, random.random() < 0.4)
    ranks = [*random.sample(NATURAL_RANKS, 5), Rank.TWO, Rank.JOKER]
    pack = [card for card in full_pack(rules.packs) if card.rank in ranks]
    if rules.sequences:
        runs = [Card(rank, suit) for rank in NATURAL_RANKS[:8] for suit in "hhs"]
        pack = runs + [card for card in pack if card not in runs][::5]
    while True:
        cards = random.sample(pack, 17)
        hand, stage = random.randint(9, 13), random.choice([Stage.DRAW] * 3 + [Stage.MELD])
        ours = (Meld.of([Card(Rank.FOUR, suit) for suit in "shdcshd"]),) * random.randrange(2)
        pile = tuple(cards[hand:]) if stage is Stage.DRAW else ()
        position = Position(rules, tuple(cards[: hand if pile else 17]), stage, 0, ours, pile=pile)
        in_hand = replace(position, hand=tuple(cards), stage=Stage.MELD)
        if impossibilities(position):
            continue
        if 0 < Plays(position).count * (Plays(in_hand).count if pile else 10) < 15_000:
            return position


def agrees_with_the_whole_list(position):
    firsts = legal(position, (one.play for one in Plays(position)))
    turns = list(firsts)
    for claim in firsts if position.stage is Stage.DRAW else ():
        lays = (Play(claim.play.claim, one.groups) for one in Plays(claim.after))
        turns += legal(position, lays)
    for goal in GOALS:
        aim, right = Aim(position, goal, whole_turn=True), meeting(position, goal, turns)
        found, settled = aim.best
        assert settled, (goal, position)
        # The list has each claim in only one choice of suits, so the search may do better.
        assert not found or found in meeting(position, goal, [*turns, found]), (goal, position)
        assert not found or judge(position, found.play).legal, (goal, position)
        assert found or not right, (goal, position)


@pytest.mark.parametrize("book", ["classic", "american", "samba", "bolivia"])
def test_goals_in_bigger_hands_agree_with_the_whole_list(book):
    random = Random(book)
    for _ in range(2):
        agrees_with_the_whole_list(a_bigger_position(random, book))

"""Questions that all turn on one rule, for a class that keeps breaking it.

The hands are the drills' own. Some of the plays asked about are allowed, or the heading of the
sheet would answer every question.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, cycle, islice

from trainer.analysis.fixes import distance, nearest_play
from trainer.content.drills.likely_plays import Situation, all_it_can, claiming, laying, onto
from trainer.content.drills.question import Question
from trainer.content.drills.traps import find_none, find_some, is_trap, refused
from trainer.content.drills.words import plays as words
from trainer.content.exercise import Kind
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.faults import Rule
from trainer.engine.judge import judge
from trainer.engine.melds import SHORTEST_MELD
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage

# Cards by which an allowed play may differ from the trap, and still be about the same rule.
_NEAR = 2
_MOST_WILDS = 4
# Hands to look at for one way of asking, before trying the next.
_PATIENCE = 8
_HANDS_KEPT = 5000


def questions_about(rule: Rule, drills: Iterable[Question]) -> Iterator[Question]:
    """At most one from each drill's hand, taking turns among the ways of asking."""
    dealt = ((drill.position, drill.play) for drill in drills if drill.position)
    if rule is Rule.NOT_IN_HAND:
        yield from _pairs_taken_for_three(position for position, _ in dealt)
        return
    situations = filter(None, (_trap_in(position, play, rule) for position, play in dealt))
    for ask in cycle((refused, _just_allowed, _find_all)):
        hands = []
        for situation in islice(situations, _PATIENCE):
            hands.append(situation)
            if question := ask(situation):
                yield question
                break
        else:
            if not hands:
                return
            if len(hands) < _PATIENCE:
                yield from filter(None, map(refused, hands))


@lru_cache(maxsize=_HANDS_KEPT)
def _trap_in(position: Position, own: Play | None, rule: Rule) -> Situation | None:
    for play in filter(None, (own, *_tries(position))):
        verdict = judge(position, play)
        if verdict.faults and verdict.faults[0].rule is rule and is_trap(verdict):
            return Situation(position, [play], "")
    return None


def _pairs_taken_for_three(hands: Iterable[Position]) -> Iterator[Question]:
    """A card that is not in the hand is no trap to the drills, where nobody could tap it."""
    for place, position in enumerate(one for one in hands if one.stage is Stage.MELD):
        held = Counter(card.rank for card in position.hand if card.is_natural)
        # Every third hand does hold all three.
        for rank in (rank for rank, count in held.items() if count == 2 + (place % 3 == 1)):
            play = laying((Card(rank),) * SHORTEST_MELD)
            if {fault.rule for fault in judge(position, play).faults} <= {Rule.NOT_IN_HAND}:
                yield Question(Kind.LEGAL, "", position=position, play=play)
                break


def _just_allowed(situation: Situation) -> Question | None:
    position, (trap,) = situation.position, situation.tries
    play = nearest_play(position, trap)
    if not play or play == Play() or distance(trap, play) > _NEAR:
        return None
    said = words.contrast(position, judge(position, trap))
    return Question(Kind.LEGAL, said, "", position, play=play, expect="legal")


def _find_all(situation: Situation) -> Question | None:
    # The ways to lay cards have nothing to say about a discard.
    if situation.tries[0].discard:
        return None
    return find_some(situation) or find_none(situation)


def _tries(position: Position) -> Iterator[Play]:
    """What a beginner might do with any hand, right or wrong."""
    wilds = tuple(card for card in position.hand if card.is_wild)
    ranks: dict[Rank, Cards] = {}
    for card in (card for card in position.hand if not card.is_wild):
        ranks[card.rank] = (*ranks.get(card.rank, ()), card)
    sets = sorted(ranks.values(), key=len, reverse=True)
    helps = [wilds[:count] for count in range(min(len(wilds), _MOST_WILDS) + 1)]
    melds = [cards + some for some in helps for cards in (*sets, ()) if len(cards + some) > 1]
    whole = [meld for meld in melds if len(meld) >= SHORTEST_MELD]
    if position.stage is Stage.DRAW:
        for top in position.pile[-1:]:
            matching = ranks.get(top.rank, ())
            for own in (matching, matching[:1]):
                yield from (claiming((top, *own, *some)) for some in helps)
        yield from map(claiming, whole)
        yield from map(laying, whole)
        return
    yield from map(laying, melds)
    yield from (laying(meld[1:]) for meld in whole)
    yield from (laying(*two) for two in combinations(whole, 2))
    yield from (laying(pair + one[:1]) for pair, one in combinations(sets, 2) if len(pair) == 2)
    for meld in (*position.ours, *position.theirs):
        own = ranks.get(meld.rank, ()) if meld.rank else ()
        yield from (laying(onto(meld, own + some)) for some in helps if own + some)
    yield from (Play(discard=card) for card in dict.fromkeys(position.hand))
    everything = all_it_can(position)
    yield from (everything, replace(everything, discard=None))

"""Hands that are possible under any rules, so that everybody can be posed the same one."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, laying, onto
from trainer.content.drills.pack import MisdealError
from trainer.content.drills.question import Question
from trainer.content.drills.situations import opening
from trainer.content.drills.stable_random import StableRandom
from trainer.content.drills.traps import anything, find_none, find_some, reaching
from trainer.content.exercise import Goal
from trainer.content.themes import Theme
from trainer.engine.cards import ACES_AND_SEVENS, Rank
from trainer.engine.melds import makes_a_sequence
from trainer.engine.options import Options
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rulebook, Rules


def _needing_ninety(dealt: Callable[[Dealer], Situation]) -> Callable[[Dealer], Situation]:
    """From 1,500 to 3,000, the shipped minimums are nearest to each other."""

    def situation(deal: Dealer) -> Situation:
        deal.score = 5 * deal.rng.between(300, 599)
        return dealt(deal)

    return situation


def _most_points(deal: Dealer) -> Situation:
    rng = deal.rng
    deal.score = 0
    # Enough to have opened at any shipped table.
    ranks = [deal.rank(deal.plain_ranks[:6]) for _ in range(3)]
    for rank, size in zip(ranks, (rng.between(4, 5), 5, 4), strict=True):
        deal.lay(deal.set_of(rank, size))
    deal.hold(deal.naturals(ranks[0], 1))
    special = deal.hold(deal.naturals(deal.rank(ACES_AND_SEVENS), 2))
    deal.hold(deal.naturals(deal.rank(), 2))
    lone = deal.hold(deal.naturals(deal.rank(), 1))
    wilds = deal.hold(deal.wilds(rng.between(1, 2)))
    tries = [laying(special + wilds[:1]), laying(onto(deal.ours[0], wilds)), laying(lone + wilds)]
    hint = "Where does a wild card bring the most points down with it, and is it allowed there?"
    return Situation(deal.position(odd=2), tries[: 1 + len(wilds)], hint)


_DAYS: tuple[tuple[Theme, Callable[[Dealer], Situation]], ...] = (
    (Theme.OPENING, _needing_ninety(opening.near_the_minimum(5, 30))),
    (Theme.WILD_CARDS, _most_points),
    (Theme.TAKING_THE_PILE, _needing_ninety(opening.with_the_pile(0, 30))),
    (Theme.OPENING, _needing_ninety(opening.near_the_minimum(35, 60))),
)


@cache
def _plain_table() -> Rules:
    """Not a shipped rulebook, so that a change to one changes nobody's hand."""
    return Rulebook("daily", "Daily", "", "", Options(pure_sevens=True)).rules()


def for_everybody(number: int, rules: Rules) -> tuple[Theme, Question]:
    """The number alone decides the cards. The question and its answer are by these rules."""
    theme, dealt = _DAYS[number % len(_DAYS)]
    situation = _dealt(dealt, StableRandom(f"day {number}"))
    situation = replace(situation, position=_under(rules, situation.position))
    return theme, _with_a_trap(situation) or anything(situation)


def _under(rules: Rules, position: Position) -> Position:
    """Where minimums go by the deal, it is the deal that asks most nearly what the score does."""
    later = range(2, (rules.deals or 1) + 1) if position.score else ()
    deal = min(later, key=lambda one: abs(rules.minimum(0, one) - position.minimum), default=1)
    return replace(position, rules=rules, deal=deal)


def _with_a_trap(situation: Situation) -> Question | None:
    if situation.position.opened:
        return reaching(Goal.MOST_POINTS)(situation)
    goal = Goal.TAKE_PILE if situation.position.stage is Stage.DRAW else Goal.OPEN_FEWEST
    return find_some(situation) or find_none(situation) or reaching(goal)(situation)


def _dealt(dealt: Callable[[Dealer], Situation], rng: StableRandom) -> Situation:
    while True:
        deal = Dealer(_plain_table(), rng)
        deal.spoken_for.add(Rank.BLACK_THREE)
        try:
            situation = dealt(deal)
        except MisdealError:
            continue
        situation = replace(situation, position=_bare(situation.position))
        hand = situation.position.hand
        if not any(makes_a_sequence(card, hand) for card in hand) and _with_a_trap(situation):
            return situation


def _bare(position: Position) -> Position:
    """Without all that depends on the packs, the players or the rules for wild cards."""
    return Position(
        position.rules,
        position.hand,
        position.stage,
        position.score,
        position.ours,
        pile=position.pile,
        their_score=position.their_score,
    )

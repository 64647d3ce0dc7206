"""Exact odds for a freshly dealt hand, whose laid-out threes have been replaced."""

from collections.abc import Callable
from functools import partial
from operator import or_
from typing import NamedTuple

from trainer.analysis.discards.claims import Claims
from trainer.analysis.discards.hidden_hand import Draws, HiddenHand
from trainer.analysis.discards.reach import Needs
from trainer.engine.cards import NATURAL_RANKS, THREES, Rank
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canasta_of
from trainer.engine.rules.melds import Shape, is_set, is_wild_meld
from trainer.engine.rules.opening import needs_pure_meld


class CanastaOdds(NamedTuple):
    """The chances that a hand holds a canasta. Sequences are left aside."""

    of_any_kind: float
    # One that the rulebook does not count as natural, and none that it does.
    only_mixed: float
    natural: float
    seven_of_a_rank: float


def opening_odds(rules: Rules, minimum: int, cards: int | None = None) -> float:
    """The chance of melds that would open, whatever cards they leave. Sequences are left aside.

    `cards` is the size of the hand, by default as dealt.
    """
    # Every meld is worth something, so a minimum of nothing still needs one.
    goal = Needs(max(minimum, 1), 0, needs_pure_meld(rules))
    return Claims(Position(rules, ()), _dealt(rules, cards), goal).chance_without_pile()


def canasta_odds(rules: Rules, cards: int | None = None) -> CanastaOdds:
    draws = _dealt(rules, cards)
    wild_canasta = is_wild_meld(rules, CANASTA)
    wilds_are_natural = canasta_of(rules, MeldKind.WILD, Shape(0, CANASTA)).natural

    def fills(wilds: int, rank: Rank, held: int) -> bool:
        naturals = range(max(CANASTA - wilds, 0), min(held, CANASTA) + 1)
        return any(is_set(rules, rank, Shape(n, CANASTA - n)) for n in naturals)

    of_any_kind = natural = seven = 0
    for wilds, ways in draws.holdings(Rank.JOKER, Rank.TWO):
        all_wild = wild_canasta and wilds >= CANASTA
        of_any_kind += ways * _some_rank(draws, partial(fills, wilds), already=all_wild)
        natural += ways * _some_rank(
            draws, partial(fills, 0), already=all_wild and bool(wilds_are_natural)
        )
        seven += ways * _some_rank(draws, partial(fills, 0), already=False)
    return CanastaOdds(*map(draws.chance, (of_any_kind, of_any_kind - natural, natural, seven)))


def _dealt(rules: Rules, cards: int | None) -> Draws:
    return Draws(HiddenHand.dealt(rules, rules.hand_size if cards is None else cards))


def _some_rank(draws: Draws, test: Callable[[Rank, int], bool], *, already: bool) -> int:
    """The count of hands, wilds apart, in which what is held of some rank passes the test."""
    counts = draws.sorted_by(lambda _: already, *THREES)
    for rank in NATURAL_RANKS:
        counts = draws.join(counts, draws.sorted_by(partial(test, rank), rank), or_)
    return counts.get(True, 0)

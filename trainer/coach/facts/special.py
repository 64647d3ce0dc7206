"""A special hand that is held, or nearly: what it lacks, and whether it is worth trying for."""

from dataclasses import replace

from trainer.analysis.special_hands import near_special_hand, unseen_ranks
from trainer.engine.cards import THREES, Card, without
from trainer.engine.game import GameStage, View
from trainer.engine.hand_shapes import SpecialHandRule
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import NearHand, best_special_hand, nearest_special_hands
from trainer.wording.cards import counted, figure, number, sentence
from trainer.wording.scores import special_hand_name
from trainer.wording.special_hands import cards_lacking


def held(view: View) -> tuple[str, int]:
    """For a seat that may show its hand: what it holds, and the score for it."""
    rules = view.table.rules
    special = best_special_hand(rules, view.hand)
    assert special
    name = special_hand_name(rules, special.id)
    return f"You hold {name}. Showing it ends the deal, and {_award(special)}.", special.award


def within_reach(view: View) -> NearHand | None:
    """One that the seat is near, and still has the draws to make."""
    table = view.table
    if not table.special_hand_counts(view.seat) or table.turn.claim:
        return None
    now = int(view.stage is GameStage.DRAW and view.stock > 0)
    later = 0 if view.position.opened else (view.stock - now) // table.rules.seats
    near = near_special_hand(view.position)
    return near if near and 0 < near.missing <= now + later else None


def still_near(view: View, near: NearHand, thrown: Card) -> NearHand | None:
    """A special hand, the same or another, that is just as near after this discard."""
    hand, pile = without(view.hand, [thrown]), (*view.table.pile, thrown)
    later = near_special_hand(replace(view.position, hand=hand, pile=pile))
    return later if later and later.missing <= near.missing else None


def lacks(view: View, near: NearHand) -> tuple[str, ...]:
    unseen = unseen_ranks(view.position)
    said = f"{sentence(cards_lacking(near))} would make it"
    if near.missing == 1:
        (ranks,) = (group.ranks for group in near.groups if group.held < group.size)
        left = sum(unseen[rank] for rank in ranks)
        said += f", and {number(left)} {'is' if left == 1 else 'are'} unseen"
    return f"You are {_short_of(view.table.rules, near)}.", f"{said}."


def with_the_three(view: View) -> str:
    """How near the hand is to one that has a use for the three in it."""
    rules = view.table.rules
    every = nearest_special_hands(rules, view.hand)
    near = next((one for one in every if any(g.ranks == THREES for g in one.groups)), None)
    if near is None:
        return "No special hand that these cards could make has a use for a three."
    if not near.missing:
        return f"With the three, you hold {_named(rules, near.rule)}."
    return f"With the three, you are {_short_of(rules, near)}."


def _short_of(rules: Rules, near: NearHand) -> str:
    return f"{counted(near.missing, 'card')} short of {_named(rules, near.rule)}"


def _named(rules: Rules, special: SpecialHandRule) -> str:
    return f"{special_hand_name(rules, special.id)}, which {_award(special)}"


def _award(special: SpecialHandRule) -> str:
    return f"scores {figure(special.award)}{' and wins the game' if special.wins_game else ''}"

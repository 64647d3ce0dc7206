"""Why the stock, for a hand that can't take the pile."""

from collections import Counter

from trainer.analysis.discards import meld_that_takes
from trainer.analysis.fixes import obstacle
from trainer.coach import outlook
from trainer.coach.facts import special
from trainer.coach.suggestion import earlier_turns
from trainer.engine.cards import Card
from trainer.engine.faults import How, Rule
from trainer.engine.game import View
from trainer.engine.melds import CANASTA
from trainer.engine.rules import pile
from trainer.engine.rules.melds import NO_MELD, has_room, shape_to_join
from trainer.wording.cards import card_name, counted, number, rank_name, rank_plural, with_article
from trainer.wording.plays import NO_CLAIM, why_none

_MELD_IT = "To take the pile, you must meld its top card at once."


def why_draw(view: View) -> tuple[str, str]:
    """The reason, and any rule behind it that the reason doesn't state."""
    top = view.position.top
    if top is None:
        return earlier_turns.in_turn(view, ("the pile is empty", "there is no pile to take")), ""
    wordings, rule = _out_of_reach(view, top)
    rule = "" if rule == _MELD_IT and earlier_turns.turns(view) > 1 else rule
    near = special.within_reach(view) if view.stock else None
    if near and near.missing == 1:
        last = "this is your last draw for a special hand"
        hopes = ("one card would give you a special hand", "your special hand still lacks a card")
        return last if view.position.opened else earlier_turns.in_turn(view, hopes), rule
    # A player who holds the pair must always hear why it isn't enough.
    has_pair = top.is_natural and sum(card.rank is top.rank for card in view.hand) >= pile.PAIR
    if view.stock and not has_pair and (hope := _hope(view)):
        shut = f"you can't take the {card_name(top)}"
        shut = "the pile is blocked" if view.position.pile_blocked else shut
        wordings = (*wordings, f"{shut}, but {hope}")
    return earlier_turns.in_turn(view, wordings), rule


def _out_of_reach(view: View, top: Card) -> tuple[tuple[str, ...], str]:
    position, name, names = view.position, card_name(top), rank_plural(top.rank)
    held = sum(card.rank is top.rank for card in view.hand)
    have, pair = f"only one {name}" if held else f"no {names}", pile.pair_fault(position, held)
    if pile.blocks(position.rules, top.rank):
        size = len(position.pile)
        prize = (
            f"a pile of {counted(size, 'card')}"
            if outlook.cards_taken(position) == size > 2
            else "the pile"
        )
        return (
            f"the {name} on top blocks the pile",
            f"{with_article(name)} stops you taking {prize}",
        ), ""
    if pile.one_card_fault(position):
        return (
            "a hand of one card may not take a pile of one",
            "the pile is too small for your one card",
        ), ""
    if top.rank in position.dead_ranks and not position.rules.sequences:
        dead = f"There is a canasta of {names} already, and that ends the rank for both sides."
        return (
            f"nobody may meld the {name} on the pile",
            f"{names} can no longer take the pile",
        ), dead
    fits = meld_that_takes(position, position.ours, top)
    if pair and not position.pile_blocked and (held or fits or pair.how is How.FROZEN):
        if freezing := position.freezing_card if pair.how is How.FROZEN else None:
            frozen = f"With a {card_name(freezing)} in it, only a natural pair can take the pile."
            return (
                f"the pile is frozen, and you hold {have}",
                f"you have no pair of {names} for the frozen pile",
            ), frozen
        unopened = "Until your side opens, only a natural pair can take the pile."
        return (
            f"you would need two {names} to take the pile",
            f"the pile takes a pair of {names}, and you hold {'only one' if held else 'none'}",
        ), unopened if pair.how is How.UNOPENED else ""
    if not held and not fits and not position.pile_blocked:
        return (
            f"you have no {names} to take the pile with",
            f"the {name} on the pile matches nothing in your hand",
        ), _MELD_IT
    ours = shape_to_join(position.rules, position.ours, top.rank) if top.is_natural else NO_MELD
    room = has_room(position.rules, top.rank, ours, 1 + pile.PAIR)
    if held >= pile.PAIR and ours.size < CANASTA and not room:
        full = f"That meld has {number(ours.size)} cards, and is full at {number(CANASTA)}."
        return (
            f"your {names} have no room for the top card and a pair",
            f"your meld of {names} is too full to take the pile",
        ), full
    found = obstacle(position)
    rule = found.faults[0].rule if found.faults else None
    said = why_none(position, found).removeprefix(f"{NO_CLAIM} ")
    if rule is Rule.BELOW_MINIMUM:
        return (
            f"you match the {name}, but can't make the {position.minimum} points to open",
            f"to take the {name} you must open, and you are short of points",
        ), said
    if held == 1 and rule is Rule.MELD_TOO_SHORT:
        return (
            f"one {name} isn't enough to take the pile",
            f"your lone {name} can't take the pile",
        ), _MELD_IT
    return (f"the rules don't let you take this {name}", "you can't take the pile this turn"), said


def _hope(view: View) -> str:
    position = view.position
    held, unseen = (Counter(card.rank for card in cards) for cards in (view.hand, view.unseen))
    meld = outlook.nearest_canasta(position.ours, 1)
    if meld and meld.rank and unseen[meld.rank] and not held[meld.rank]:
        return f"{with_article(rank_name(meld.rank))} would finish a canasta"
    taken = {meld.rank for meld in position.ours} | position.dead_ranks
    pairs = [r for r in held if held[r] == pile.PAIR and Card(r).is_natural and r not in taken]
    safe = [r for r in pairs if unseen[r] and not outlook.may_be_fined(position.rules, r)]
    return (
        f"a third {rank_name(earlier_turns.in_turn(view, safe))} would make a set" if safe else ""
    )


def in_the_stock(view: View) -> str:
    """What a draw may bring."""
    position, unseen = view.position, Counter(view.unseen)
    wilds = sum(count for card, count in unseen.items() if card.is_wild)
    naturals = (card for card in unseen if card.is_natural)
    fit = sum(unseen[card] for card in naturals if meld_that_takes(position, position.ours, card))
    also = f", and {number(fit)} {'fits' if fit == 1 else 'fit'} your melds" if fit else ""
    wild = f"{number(wilds) if wilds else 'none'} {'are' if wilds > 1 else 'is'} wild"
    return f"Of the {counted(unseen.total(), 'card')} that you can't see, {wild}{also}."

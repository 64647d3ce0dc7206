"""Which card may be thrown."""

from collections.abc import Iterator

from trainer.engine.cards import ACES_AND_SEVENS, WILDS, Card, Rank, without
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import cards_to_keep


def discard_faults(position: Position, card: Card) -> Iterator[Fault]:
    """What bars a card held from the pile, apart from whether the player may go out."""
    rules = position.rules
    rest = without(position.hand, [card])
    staying_in = len(position.hand) >= cards_to_keep(position, laying=False)
    if not position.may_discard:
        yield Fault(Rule.DISCARD_BARRED, How.LAST_THREE, option="last_card_three", cards=(card,))
    elif rules.is_laid_out(card):
        if staying_in or not rules.black_threes_laid_out or rules.discard_must_be_left:
            yield _three_fault(card, How.DISCARDED)
    elif staying_in and (barred := _barred(position, card)):
        yield barred

    threes = tuple(held for held in rest if rules.is_laid_out(held))
    held_for_straight = rules.may_hold_three(opened=position.opened) and len(threes) == 1
    if threes and not held_for_straight:
        yield _three_fault(threes[0], How.HELD)


def is_barred(position: Position, card: Card) -> bool:
    """The part of `discard_faults` that is about the card itself, for a player who stays in."""
    return position.rules.is_laid_out(card) or bool(_barred(position, card))


def bars_wilds(rules: Rules) -> bool:
    return rules.wild_discard_barred


def must_be_left(position: Position) -> bool:
    """Whether a lay-down or claim that stays in has to leave a card that `may_be_thrown`."""
    return position.rules.discard_must_be_left and position.may_discard


def may_be_thrown(rules: Rules, rank: Rank, *, empty_pile: bool, dead: bool) -> bool:
    """By a player who stays in, and has a choice."""
    return not rules.is_laid_out(Card(rank)) and not _bar_on(rules, rank, empty_pile, dead)


def no_discard_fault(position: Position) -> Fault | None:
    """For the hand that a lay-down or a claim has left to a player who stays in."""
    hand = position.hand
    if not hand or not must_be_left(position):
        return None
    if any(not position.rules.is_laid_out(card) and not _bar(position, card) for card in hand):
        return None
    return Fault(Rule.NO_DISCARD_LEFT, option="discard_must_be_left", melds=(hand,))


def _three_fault(card: Card, how: How) -> Fault:
    if card.rank is Rank.RED_THREE:
        return Fault(Rule.RED_THREE, how, cards=(card,))
    rule = Rule.BLACK_THREES if how == How.HELD else Rule.DISCARD_BARRED
    return Fault(rule, how, option="black_threes_laid_out", cards=(card,))


def _barred(position: Position, card: Card) -> Fault | None:
    """A hand of barred cards throws a barred natural, or a wild if it has nothing else."""
    how = _bar(position, card)
    if not how:
        return None
    others = (held for held in position.hand if not position.rules.is_laid_out(held))
    if not any(not _bar(position, held) or (card.is_wild and not held.is_wild) for held in others):
        return None
    option = "wild_discard_barred" if card.is_wild else "empty_pile_guarded"
    return Fault(Rule.DISCARD_BARRED, how, option=option, cards=(card,), rank=card.rank)


def _bar(position: Position, card: Card) -> How | None:
    empty = not position.pile
    return _bar_on(position.rules, card.rank, empty, empty and card.rank in position.dead_ranks)


def _bar_on(rules: Rules, rank: Rank, empty_pile: bool, dead: bool) -> How | None:
    if rank in WILDS:
        return How.WILD if bars_wilds(rules) else None
    if not empty_pile or not rules.empty_pile_guarded:
        return None
    if rank in ACES_AND_SEVENS:
        return How.EMPTY_PILE
    return How.DEAD if dead else None

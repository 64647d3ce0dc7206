"""Hands of the size that a table deals, for a player who has not melded yet."""

from typing import TypeVar

from trainer.content.exercise import Exercise
from trainer.engine.cards import Cards, in_order
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError

Written = TypeVar("Written", bound=Exercise)


def first_turn_size(rules: Rules, stage: Stage) -> int:
    return rules.hand_size + (rules.draw if stage is Stage.MELD else 0)


def could_hold(cards: int, rules: Rules, stage: Stage) -> bool:
    """Until its first meld a hand keeps its size, or gains a card a turn where two are drawn."""
    least = first_turn_size(rules, stage)
    return cards == least or (cards > least and rules.draw > 1)


def _fills(exercise: Exercise) -> bool:
    """A copy of a puzzle keeps its spare cards, though its author may since have melded."""
    position = exercise.position
    return bool(exercise.spare) and not (
        position and position.ours and position.melded is not False
    )


def filled(exercise: Written, rules: Rules) -> Written:
    """With as many of its spare cards as bring its hand up to this table's size."""
    if not _fills(exercise):
        return exercise
    spare = tuple(card for card in exercise.spare if not rules.is_laid_out(card))

    def full(hand: Cards, table: Rules, stage: Stage = Stage.DRAW) -> Cards:
        added = spare[: max(0, first_turn_size(table, stage) - len(hand))]
        return in_order(hand + added) if added else hand

    if position := exercise.position:
        hand = full(position.hand, position.for_its_players(rules), position.stage)
        return exercise.model_copy(update={"position": position.model_copy(update={"hand": hand})})
    if (side := exercise.side) and side.hands:
        hands = (full(side.hands[0], side.for_its_players(rules)), *side.hands[1:])
        return exercise.model_copy(update={"side": side.model_copy(update={"hands": hands})})
    if exercise.cards:
        return exercise.model_copy(update={"cards": full(exercise.cards, rules)})
    return exercise


def fitted(exercise: Written, rules: Rules) -> Written:
    """Like `filled`, but raises `InputError` if its spare cards leave the hand the wrong size."""
    exercise = filled(exercise, rules)
    position = exercise.position
    if position and _fills(exercise) and not could_hold(len(position.hand), rules, position.stage):
        raise InputError(exercise.problem("Its hand is not the size that is dealt.", "position"))
    return exercise

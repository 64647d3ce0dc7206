"""The table's quiet word about a special hand that is near, or made."""

from trainer.analysis.special_hands import near_special_hand
from trainer.engine.position import Position
from trainer.engine.rules.special_hands import best_special_hand
from trainer.wording.cards import figure, sentence
from trainer.wording.special_hands import cards_lacking


def special_hand_note(position: Position) -> str:
    """Empty if none is near. The hand's name is the club's own text, and stays as it is."""
    near, made = near_special_hand(position), best_special_hand(position.rules, position.hand)
    if near is None or not (made or near.missing):
        return ""
    worth = f"“{near.rule.name}”, worth {figure(near.rule.award)}"
    worth += " and the game" if near.rule.wins_game else ""
    if made:
        return f"You hold a special hand: {worth}."
    return f"Near a special hand: {worth}. {sentence(cards_lacking(near))} would make it."

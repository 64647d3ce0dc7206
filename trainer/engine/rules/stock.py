"""Extra cards from the stock, and what happens when it is gone."""

from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules


def talon(rules: Rules, opened_earlier: int, stock: int) -> int:
    """The cards due to an opener who drew, when so many sides have opened before."""
    if stock <= rules.cards_under_turn_card:
        return 0
    return sum(rules.talons[opened_earlier : opened_earlier + 1])


def opening_talon(position: Position) -> int:
    """The same for this player, if their side opens in this turn."""
    rules = position.rules
    stock = rules.cards_under_turn_card + 1 if position.stock is None else position.stock
    return talon(rules, bool(position.theirs) + bool(position.others), stock)


def talon_spares_a_card(position: Position) -> bool:
    """Whether an opening laid now need leave only the discard, since a talon will follow."""
    if not position.rules.talon_spares_a_card or position.opened or position.stage is Stage.DRAW:
        return False
    return opening_talon(position) > 0


def is_last_discard(rules: Rules, stock: int | None, *, claimed: bool = False) -> bool:
    """Whether the deal ends with this turn's discard, so that nobody can take it."""
    ends = rules.stock_gone == "deal-ends" or (rules.stock_gone == "one-take" and claimed)
    return ends and stock == 0


def may_meld_after_last_three(rules: Rules) -> bool:
    return rules.last_card_three == "may-meld" and rules.red_threes_laid_out

"""The hope of a special hand, where the table plays them."""

from math import prod

from trainer.bots.estimates.chances import at_least
from trainer.bots.estimates.outlook import Outlook
from trainer.engine.cards import Cards
from trainer.engine.game import GameStage
from trainer.engine.rules.special_hands import NearHand, nearest_special_hands

# Partner may open first, and the side would have scored something without the award.
_DISCOUNT = 0.35


def special_hope(outlook: Outlook, hand: Cards) -> float:
    """For a hand that may still be shown."""
    near = nearest_special_hands(outlook.rules, hand, outlook.unseen)
    if outlook.view.position.opened:
        # Partner has opened, so this turn is the last chance.
        to_draw = outlook.view.table.turn.stage is GameStage.DRAW
        share = to_draw / outlook.hidden
        return max((_chance(outlook, one, share) * one.rule.award for one in near), default=0)
    hopes = (_chance(outlook, one, outlook.own_share) * one.rule.award for one in near)
    return _DISCOUNT * (1 - outlook.ending) * max(hopes, default=0)


def _chance(outlook: Outlook, near: NearHand, share: float) -> float:
    return prod(
        at_least(group.size - group.held, sum(outlook.unseen[rank] for rank in group.ranks), share)
        for group in near.groups
        if group.held < group.size
    )

"""The cost of delay: a foot that still waits, and cards that can only be thrown, one a turn."""

from trainer.bots.estimates.outlook import Outlook
from trainer.engine.cards import Card, Rank, copies, full_pack
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, starts_afresh

# The turns that are lost over so many cards of a rank, where they are too few for a meld.
_STRAYS = (0, 0.6, 0.8)
# Once the foot is taken up, there is this much of the hurry left.
_IN_THE_FOOT = 0.4
# By the cards left before the discard: the turns until the foot is played from, and how much of
# it the end of the deal would catch.
_TURNS_TO_FOOT = (-0.7, 0, 2)
_CAUGHT = (0.4, 0.9, 1)
ENOUGH_TO_WAIT = len(_CAUGHT) - 1
# Even a player who makes no haste takes the foot when it is there, as if a turn cost this much.
_LEAST_HURRY = 40
# A card in the foot would count against its holder, and now never counts for them.
_FOOT_CARD = 30
# The chance of another turn is never put higher than this, when a red three hangs on it.
_ANOTHER_TURN = 0.88


def foot_card(rules: Rules) -> float:
    """What a side loses for each card of a foot that is never taken up."""
    return _FOOT_CARD + red_threes_fine(rules)


def red_threes_fine(rules: Rules) -> float:
    """The part of that which is the chance of its being a red three."""
    red = copies(Rank.RED_THREE, rules.packs) / len(full_pack(rules.packs))
    return red * rules.held_red_three_penalty


class Hurry:
    """Without a foot, only a red three that is held costs anything."""

    def __init__(self, outlook: Outlook) -> None:
        self._rules = rules = outlook.rules
        self._ending = outlook.ending
        self.waiting = outlook.view.position.foot_waiting
        keen = 1 if self.waiting else _IN_THE_FOOT * bool(rules.foot_size)
        # What a turn's delay costs.
        self.turn = keen * outlook.style.hurry * (1 - outlook.ending)
        self._last_turn = max(self.turn, _LEAST_HURRY * (1 - outlook.ending))
        self._foot = self.waiting and self.waiting * foot_card(rules)

    def foot(self, cards: int) -> float:
        """With so many cards in hand before the discard."""
        cards = min(cards, ENOUGH_TO_WAIT)
        if not self.waiting:
            return 0
        return -self._last_turn * _TURNS_TO_FOOT[cards] - self._foot * self._ending * _CAUGHT[cards]

    def strays(self, laid: Shape, held: int) -> float:
        over = laid.size + held - CANASTA
        if over > 0 and starts_afresh(self._rules, CANASTA):
            held = over % CANASTA
        elif laid.size:
            return 0
        return -self.turn * _STRAYS[held] if held < SHORTEST_MELD else 0

    def red_threes(self, held: int) -> float:
        if not held or self._rules.is_laid_out(Card(Rank.RED_THREE)):
            return 0
        staying = _ANOTHER_TURN * (1 - self._ending)
        caught = sum(1 - staying**turns for turns in range(1, held + 1))
        return -self._rules.held_red_three_penalty * caught - self.turn * held

"""One seat's situation in the middle of a turn."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.melds import Melds
from trainer.engine.rulebook import Rules
from trainer.engine.rules import pile


class Stage(StrEnum):
    DRAW = "draw"
    MELD = "meld"


@dataclass(frozen=True, slots=True)
class Position:
    """Immutable, and carries its rules. The fields follow docs/formats.md."""

    rules: Rules
    hand: Cards
    stage: Stage = Stage.MELD
    score: int = 0
    ours: Melds = ()
    theirs: Melds = ()
    pile: Cards = ()
    melded: bool | None = None
    partner_says: bool | None = None
    their_score: int = 0
    next_cards: int | None = None
    next_holds: Cards = ()
    stock: int | None = None
    our_threes: Cards = ()
    their_threes: Cards = ()
    # The melds of a third side, where `theirs` is the next player's.
    others: Melds = ()
    # Our side opened earlier in this very turn, by taking the pile.
    opened_this_turn: bool = False
    # False for the player who drew a red three as the last card of the stock.
    may_discard: bool = True
    # Which deal of the game, from 1.
    deal: int = 1
    # The cards waiting in this player's foot, and in the next player's. None is as dealt.
    foot: int | None = None
    next_foot: int | None = None
    # Whether every partner has played from the foot: this player's, and the next player's.
    partner_in_foot: bool = True
    their_partner_in_foot: bool = True
    # This player has just opened after a stock draw, and a talon lets them keep only the discard.
    talon_due: bool = False

    @property
    def foot_waiting(self) -> int:
        """The cards in this player's foot: none once it is taken up, or in a game without one."""
        dealt = self.rules.foot_size
        return dealt if self.foot is None or not dealt else self.foot

    @property
    def opened(self) -> bool:
        return bool(self.ours)

    @property
    def has_melded(self) -> bool:
        """Whether this player, rather than the side, has melded in this deal."""
        return self.opened and self.melded is not False

    @property
    def minimum(self) -> int:
        """What a lay-down must now be worth: nothing, once our side has opened."""
        return 0 if self.ours else self.rules.minimum(self.score, self.deal)

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def pile_blocked(self) -> bool:
        return pile.blocked_fault(self) is not None

    @property
    def freezing_card(self) -> Card | None:
        return pile.freezing_card(self.rules, self.pile)

    @property
    def frozen(self) -> bool:
        """Whether the pile is frozen against our side."""
        return self.rules.pile_freezes and (not self.ours or self.freezing_card is not None)

    @property
    def pick_up(self) -> Cards:
        """The cards that join the hand after a claim."""
        return pile.pick_up(self.rules, self.pile).to_hand

    @property
    def dead_ranks(self) -> frozenset[Rank]:
        if not self.rules.dead_ranks:
            return frozenset()
        melds = self.ours + self.theirs + self.others
        return frozenset(meld.rank for meld in melds if meld.rank and meld.is_canasta)

    @property
    def seen(self) -> Cards:
        """Every card that the position names."""
        melded = (card for meld in self.ours + self.theirs + self.others for card in meld.cards)
        threes = self.our_threes + self.their_threes
        return (*self.hand, *melded, *self.pile, *self.next_holds, *threes)

    def next_seat(self, hand: Cards, thrown: Card) -> "Position":
        """The next player's position once this card is thrown, if they hold this hand."""
        return Position(
            self.rules,
            hand,
            Stage.DRAW,
            score=self.their_score,
            ours=self.theirs,
            theirs=self.ours,
            others=self.others,
            pile=(*self.pile, thrown),
            stock=self.stock,
            deal=self.deal,
            foot=self.next_foot,
            partner_in_foot=self.their_partner_in_foot,
        )

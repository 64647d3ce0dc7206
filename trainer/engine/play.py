"""What a player puts down in a turn."""

from dataclasses import dataclass

from trainer.engine.cards import Card, Cards
from trainer.engine.melds import Meld


@dataclass(frozen=True, slots=True)
class Group:
    """Cards laid together. They join our set of their rank, or start a meld.

    `on` names the meld that they are to join: by one card of its rank, or by its cards. Wild
    cards alone and additions to a sequence need it.
    """

    cards: Cards
    on: Cards = ()

    @property
    def named(self) -> Meld:
        """The meld that it names, or else its own cards as one."""
        return Meld.of(self.on or self.cards)


Groups = tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class Play:
    """`claim` takes the pile, and has its top card written in. `lay` follows the draw or the
    pick-up. Without a `discard`, the play is judged as far as it goes.
    """

    claim: Groups = ()
    lay: Groups = ()
    discard: Card | None = None

    @property
    def groups(self) -> Groups:
        return self.claim + self.lay


def cards_of(groups: Groups) -> Cards:
    return tuple(card for group in groups for card in group.cards)

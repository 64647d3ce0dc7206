"""A play and its setting, written as text."""

from dataclasses import dataclass, replace

from trainer.analysis.compare.examples.melds import QUEENS, MeldTexts
from trainer.engine.cards import NATURAL_RANKS, Card, without
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.notation.cards import read_card, read_cards, read_groups, read_melds_apart

_SPARE_CARDS = 3


@dataclass(frozen=True)
class PlayTrial:
    """A play and its setting. The hand is the cards played and those in `keep`."""

    lay: MeldTexts = ()
    claim: MeldTexts = ()
    discard: str = ""
    # None for some odd cards, enough to play on with.
    keep: str | None = None
    ours: MeldTexts = (QUEENS,)
    theirs: MeldTexts = ()
    pile: str = "6"
    score: int = 0
    partner_says: bool | None = None
    stock: int | None = None
    deal: int = 1
    # Otherwise a player whose side has opened is in the foot, so as to be able to go out.
    foot_waiting: bool = False
    partner_in_foot: bool = True

    def at(self, rules: Rules) -> tuple[Position, Play]:
        discard = read_card(self.discard) if self.discard else None
        play = Play(read_groups(list(self.claim)), read_groups(list(self.lay)), discard)
        pile = read_cards(self.pile)
        played = (*cards_of(play.claim + play.lay), *([discard] if discard else []))
        position = Position(
            rules,
            hand=without(played, pile[-1:] if play.claim else ()) + read_cards(self.keep),
            stage=Stage.DRAW if play.claim else Stage.MELD,
            score=self.score,
            ours=read_melds_apart(list(self.ours)),
            theirs=read_melds_apart(list(self.theirs)),
            pile=pile,
            partner_says=self.partner_says,
            stock=self.stock,
            deal=self.deal,
            foot=None if self.foot_waiting or not self.ours else 0,
            partner_in_foot=self.partner_in_foot,
        )
        return _with_odd_cards(position) if self.keep is None else position, play


def _with_odd_cards(position: Position) -> Position:
    """A player whose side has not opened still has a full hand."""
    rules = position.rules
    full = rules.hand_size + (rules.draw if position.stage is Stage.MELD else 0)
    count = max(_SPARE_CARDS, 0 if position.opened else full - len(position.hand))
    ranks = sorted(NATURAL_RANKS[1:], key=[card.rank for card in position.seen].count)
    odd = tuple(Card(rank) for rank in (ranks[:-2] * 3)[:count])
    return replace(position, hand=position.hand + odd)

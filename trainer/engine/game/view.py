"""What one seat knows. Computer players, the coach and the page get this, and never the deal."""

from collections import Counter
from dataclasses import dataclass, replace

from trainer.engine.cached import cached_property
from trainer.engine.cards import Cards, full_pack
from trainer.engine.game.events import Event, Happened
from trainer.engine.game.table import GameStage, Table, Turn
from trainer.engine.position import Position, Stage


@dataclass(frozen=True)
class PublicView:
    """What an onlooker knows, such as a player who is sitting out."""

    table: Table
    # How many cards each seat holds, and the stock.
    counts: tuple[int, ...]
    stock: int
    events: tuple[Event, ...]

    def discards(self, seat: int) -> Cards:
        """What a seat has thrown in this deal, oldest first."""
        thrown = (e for e in self.events if e.kind is Happened.DISCARDED and e.seat == seat)
        return tuple(card for event in thrown for card in event.cards)


@dataclass(frozen=True)
class View(PublicView):
    seat: int
    hand: Cards
    # This seat must say whether it keeps a three for a straight.
    deciding: bool = False

    @property
    def side(self) -> int:
        return self.table.side_of(self.seat)

    @property
    def stage(self) -> GameStage:
        return GameStage.THREE if self.deciding else self.table.stage

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock, a foot or another hand, in a new pack's order."""
        table = self.table
        left = Counter(full_pack(table.rules.packs))
        left.subtract(table.cards)
        for seat, known in enumerate(table.known):
            left.subtract(self.hand if seat == self.seat else known)
        return tuple(left.elements())

    @cached_property
    def position(self) -> Position:
        """For a seat that is not in turn, the position if its turn were to begin now."""
        table, side, turn = self.table, self.side, self._turn
        following = table.left_of(self.seat)
        theirs = table.side_of(following)
        opponents = [other for other in range(table.rules.sides) if other != side]
        melded = table.melded[self.seat] or bool(turn.claim or turn.lay)
        # With the lay-down made, a yes has nothing left to bind.
        spent = turn.partner_says and turn.stage is GameStage.DISCARD
        rules = table.rules
        spared = rules.talon_spares_a_card and turn.opened and table.talon_due(self.stock) > 0
        return Position(
            rules,
            self.hand,
            Stage.DRAW if turn.stage is GameStage.DRAW else Stage.MELD,
            score=table.totals[side],
            ours=table.melds[side],
            theirs=table.melds[theirs],
            others=tuple(m for other in opponents if other != theirs for m in table.melds[other]),
            pile=table.pile,
            melded=melded if table.melds[side] else None,
            partner_says=None if spent else turn.partner_says,
            their_score=table.totals[theirs],
            next_cards=self.counts[following],
            next_holds=table.known[following],
            stock=self.stock,
            our_threes=table.threes[side],
            their_threes=tuple(card for other in opponents for card in table.threes[other]),
            opened_this_turn=turn.opened,
            may_discard=turn.may_discard,
            deal=table.number if rules.deals else 1,
            foot=table.feet[self.seat] if rules.foot_size else None,
            next_foot=table.feet[following] if rules.foot_size else None,
            partner_in_foot=table.partners_in_foot(self.seat),
            their_partner_in_foot=table.partners_in_foot(following),
            talon_due=spared,
        )

    @property
    def needs_consent(self) -> bool:
        """Whether going out must wait for a question that has not been asked."""
        rules = self.table.rules
        return rules.must_ask_partner and not self._turn.asked

    @property
    def bound(self) -> bool:
        """Whether partner has said a yes that obliges this seat to go out if it can."""
        return bool(self._turn.partner_says) and self.table.rules.yes_is_binding

    @property
    def playable(self) -> Position:
        """The position to list plays from: it leaves out those that need partner's consent."""
        return replace(self.position, partner_says=False) if self.needs_consent else self.position

    @property
    def _turn(self) -> Turn:
        return self.table.turn if self.table.turn.seat == self.seat else Turn(self.seat)

"""A working copy of a deal, with the small changes that every step of a turn is made of."""

from dataclasses import replace
from typing import Any, TypeVar

from trainer.engine.cards import Cards, in_order
from trainer.engine.game.deal import Deal
from trainer.engine.game.events import Event, Happened
from trainer.engine.play import Groups
from trainer.engine.position import Position

T = TypeVar("T")


class MutableDeal:
    """The seat, the side and the hand are those of the player in turn."""

    def __init__(self, deal: Deal) -> None:
        self.rules = deal.table.rules
        self.table = deal.table
        self.hands = deal.hands
        self.feet = deal.feet
        self.stock = deal.stock
        self.events = deal.events
        self.deciding = deal.deciding
        self.face_down = deal.face_down

    def deal(self) -> Deal:
        return Deal(
            self.table,
            self.hands,
            self.stock,
            self.events,
            self.deciding,
            self.face_down,
            self.feet,
        )

    @property
    def seat(self) -> int:
        return self.table.turn.seat

    @property
    def side(self) -> int:
        return self.table.side_of(self.seat)

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def position(self) -> Position:
        return self.deal().view(self.seat, history=False).position

    def _threes_held(self) -> Cards:
        return tuple(filter(self.rules.is_laid_out, self.hand))

    def _hold(self, hand: Cards) -> None:
        self.hands = _with(self.hands, self.seat, in_order(hand))

    def _take_up_foot(self) -> None:
        foot = self.feet[self.seat]
        self._hold(foot)
        self.feet = _with(self.feet, self.seat, ())
        self._set("feet", self.seat, 0)
        self._tell(Happened.TOOK_FOOT, foot, private=True)

    def _forget(self, played: Cards) -> None:
        """A card seen to leave the hand is taken to be the known one, if it could be."""
        known = list(self.table.known[self.seat])
        for card in played:
            if card in known:
                known.remove(card)
        self._set("known", self.seat, tuple(known))

    def _set(self, field: str, index: int, value: object) -> None:
        values = getattr(self.table, field)
        if values[index] != value:
            changed: dict[str, Any] = {field: _with(values, index, value)}
            self.table = replace(self.table, **changed)

    def _turn(self, **changes: Any) -> None:
        self.table = replace(self.table, turn=replace(self.table.turn, **changes))

    def _tell(
        self, kind: Happened, cards: Cards = (), *, groups: Groups = (), private: bool = False
    ) -> None:
        melds = self.table.melds[self.side] if groups else ()
        self.events += (Event(kind, self.seat, cards, len(cards), groups, private, melds),)


def _with(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    return (*things[:index], thing, *things[index + 1 :])

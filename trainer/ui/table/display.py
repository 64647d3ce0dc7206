"""A position as the browser gets it: only what the seat may see."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import lru_cache

from trainer.engine.cached import cached_property
from trainer.engine.cards import RANKS, Card, Cards
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.position import Position, Stage
from trainer.engine.rules.melds import Shape
from trainer.engine.rules.opening import counted_shape, counts_top_card
from trainer.engine.rules.pile import pick_up
from trainer.engine.suits import add_suits
from trainer.ui.runtime.components import Data
from trainer.ui.table.faces import spoken
from trainer.ui.table.labels import Labels, Met, pick_up_label
from trainer.ui.table.sets import is_closed, sets_data
from trainer.ui.table.special_hands import special_hand_note
from trainer.ui.widgets.words import said
from trainer.wording.cards import rank_plural

TOP = "top"
# A table is drawn again at each tap, and a whole class may be at the same one.
_with_suits = lru_cache(maxsize=512)(add_suits)


class Allow(Flag):
    """What the learner may do at a table. With `NOTHING` it is only to be looked at."""

    NOTHING = 0
    CLAIM = auto()
    LAY = auto()
    DISCARD = auto()
    DRAW = auto()
    PLAY = CLAIM | LAY | DISCARD


@dataclass(frozen=True)
class Seat:
    """Another player. `note` is a word or two, such as "partner"."""

    name: str
    cards: int
    to_play: bool = False
    note: str = ""
    # In a game, the steps of their last turn, in a word or two each. The last is shown.
    did: tuple[str, ...] = ()
    # The cards waiting in their foot, 0 once they are in it. None says nothing of a foot.
    foot: int | None = None


@dataclass(frozen=True)
class Opponents:
    """Another side's part of the table."""

    title: str
    melds: Melds
    threes: Cards = ()
    score: int | None = None


def card_data(card: Card) -> Data:
    """A card that has its suit for display."""
    return {
        "face": str(card),
        "name": spoken(card),
        "plural": rank_plural(card.rank),
        "rank": RANKS.index(card.rank),
        "wild": card.is_wild,
        "suit": card.suit if card.is_natural else "",
    }


def _cards_data(cards: Cards) -> list[Data]:
    return [card_data(card) for card in cards]


def mark(shown: list[Data], cards: Cards, *, fresh: bool) -> None:
    """These cards are fresh or not, as stated, and all the others are the opposite."""
    left = [str(card) for card in cards]
    for card in shown:
        card["fresh"] = (card["face"] in left) == fresh
        if card["face"] in left:
            left.remove(card["face"])


def mark_drawn(data: Data, drawn: Cards) -> None:
    hand = [card for name, card in data["cards"].items() if name.startswith("h")]
    mark(hand[::-1], drawn, fresh=True)


@dataclass(frozen=True)
class TableDisplay:
    position: Position
    allow: Allow = Allow.PLAY
    see_pile: bool = False
    show_buried: bool = False
    met: Met = None
    # Whether to speak of a special hand that is near, which in an exercise could give it away.
    special_hands: bool = False

    @property
    def labels(self) -> Labels:
        return Labels(self.position.rules, self.met)

    @property
    def drawing(self) -> bool:
        return self.position.stage is Stage.DRAW

    @property
    def may_claim(self) -> bool:
        return self.drawing and Allow.CLAIM in self.allow and bool(self.position.pile)

    @property
    def may_pick_up(self) -> bool:
        """Whether the turn goes on, at this table, after the claim."""
        goes_on = bool(self.allow & (Allow.LAY | Allow.DISCARD))
        return self.may_claim and goes_on and self.see_pile

    def may(self, action: Allow) -> bool:
        """Whether the learner can lay, or discard, at some point of this turn."""
        return action in self.allow and (self.may_pick_up or not self.drawing)

    @cached_property
    def cards(self) -> dict[str, Card]:
        """The cards that can be moved, as the caller wrote them, by the browser's ids."""
        return self._movable(self.position)

    def _movable(self, position: Position) -> dict[str, Card]:
        cards = {f"h{place}": card for place, card in enumerate(position.hand)}
        if self.may_claim:
            cards[TOP] = position.pile[-1]
        if self.may_pick_up:
            cards |= {f"p{place}": card for place, card in enumerate(position.pick_up)}
        return cards

    def data(self, seats: Sequence[Seat] = (), opponents: Sequence[Opponents] = ()) -> Data:
        """`opponents` stand in for the position's, which knows less of a third side."""
        shown = _with_suits(self.position)
        rules = shown.rules
        return {
            "cards": {
                name: card_data(card) | {"value": rules.values[card.rank]}
                for name, card in self._movable(shown).items()
            },
            "ours": [self._meld(meld) for meld in shown.ours],
            "opponents": [self._side(side) for side in opponents or _opponents(shown)],
            "ourThrees": _cards_data(shown.our_threes),
            "pile": _pile(shown),
            "buried": _cards_data(shown.pile[:-1] if self.show_buried else ()),
            "stock": shown.stock,
            "score": shown.score,
            "foot": shown.foot_waiting,
            "words": self.labels.of(shown) | {"special": self._special()},
            "pickUp": pick_up_label(shown),
            "sets": sets_data(shown),
            "bySuit": rules.sequences,
            "seats": [self._seat(seat) for seat in seats],
            "minimum": shown.minimum,
            "topMeld": self._top_meld(),
            "may": {
                "draw": self.drawing and Allow.DRAW in self.allow,
                "claim": self.may_claim,
                "pickUp": self.may_pick_up,
                "lay": self.may(Allow.LAY),
                "discard": self.may(Allow.DISCARD) and shown.may_discard,
            },
            "drawing": self.drawing,
        }

    def _special(self) -> str:
        noticed = self.special_hands and self.labels.knows("Special hand")
        return special_hand_note(self.position) if noticed else ""

    def _top_meld(self) -> list[list[int | None]] | None:
        """What the top card's meld counts for, by its naturals and its wilds: how many of the
        naturals, or None if it counts for nothing at all. None where it counts in full.
        """
        position, top = self.position, self.position.top
        if not (top and self.may_claim) or top.is_wild or counts_top_card(position.rules):
            return None

        def counted(shape: Shape) -> int | None:
            part = counted_shape(position.rules, top.rank, shape)
            return part.naturals if shape.naturals and part.size else None

        naturals = range(sum(card.rank is top.rank for card in position.hand) + 2)
        wilds = range(sum(card.is_wild for card in position.hand) + 2)
        return [[counted(Shape(n, w)) for w in wilds] for n in naturals]

    def _seat(self, seat: Seat) -> Data:
        did = [said(step) for step in seat.did if self.labels.can_read(step)]
        return vars(seat) | {"did": did, "footWords": self.labels.foot(seat.foot)}

    def _side(self, side: Opponents) -> Data:
        return vars(side) | {
            "title": self.labels.title(side.title),
            "melds": [self._meld(meld) for meld in side.melds],
            "threes": _cards_data(side.threes),
            "needed": self.labels.needed(side.melds) if side.melds else "",
        }

    def _meld(self, meld: Meld) -> Data:
        data: Data = {"cards": _cards_data(meld.cards)}
        if meld.is_canasta:
            caption = self.labels.canasta(meld, dead=meld.rank in self.position.dead_ranks)
            data["canasta"] = caption | _on_top(meld)
            data["closed"] = is_closed(self.position.rules, meld)
        return data


def _opponents(position: Position) -> list[Opponents]:
    title = "Their melds" if position.rules.has_partner else "Opponent’s melds"
    sides = [Opponents(title, position.theirs, position.their_threes, position.their_score)]
    third = Opponents("The third side’s melds", position.others)
    return [*sides, third] if position.others else sides


def _on_top(canasta: Meld) -> Data:
    """By custom a natural canasta shows a red card, and a mixed one a black card."""
    top, colour = canasta.cards[0], ""
    if canasta.kind is MeldKind.SET:
        colour = "black" if canasta.wilds else "red"
        if top.is_natural:
            top = Card(top.rank, "s" if canasta.wilds else "h")
    return {"top": card_data(top), "colour": colour}


def _pile(position: Position) -> Data:
    freezing = position.freezing_card
    return {
        "size": len(position.pile),
        "leftByAClaim": len(pick_up(position.rules, position.pile).left),
        "top": card_data(position.top) if position.top else None,
        "crosswise": card_data(freezing) if freezing else None,
        "topIsCrosswise": freezing is not None
        and position.pile.index(freezing) == len(position.pile) - 1,
    }

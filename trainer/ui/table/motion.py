"""A deal's latest events as cards that move between the table's places, for one seat to watch."""

from collections.abc import Iterator
from dataclasses import dataclass

from trainer.engine.cards import Cards, without
from trainer.engine.game import Event, Happened, View
from trainer.engine.melds import new_canastas
from trainer.engine.places import lay_out, table_of
from trainer.ui.runtime.components import Data

# Enough for any one step. After a skip over several, only the last are worth watching.
_LATEST_EVENTS = 12
_FROM_THE_STOCK = (Happened.DREW, Happened.REPLACED, Happened.TALON)
_STOCK, _PILE, _HAND, _FOOT = "stock", "pile", "hand", "foot"


@dataclass(frozen=True)
class _Move:
    """Cards that go together. Those of a canasta go from their meld to the same meld."""

    source: str
    target: str
    cards: Cards = ()
    backs: int = 0


def moves_of(view: View, *, sitting_out: bool = False) -> list[Data]:
    """Each has its event's number, so that the browser can tell which it has yet to show."""
    seats = view.table.rules.seats
    moves = []
    for number, event in list(enumerate(view.events))[-_LATEST_EVENTS:]:
        # One who sits out has no hand, and sees their own side's player in the first seat.
        clockwise = (event.seat - view.seat) % seats - (not sitting_out)
        player = _HAND if clockwise < 0 else f"seat-{clockwise}"
        moves += [
            {
                "event": number,
                "player": player,
                "from": move.source,
                "to": move.target,
                "faces": [*map(str, move.cards), *[""] * move.backs],
            }
            for move in _moves(view, event, player)
        ]
    return moves


def _moves(view: View, event: Event, player: str) -> Iterator[_Move]:
    table = view.table
    side = (table.side_of(event.seat) - view.side) % table.rules.sides
    if event.kind in _FROM_THE_STOCK or event.kind is Happened.PICKED_UP:
        source = _PILE if event.kind is Happened.PICKED_UP else _STOCK
        # The buried cards were seen once, but remembering them is part of the game.
        shown = event.cards if player == _HAND else ()
        yield _Move(source, player, shown, event.count - len(shown))
    elif event.kind is Happened.TOOK_FOOT and player == _HAND:
        yield _Move(_FOOT, player, event.cards)
    elif event.kind is Happened.TOOK_FOOT:
        yield _Move(f"{_FOOT}-{player}", player, backs=event.count)
    elif event.kind is Happened.DISCARDED:
        shown = () if event.private else event.cards
        yield _Move(player, _PILE, shown, event.count - len(shown))
    elif event.kind is Happened.THREE_LAID_OUT:
        yield _Move(player, f"threes-{side}", event.cards)
    elif event.kind in (Happened.CLAIMED, Happened.LAID):
        yield from _melding(view, event, player, side)


def _melding(view: View, event: Event, player: str, side: int) -> Iterator[_Move]:
    claiming = event.kind is Happened.CLAIMED
    places = lay_out(view.table.rules, event.melds, event.groups, claiming=claiming)
    top = event.cards if claiming else ()
    # The learner's own cards moved as they were staged.
    for index, place in enumerate(places if player != _HAND else ()):
        taken = top if top and top[0] in place.added else ()
        if held := without(place.added, taken):
            yield _Move(player, f"meld-{side}-{index}", held)
        if taken:
            yield _Move(_PILE, f"meld-{side}-{index}", taken)
            top = ()
    after = table_of(places)
    for index, meld in enumerate(after):
        if any(meld is canasta for canasta in new_canastas(event.melds, after)):
            yield _Move(f"meld-{side}-{index}", f"meld-{side}-{index}", meld.cards)

"""What each seat's turns have shown of the ranks that it holds."""

from typing import NamedTuple

from trainer.bots.master.hand_features import PLACE
from trainer.engine.cards import RANKS
from trainer.engine.game import Happened, View

# How much of a sign is left after each of the seat's draws.
_FADING = 0.85
_DREW, _DISCARDED, _LAID, _CLAIMED = (
    Happened.DREW,
    Happened.DISCARDED,
    Happened.LAID,
    Happened.CLAIMED,
)


class RecentPlay(NamedTuple):
    """For each seat, and then each of `RANKS`: from 1 for just now, down to 0 for never."""

    threw: list[list[float]]
    # It drew from the stock, with such a card on the pile: since its side opened, and before.
    passed: list[list[float]]
    passed_unopened: list[list[float]]
    laid: list[list[float]]


def recent_play(view: View) -> RecentPlay:
    table = view.table
    seats = table.rules.seats
    recent = RecentPlay(*([[0.0] * len(RANKS) for _ in range(seats)] for _ in RecentPlay._fields))
    fresh, opened = [1.0] * seats, list(map(bool, table.melds))
    drawer = None
    for event in reversed(view.events):
        kind, seat = event.kind, event.seat
        if kind is _DREW:
            drawer = seat
            fresh[seat] *= _FADING
        elif kind is _DISCARDED and event.cards:
            place = PLACE[event.cards[0].rank]
            recent.threw[seat][place] = recent.threw[seat][place] or fresh[seat]
            if drawer is not None:
                passed = recent.passed if opened[table.side_of(drawer)] else recent.passed_unopened
                passed[drawer][place] = passed[drawer][place] or fresh[drawer] / _FADING
            drawer = None
        elif kind is _LAID or kind is _CLAIMED:
            opened[table.side_of(seat)] = bool(event.melds)
            for group in event.groups:
                place = PLACE[group.cards[0].rank]
                recent.laid[seat][place] = recent.laid[seat][place] or fresh[seat]
    return recent

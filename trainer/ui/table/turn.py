"""The table at which a turn is played."""

from collections.abc import Callable, Sequence

from trainer.engine.cards import Cards
from trainer.engine.position import Position
from trainer.ui.runtime.components import Data
from trainer.ui.table.component import TableChannel
from trainer.ui.table.display import Allow, Seat, TableDisplay, mark_drawn
from trainer.ui.table.feedback import UNREADABLE, Feedback, Resumed
from trainer.ui.table.labels import Met
from trainer.ui.table.moves import CHECK, DRAW, Staging, TableMove, marked, read_move, staging_of
from trainer.ui.widgets import words


def card_table(
    position: Position,
    *,
    key: str,
    allow: Allow = Allow.PLAY,
    buttons: Sequence[str] = (),
    respond: Callable[[TableMove], Feedback | None] | None = None,
    feedback: Feedback | Resumed | None = None,
    see_pile: bool = False,
    show_buried: bool = False,
    drawn: Cards = (),
    seats: Sequence[Seat] = (),
    prompt: str = "",
    check_label: str = CHECK,
    taking: bool = False,
    met: Met = None,
    special_hands: bool = False,
) -> TableMove | None:
    """Shows a position, and returns the learner's move in the one run that follows it.

    `respond` is called with that move before the table is drawn, so that its answer shows in
    the same run; None leaves the last answer standing. `feedback` is for something that the page
    has to say unasked, and shows whenever it changes. The play is made of `position`'s own cards.

    At stage draw the learner stages only the claim, unless `see_pile` lets the buried cards go
    to the browser for the rest of the turn. `Allow.NOTHING` makes the table read-only.
    `show_buried` lays those cards out to be counted, and `drawn` are marked as new in the hand.
    With `taking` it starts with the top card of the pile in play. `met` and `special_hands` are
    as in `TableDisplay`.
    """
    display = TableDisplay(position, allow, see_pile, show_buried, met, special_hands)
    data = display.data(seats)
    if drawn:
        mark_drawn(data, drawn)
    channel = TableChannel.at(key, [data["cards"], data["ours"], data["may"]])
    channel.say_unasked(feedback, lambda said: reply_to(said, Staging(), display))

    move = None
    if message := channel.receive():
        offered = [*channel.offered(buttons)]
        offered += [CHECK] if allow & Allow.PLAY else []
        offered += [DRAW] if data["may"]["draw"] else []
        try:
            move, staging = read_move(message, display, offered)
        except ValueError:
            channel.say(UNREADABLE.wording())
        else:
            if respond and (answer := respond(move)):
                channel.say(reply_to(answer, staging, display))

    labels = {"buttons": list(buttons), "check": CHECK, "checkLabel": check_label, "draw": DRAW}
    channel.show("table", data | labels | {"prompt": words.said(prompt), "taking": taking})
    return move


def reply_to(feedback: Feedback, sent: Staging, display: TableDisplay) -> Data:
    shown = None if feedback.show is None else staging_of(feedback.show, display)
    return feedback.wording() | {
        "show": shown and shown.model_dump(),
        "marks": marked(feedback.faults, shown or sent, display.cards),
    }

"""The table as it stands through a whole game, moving on by one step in each run of the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.engine.cards import Cards
from trainer.engine.melds import Melds
from trainer.engine.position import Position
from trainer.ui.runtime.components import Data
from trainer.ui.table.component import TableChannel
from trainer.ui.table.display import Allow, Opponents, Seat, TableDisplay, mark, mark_drawn
from trainer.ui.table.feedback import UNREADABLE, Feedback
from trainer.ui.table.guide import GuideStep
from trainer.ui.table.labels import Met
from trainer.ui.table.moves import CHECK, DRAW, Staging, TableMove, read_move
from trainer.ui.table.turn import reply_to
from trainer.ui.widgets import words

UNDO = "Undo"
# What "Check" is called when the whole hand is down and the foot waits.
TAKE_FOOT = "Take up the foot"


@dataclass(frozen=True)
class Scene:
    """One moment of a game, as one seat sees it."""

    # Tells this moment from every other, so that a late message is not taken for a new move.
    moment: str
    position: Position
    allow: Allow
    seats: Sequence[Seat]
    opponents: Sequence[Opponents]
    # What has just happened, what came before it, and what to do now.
    news: str = ""
    earlier: str = ""
    prompt: str = ""
    # Buttons that stand with those for moving cards, and others that stand apart, by "Undo".
    choices: Sequence[str] = ()
    extras: Sequence[str] = ()
    # The one of `choices` that leads on, and the seconds after which it presses itself.
    main: str = ""
    wait: float | None = None
    # Pressing it leads away from the table.
    leaving: bool = False
    may_undo: bool = False
    # The cards that have just come into the hand.
    drawn: Cards = ()
    # Our melds and then each opponent's, as they were. The cards added since are outlined.
    melds_before: Sequence[Melds] = ()
    sitting_out: bool = False
    # How the cards came to lie as they do, for the browser to show them moving.
    moves: Sequence[Data] = ()
    # It speaks in place of the prompt.
    guide: Sequence[GuideStep] = ()
    # The glossary's terms that the labels may use.
    met: Met = None
    # A special hand could still count.
    special_hands: bool = False

    @property
    def display(self) -> TableDisplay:
        return TableDisplay(
            self.position, self.allow, met=self.met, special_hands=self.special_hands
        )

    @property
    def buttons(self) -> list[str]:
        own = {CHECK: self.allow & Allow.PLAY, DRAW: Allow.DRAW in self.allow, UNDO: self.may_undo}
        return [*self.choices, *self.extras, *(label for label, offered in own.items() if offered)]

    def data(self) -> Data:
        data = self.display.data(self.seats, self.opponents)
        mark_drawn(data, self.drawn)
        sides = [data["ours"], *(side["melds"] for side in data["opponents"])]
        for melds, before in zip(sides, self.melds_before, strict=False):
            for place, meld in enumerate(melds):
                mark(meld["cards"], before[place].cards if place < len(before) else (), fresh=False)
        return data | {
            "news": words.said(self.news),
            "earlier": words.said(self.earlier),
            "prompt": words.said(self.prompt),
            "choices": list(self.choices),
            "extras": list(self.extras),
            "main": self.main,
            "wait": self.wait,
            "leaving": self.leaving,
            "undo": self.may_undo and UNDO,
            "check": CHECK,
            "checkLabel": CHECK,
            "draw": DRAW,
            "takeFoot": TAKE_FOOT,
            "mustDiscard": self.position.rules.must_discard,
            "toDraw": self.position.rules.draw,
            "sittingOut": self.sitting_out,
            "moves": list(self.moves),
            "guide": [step.data() for step in self.guide],
        }


class GameTable:
    """Call `move` with the scene that the learner was looking at, and `show` with the next."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._sent = Staging()
        self._garbled = False

    def move(self, scene: Scene) -> TableMove | None:
        channel = TableChannel.at(self._key, scene.moment)
        if message := channel.receive():
            offered = channel.offered(scene.buttons)
            try:
                move, self._sent = read_move(message, scene.display, offered)
            except ValueError:
                self._garbled = True
            else:
                channel.say(None)
                return move
        return None

    def show(self, scene: Scene, feedback: Feedback | None = None) -> None:
        """Feedback stands until the next move. Its `buttons` replace the scene's."""
        channel = TableChannel.at(self._key, scene.moment)
        if said := UNREADABLE if self._garbled else feedback:
            channel.say(reply_to(said, self._sent, scene.display))
        channel.show("game", scene.data())

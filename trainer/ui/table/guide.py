"""What a guide says at a game's table. The browser follows the steps as cards are tapped."""

from dataclasses import dataclass

from trainer.engine.cards import Cards
from trainer.ui.runtime.components import Data
from trainer.ui.table.display import card_data
from trainer.ui.widgets import words
from trainer.ui.widgets.terms import Prose


@dataclass(frozen=True)
class GuideStep:
    """The first step that is not yet done is on show, or else the last.

    It says `say` and points at its `cards`. Once they are chosen it says `then`, and points at its
    `place`: "stock", "pile", "new", "meld-N", "pick-up", "discard" or a button's label.
    Only "pile", "new" and "meld-N" can be done without the game moving on.
    """

    say: str
    # Of the hand, so never the top card of the pile.
    cards: Cards = ()
    place: str = ""
    then: str = ""

    def data(self) -> Data:
        cards = [card_data(card) for card in self.cards]
        say = {"text": words.said(self.say), "parts": Prose().parts(self.say)}
        # It names the button to tap, which must not seem to be the word itself.
        then = {"text": words.said(self.then)}
        return {"say": say, "then": then, "cards": cards, "place": self.place}

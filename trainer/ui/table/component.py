"""The card table's scripts and styles, and what it says to them."""

from collections.abc import Callable, Sequence

import streamlit as st

from trainer.ui import assets
from trainer.ui.runtime.bundle import caller
from trainer.ui.runtime.channel import Channel
from trainer.ui.runtime.components import Data
from trainer.ui.table.buttons import QUIET
from trainer.ui.table.faces import face_css
from trainer.ui.table.feedback import Feedback, Resumed
from trainer.ui.widgets import words
from trainer.wording.dialect import Dialect, dialect

CARD_TABLE = "card_table"
_SCRIPTS = (
    *("dom", "staging", "sets", "dock", "fit", "frame", "melds", "felt", "hand", "table"),
    *("motion", "flights", "guide", "game", "quiz", "picker", "main"),
)
_SHEETS = (
    *("cards", "table", "board", "melds", "corners", "hand", "words", "dock", "game", "motion"),
    "decision",
)


def card_css() -> str:
    """For the page's style sheet, so that still cards and the table share it."""
    return assets.read(__file__, *(f"web/{name}.css" for name in _SHEETS)) + face_css()


def script() -> str:
    """The shell bundles it, so that a move sends only the table's data."""
    return assets.read(__file__, *(f"web/{name}.js" for name in _SCRIPTS))


class TableChannel(Channel):
    def say_unasked(
        self, given: Feedback | Resumed | None, reply: Callable[[Feedback], Data]
    ) -> None:
        """Says it only if it is not what was given last time."""
        if given == self.given:
            return
        self.given = given
        said = given.feedback if isinstance(given, Resumed) else given
        self.say(reply(said) | {"resumed": isinstance(given, Resumed)} if said else None)

    def show(self, mode: str, data: Data) -> None:
        answered = self.answered[-1] if self.answered else None
        envelope = {"mode": mode, "reply": self.reply, "answered": answered}
        if self.mount(CARD_TABLE, caller(CARD_TABLE), data | envelope | self._words(data)):
            st.rerun()

    def _words(self, data: Data) -> Data:
        """The table's words for its own phrases, and for any button whose label they change."""
        buttons = [label for key in ("buttons", "choices", "extras") for label in data.get(key, ())]
        labels = {label: words.said(label) for label in (*buttons, *self.offered(()))}
        rules = words.page_rules()
        spoken = dialect(rules) if rules else Dialect()
        return {
            "terms": {"pile": spoken.pile, "packs": f"{spoken.pack}s"},
            "labels": {label: said for label, said in labels.items() if said != label},
            "quiet": [label for label in labels if label in QUIET],
        }

    def offered(self, buttons: Sequence[str]) -> Sequence[str]:
        """The extra buttons on show, which the last reply may have replaced."""
        replaced = self.reply and self.reply["buttons"]
        return replaced if isinstance(replaced, list) else buttons

"""A question that is answered with a button or a number, under cards that are only looked at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field

from trainer.ui.runtime.components import Data
from trainer.ui.table.component import TableChannel
from trainer.ui.table.display import Seat, TableDisplay, card_data
from trainer.ui.table.faces import suited
from trainer.ui.table.feedback import CHOOSING_TITLES, UNREADABLE, Feedback, Resumed
from trainer.ui.table.moves import CHECK
from trainer.ui.table.rows import CardRow
from trainer.ui.widgets import words


class QuizAnswer(BaseModel):
    """One of the choices by its place, or else a button, which for `CHECK` has what was typed."""

    model_config = ConfigDict(strict=True)

    attempt: str
    button: str = ""
    choice: int | None = Field(default=None, ge=0)
    typed: str = Field(default="", max_length=12)


@dataclass(frozen=True)
class Quiz:
    display: TableDisplay | None = None
    seats: Sequence[Seat] = ()
    rows: Sequence[CardRow] = ()
    choices: Sequence[str] = ()
    # The label of a box for a number.
    number: str = ""

    def data(self) -> Data:
        return (self.display.data(self.seats) if self.display else {}) | {
            "rows": [_row(row) for row in self.rows],
            "choices": [words.said(choice) for choice in self.choices],
            "number": self.number,
            "check": CHECK,
        }

    def read(self, message: object, offered: Sequence[str]) -> QuizAnswer:
        """Raises ValueError for anything that this quiz could not have sent."""
        given = QuizAnswer.model_validate(message)
        if given.choice is None:
            possible = given.button in offered or (given.button == CHECK and bool(self.number))
        else:
            possible = given.choice < len(self.choices) and not given.button
        if not possible:
            raise ValueError("that is not on offer")
        return given


def quiz_table(
    quiz: Quiz,
    *,
    key: str,
    buttons: Sequence[str],
    respond: Callable[[QuizAnswer], Feedback | None],
    feedback: Feedback | Resumed | None = None,
) -> None:
    """The rest is as in `card_table`."""

    def reply(said: Feedback) -> Data:
        return said.wording(CHOOSING_TITLES) | {"answer": said.answer}

    data = quiz.data()
    channel = TableChannel.at(key, data)
    channel.say_unasked(feedback, reply)
    if message := channel.receive():
        try:
            given = quiz.read(message, channel.offered(buttons))
        except ValueError:
            channel.say(UNREADABLE.wording())
        else:
            if answer := respond(given):
                channel.say(reply(answer))
    channel.show("quiz", data | {"buttons": list(buttons)})


def _row(row: CardRow) -> Data:
    groups = [
        {"cards": [card_data(card) for card in suited(group.cards)], "words": group.caption}
        for group in row.captioned
    ]
    return {"title": words.said(row.caption), "groups": groups}

"""Something to do: the heart of a puzzle, and of a lesson's step."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from trainer.content.conditions import Passage
from trainer.content.decisions.model import EstimateModel, PlayOrDraw, SeatModel
from trainer.formats.fields import CardsField, FileModel, Many, Text, YesNo
from trainer.formats.positions import Count, PlayModel, PositionModel
from trainer.formats.sides import SideModel

MOST_ANSWERS, MOST_HINTS = 20, 10


class Kind(StrEnum):
    FIND_ALL = "find-all"
    PLAY = "play"
    TURN = "turn"
    LEGAL = "legal"
    DISCARD = "discard"
    SCORE = "score"
    JUDGEMENT = "judgement"
    DECISION = "decision"
    QUESTION = "question"
    PICK = "pick"


class Goal(StrEnum):
    OPEN = "open"
    OPEN_FEWEST = "open-fewest"
    MOST_POINTS = "most-points"
    TAKE_PILE = "take-pile"
    MAKE_CANASTA = "make-canasta"
    NATURAL_CANASTA = "natural-canasta"
    MIXED_CANASTA = "mixed-canasta"
    SAMBA = "samba"
    WILD_CANASTA = "wild-canasta"
    TWO_CANASTAS = "two-canastas"
    THREE_CANASTAS = "three-canastas"
    INTO_FOOT = "into-foot"
    # With no discard, so that the foot is played from in the same turn.
    FOOT_AT_ONCE = "foot-at-once"
    GO_OUT = "go-out"
    GO_OUT_CONCEALED = "go-out-concealed"
    # Finish this turn with the best chance of doing it in the next.
    READY_TO_OPEN = "ready-to-open"
    READY_FOR_FOOT = "ready-for-foot"
    READY_TO_GO_OUT = "ready-to-go-out"
    SURE_TO_GO_OUT = "sure-to-go-out"
    LAY = "lay"
    DISCARD = "discard"
    DRAW = "draw"
    # Make the very play given, legal or not, and see the verdict.
    TRY = "try"


class Pick(StrEnum):
    WILDS = "wilds"
    NATURALS = "naturals"
    LAID_OUT = "laid-out"
    WORTH_5 = "worth-5"
    WORTH_10 = "worth-10"
    WORTH_20 = "worth-20"
    WORTH_50 = "worth-50"


class Choice(Passage):
    right: YesNo = False
    why: Text = ""
    play: PlayOrDraw | None = Field(None, description='In a decision: the play, or "draw".')
    behind: Count = Field(0, description="Points that it loses, by the decision's estimate.")
    error: Count = Field(0, description="The standard error of that figure.")
    id: Text = Field(
        "", description="Its name in learners' records. By default its text, blanks unfilled."
    )

    @model_validator(mode="after")
    def _named(self) -> Self:
        """Settled as it is read, so that a copy with its blanks filled in has the same id."""
        object.__setattr__(self, "id", self.id or self.text)
        return self


class Exercise(FileModel):
    """The keys that the kinds draw on. The manual says which kind takes which."""

    kind: Kind
    goal: Goal | None = None
    position: PositionModel | None = None
    partner: SeatModel | None = Field(None, description="What can be seen of partner's cards.")
    previous: SeatModel | None = Field(None, description="The same for the player on the right.")
    play: PlayModel | None = Field(None, description="The play in question, or your own answer.")
    side: SideModel | None = Field(None, description="The side whose score is to be counted.")
    cards: CardsField = Field((), description="Cards to pick among, or to show with a question.")
    spare: CardsField = Field((), description="Cards that fill the hand where more are dealt.")
    any_hand_size: YesNo = Field(False, description="The hand is an odd size on purpose.")
    pick: Pick | None = None
    answer: CardsField = Field((), description="The cards to pick, where no `pick` names them.")
    choices: Annotated[tuple[Choice, ...], Field(max_length=MOST_ANSWERS)] = ()
    estimate: EstimateModel | None = Field(None, description="How a decision was played out.")
    advice_from: Text = Field("", description="Whose advice a judgement's answer is.")
    tell_count: YesNo = Field(True, description="Say how many there are to find.")
    expect: Text = Field("", description="The engine's answer that the text relies on.")
    question: Text = ""
    hint: Annotated[Many[Text], Field(max_length=MOST_HINTS)] = ()
    explanation: Text = ""

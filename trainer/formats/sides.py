"""One side at the end of a deal, from a document and back."""

from typing import Any

from pydantic import Field, field_validator

from trainer.engine.rulebook import Rulebooks, Rules
from trainer.engine.rules.special_hands import SpecialHand
from trainer.engine.scoring import Side, side_impossibilities
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.formats.documents import Document
from trainer.formats.fields import CardsField, MeldsField, YesNo
from trainer.formats.positions import Count, TableModel, melds_under
from trainer.notation.cards import write_cards, write_melds
from trainer.wording.scores import explain_impossible_score


class SideModel(TableModel):
    """One side at the end of a deal."""

    ours: MeldsField = Field((), description="The side's melds.")
    threes: CardsField = Field((), description="The threes that it has laid out.")
    hands: tuple[CardsField, ...] = Field((), description="What each partner is left with.")
    went_out: YesNo = Field(False, description="Did this side go out?")
    concealed: YesNo = Field(False, description="Did it go out with a concealed hand?")
    special_hand: SpecialHand | None = Field(None, description="The special hand that it showed.")
    excused_threes: Count = Field(0, description="Red threes held by a player who had no turn.")

    @field_validator("hands", mode="before")
    @classmethod
    def _one_hand_needs_no_list(cls, written: Any) -> Any:
        return written if isinstance(written, list | tuple) else [written]

    def to_side(self, rules: Rules) -> Side:
        """Refuses a side that could not arise. `players`, if given, picks the book's table."""
        if self.players not in (None, rules.players):
            rules = self.rules_of(rules.book)
        given = {key: getattr(self, key) for key in _KEYS}
        given["ours"] = melds_under(rules, self.ours)
        side = Side(rules, **given)
        if found := side_impossibilities(side):
            raise InputError(self.problem(explain_impossible_score(i, rules), i.key) for i in found)
        return side


_KEYS = tuple(key for key in SideModel.model_fields if key not in TableModel.model_fields)


def side_from(mapping: object, rulebooks: Rulebooks) -> Side:
    model = validate(SideModel, mapping)
    return model.to_side(model.rules_from(rulebooks))


def read_side(document: Document, rulebooks: Rulebooks) -> Side:
    model = document.validate(SideModel)
    return model.to_side(model.rules_from(rulebooks))


def write_side(side: Side) -> dict[str, Any]:
    """`rules`, and every other key that is not at its default."""
    book = side.rules.book
    written = {
        "rules": book.id,
        "players": side.rules.players != book.usual_players and side.rules.players,
        "ours": write_melds(side.ours),
        "threes": write_cards(side.threes),
        "hands": [write_cards(hand) for hand in side.hands],
        "went_out": side.went_out,
        "concealed": side.concealed,
        "special_hand": side.special_hand and str(side.special_hand),
        "excused_threes": side.excused_threes,
    }
    return {key: value for key, value in written.items() if value}

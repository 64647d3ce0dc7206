"""One side at the end of a deal, from a document and back."""

import re
from typing import Any

from pydantic import Field, field_validator

from trainer.engine.rulebook import Rulebooks, Rules
from trainer.engine.rules.special_hands import special_hands_of
from trainer.engine.scoring import Side, side_impossibilities
from trainer.files.problems import InputError
from trainer.files.validation import validate
from trainer.formats.documents import Document
from trainer.formats.fields import CardsField, MeldsField, YesNo, one_or_many
from trainer.formats.positions import Count, TableModel, melds_under
from trainer.notation.cards import write_cards, write_melds
from trainer.wording.scores import explain_impossible_score


class SideModel(TableModel):
    """One side at the end of a deal."""

    ours: MeldsField = Field((), description="The side's melds.")
    threes: CardsField = Field((), description="The threes that it has laid out.")
    hands: tuple[CardsField, ...] = Field((), description="What each partner is left with.")
    feet: tuple[CardsField, ...] = Field((), description="Any foot that was never taken up.")
    went_out: YesNo = Field(False, description="Did this side go out?")
    concealed: YesNo = Field(False, description="Did it go out with a concealed hand?")
    special_hand: str | None = Field(
        None, max_length=200, description="The special hand that it showed, as in zip-code."
    )
    excused_threes: Count = Field(0, description="Red threes held by a player who had no turn.")

    @field_validator("hands", "feet", mode="before")
    @classmethod
    def _one_hand_needs_no_list(cls, written: Any) -> Any:
        return one_or_many(written)

    def to_side(self, rules: Rules) -> Side:
        """Refuses a side that could not arise. `players`, if given, picks the book's table."""
        rules = self.for_its_players(rules)
        given = {key: getattr(self, key) for key in _KEYS}
        given["ours"] = melds_under(rules, self.ours)
        given["special_hand"] = self.special_hand and _hand_meant(rules, self.special_hand)
        side = Side(rules, **given)
        if found := side_impossibilities(side):
            raise InputError(self.problem(explain_impossible_score(i, rules), i.key) for i in found)
        return side


_KEYS = tuple(key for key in SideModel.model_fields if key not in TableModel.model_fields)


def _hand_meant(rules: Rules, written: str) -> str:
    """The id of a hand that is written by its name, or with spaces for hyphens."""
    spelt = re.sub(r"[\s_]+", "-", written.strip().lower())
    meant = (r.id for r in special_hands_of(rules) if spelt == r.id or written == r.name)
    return next(meant, written)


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
        "feet": [write_cards(foot) for foot in side.feet],
        "went_out": side.went_out,
        "concealed": side.concealed,
        "special_hand": side.special_hand and str(side.special_hand),
        "excused_threes": side.excused_threes,
    }
    return {key: value for key, value in written.items() if value}

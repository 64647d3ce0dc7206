"""A score pad's game as it is saved: what was entered, and the rules that it began under."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS, Rulebook, Rules
from trainer.engine.scoring import Entry
from trainer.engine.special_hands import SpecialHand

LONGEST_NAME = 24
LONGEST_FIGURE = 12

Figure = Annotated[str, Field(max_length=LONGEST_FIGURE)]


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Entered(_Saved):
    """One side's deal. Figures are kept as typed, so that half of one survives a reload."""

    counts: dict[Entry, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)
    figures: dict[Entry, Figure] = Field(default_factory=dict)
    special_hand: SpecialHand | None = None
    # The side's whole score, in place of all the above. A phone's number keys have no minus.
    as_total: bool = False
    total: Figure = ""
    minus: bool = False


class Deal(_Saved):
    # Never reused, so that a second tap or a stale tab can't reach another deal.
    id: int
    sides: tuple[Entered, ...]


class Game(_Saved):
    format: Literal[1] = 1
    # A copy, so that a rulebook which is later changed or removed alters no game.
    rulebook: str
    options: Options
    players: int
    names: tuple[str, ...]
    deals: tuple[Deal, ...] = ()
    next: Deal
    correcting: Deal | None = None
    removed: Deal | None = None

    @model_validator(mode="after")
    def _one_of_each_side(self) -> Self:
        deals = filter(None, (*self.deals, self.next, self.correcting, self.removed))
        if {len(self.names), *(len(deal.sides) for deal in deals)} != {self.rules.sides}:
            raise ValueError("the wrong number of sides")
        return self

    @classmethod
    def start(cls, rules: Rules, names: Sequence[str] = ()) -> Self:
        return cls(
            rulebook=rules.book.name,
            options=Options(**{name: getattr(rules, name) for name in OPTIONS}),
            players=rules.players,
            names=_tidy(names, usual_names(rules)),
            next=Deal(id=1, sides=(Entered(),) * rules.sides),
        )

    @property
    def rules(self) -> Rules:
        book = Rulebook("", self.rulebook, "", "", self.options, (self.players,), self.players)
        return book.rules()

    @property
    def open_deal(self) -> Deal:
        return self.correcting or self.next

    def number(self, deal: Deal) -> int:
        """Its place on the sheet, from 1."""
        return 1 + sum(other.id < deal.id for other in self.deals)

    def renamed(self, names: Sequence[str]) -> Self:
        return self._with(names=_tidy(names, usual_names(self.rules)))

    def entering(self, deal: Deal) -> Self:
        if deal.id == self.next.id:
            return self._with(next=deal)
        if self.correcting and deal.id == self.correcting.id:
            return self._with(correcting=deal)
        return self

    def saving(self, deal: Deal) -> Self:
        if deal.id == self.next.id:
            blank = Deal(id=deal.id + 1, sides=(Entered(),) * len(self.names))
            return self._with(deals=(*self.deals, deal), next=blank, removed=None)
        if self.correcting and deal.id == self.correcting.id:
            deals = tuple(deal if old.id == deal.id else old for old in self.deals)
            return self._with(deals=deals, correcting=None)
        return self

    def correct(self, deal_id: int | None) -> Self:
        """With None, gives up the correction. A half-entered next deal is kept either way."""
        return self._with(correcting=self._deal(deal_id))

    def remove(self, deal_id: int) -> Self:
        deals = tuple(deal for deal in self.deals if deal.id != deal_id)
        return self._with(deals=deals, correcting=None, removed=self._deal(deal_id) or self.removed)

    def put_back(self) -> Self:
        deals = (*self.deals, self.removed) if self.removed else self.deals
        return self._with(deals=tuple(sorted(deals, key=lambda deal: deal.id)), removed=None)

    def _deal(self, deal_id: int | None) -> Deal | None:
        return next((deal for deal in self.deals if deal.id == deal_id), None)

    def _with(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def usual_names(rules: Rules) -> tuple[str, ...]:
    if rules.sides == 2:
        return ("Us", "Them") if rules.has_partner else ("Me", "You")
    return tuple(f"{'Pair' if rules.has_partner else 'Player'} {n + 1}" for n in range(rules.sides))


def _tidy(typed: Sequence[str], usual: Sequence[str]) -> tuple[str, ...]:
    given = {side: " ".join(name.split())[:LONGEST_NAME] for side, name in enumerate(typed)}
    return tuple(given.get(side) or name for side, name in enumerate(usual))

"""A score pad's game as it is saved: what was entered, and the rules that it began under."""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from trainer.engine.options import Options
from trainer.engine.rulebook import Rulebook, Rules, Words
from trainer.engine.rules.special_hands import special_hands_of
from trainer.engine.scoring import Entry

LONGEST_NAME = 24
LONGEST_FIGURE = 12

Figure = Annotated[str, Field(max_length=LONGEST_FIGURE)]


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class SideEntries(_Saved):
    """One side's deal. Figures are kept as typed, so that half of one survives a reload."""

    counts: dict[Entry, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)
    figures: dict[Entry, Figure] = Field(default_factory=dict)
    special_hand: Annotated[str, Field(max_length=200)] | None = None
    # The side's whole score, in place of all the above. A phone's number keys have no minus.
    as_total: bool = False
    total: Figure = ""
    minus: bool = False

    def taking(self, other: "SideEntries", fields: Collection[str]) -> "SideEntries":
        """With the other's value of each field named, such as "total" or "counts.sambas"."""
        values = {name: getattr(other, name) if name in fields else mine for name, mine in self}
        for name in ("counts", "figures"):
            changed = {e: getattr(other, name).get(e) for e in Entry if f"{name}.{e}" in fields}
            kept = {entry: value for entry, value in values[name].items() if entry not in changed}
            values[name] = kept | {entry: value for entry, value in changed.items() if value}
        return SideEntries(**values)


class PadDeal(_Saved):
    # Never reused, so that a second tap or a stale tab can't reach another deal.
    id: int
    sides: tuple[SideEntries, ...]


class PadGame(_Saved):
    format: Literal[1] = 1
    # A copy, so that a rulebook which is later changed or removed alters no game.
    rulebook: str
    options: Options
    players: int
    words: Words = "british"
    names: tuple[str, ...]
    deals: tuple[PadDeal, ...] = ()
    next: PadDeal
    corrections: tuple[PadDeal, ...] = ()
    removed: tuple[PadDeal, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_one_of_each(cls, stored: Any) -> Any:
        """Release 0.1.0 kept at most one correction and one removed deal."""
        if not isinstance(stored, dict) or "correcting" not in stored:
            return stored
        rest = dict(stored)
        single = {"corrections": rest.pop("correcting"), "removed": rest.pop("removed", None)}
        return rest | {name: [deal] if deal else [] for name, deal in single.items()}

    @model_validator(mode="after")
    def _one_of_each_side(self) -> Self:
        deals = (*self.deals, self.next, *self.corrections, *self.removed)
        if {len(self.names), *(len(deal.sides) for deal in deals)} != {self.rules.sides}:
            raise ValueError("the wrong number of sides")
        return self

    @classmethod
    def start(cls, rules: Rules, names: Sequence[str] = ()) -> Self:
        return cls(
            rulebook=rules.book.name,
            options=rules.options,
            players=rules.players,
            words=rules.book.words,
            names=_tidy(names, usual_names(rules)),
            next=PadDeal(id=1, sides=(SideEntries(),) * rules.sides),
        )

    @property
    def rules(self) -> Rules:
        table = (self.players,), self.players
        return Rulebook("", self.rulebook, "", "", self.options, *table, words=self.words).rules()

    @property
    def own_words(self) -> tuple[str, ...]:
        """What people typed, which is never put into the table's words."""
        return (*self.names, *(hand.name for hand in special_hands_of(self.options)))

    @property
    def unsaved(self) -> tuple[PadDeal, ...]:
        """The corrections, begun and not saved, of deals that are on the sheet."""
        return tuple(deal for deal in self.corrections if self.saved(deal.id))

    def saved(self, deal_id: int) -> PadDeal | None:
        """The deal as it stands on the sheet."""
        return _among(self.deals, deal_id)

    def draft(self, deal_id: int) -> PadDeal | None:
        """The deal as its form shows it."""
        return _among((self.next, *self.corrections, *self.deals, *self.removed), deal_id)

    def to_show(self, correcting: str) -> PadDeal:
        """The draft of the deal on the sheet that has this id, or else of the next deal."""
        on_sheet = (deal for deal in (*self.unsaved, *self.deals) if str(deal.id) == correcting)
        return next(on_sheet, self.next)

    def number(self, deal: PadDeal) -> int:
        """Its place on the sheet, from 1."""
        return 1 + sum(other.id < deal.id for other in self.deals)

    def renamed(self, names: Sequence[str]) -> Self:
        return self._with(names=_tidy(names, usual_names(self.rules)))

    def entering(self, deal: PadDeal) -> Self:
        """Keeps a half-entered deal. For one that is saved already, that is a correction."""
        if deal.id == self.next.id:
            return self._with(next=deal)
        game = self.leave(deal.id)
        if _among((*self.deals, *self.removed), deal.id) in (None, deal):
            return game
        return game._with(corrections=_with_deal(self.corrections, deal))

    def saving(self, deal: PadDeal) -> Self:
        """Puts the next deal on the sheet."""
        if deal.id != self.next.id:
            return self
        blank = PadDeal(id=deal.id + 1, sides=(SideEntries(),) * len(self.names))
        return self._with(deals=(*self.deals, deal), next=blank)

    def corrected(self, deal: PadDeal) -> Self:
        if not self.saved(deal.id):
            return self
        return self.leave(deal.id)._with(deals=_with_deal(self.deals, deal))

    def leave(self, deal_id: int) -> Self:
        """Gives up the correction of this deal, and of no other."""
        return self._with(corrections=_without(self.corrections, deal_id))

    def remove(self, deal_id: int) -> Self:
        if not (deal := self.saved(deal_id)):
            return self
        removed = _with_deal(self.removed, deal)
        return self._with(deals=_without(self.deals, deal_id), removed=removed)

    def put_back(self, deal_id: int) -> Self:
        if not (deal := _among(self.removed, deal_id)):
            return self
        removed = _without(self.removed, deal_id)
        return self._with(deals=_with_deal(self.deals, deal), removed=removed)

    def _with(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def usual_names(rules: Rules) -> tuple[str, ...]:
    if rules.sides == 2:
        return ("Us", "Them") if rules.has_partner else ("Me", "You")
    return tuple(f"{'Pair' if rules.has_partner else 'Player'} {n + 1}" for n in range(rules.sides))


def _among(deals: Iterable[PadDeal], deal_id: int) -> PadDeal | None:
    return next((deal for deal in deals if deal.id == deal_id), None)


def _without(deals: Iterable[PadDeal], deal_id: int) -> tuple[PadDeal, ...]:
    return tuple(deal for deal in deals if deal.id != deal_id)


def _with_deal(deals: Iterable[PadDeal], deal: PadDeal) -> tuple[PadDeal, ...]:
    return tuple(sorted((*_without(deals, deal.id), deal), key=lambda each: each.id))


def _tidy(typed: Sequence[str], usual: Sequence[str]) -> tuple[str, ...]:
    given = {side: " ".join(name.split())[:LONGEST_NAME] for side, name in enumerate(typed)}
    return tuple(given.get(side) or name for side, name in enumerate(usual))

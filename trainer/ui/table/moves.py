"""Between the browser's staging, which is card ids, and the engine's plays.

A staging has an entry for each of our melds, in order, and then one for each new meld.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from trainer.engine.cards import Card, Cards
from trainer.engine.faults import Fault, Part
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.places import lay_out
from trainer.engine.play import Group, Play
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import has_several_sets, meld_to_join, starts_afresh
from trainer.ui.table.display import TOP, Allow, TableDisplay

CHECK = "Check"
DRAW = "Draw from the stock"

MOST_CARDS = 200
Ids = Annotated[list[str], Field(max_length=MOST_CARDS)]


@dataclass(frozen=True)
class TableMove:
    """A button was pressed: `CHECK`, `DRAW` or one of the page's. `play` is what was staged."""

    attempt: str
    button: str
    play: Play


class Spot(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    claim: Ids = []
    lay: Ids = []

    def of(self, part: Part) -> list[str]:
        return self.claim if part is Part.CLAIM else self.lay


class Staging(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    melds: Annotated[list[Spot], Field(max_length=MOST_CARDS)] = []
    discard: str | None = None

    def groups(self, part: Part) -> list[list[str]]:
        return [spot.of(part) for spot in self.melds if spot.of(part)]


def read_move(
    message: Mapping[str, Any], display: TableDisplay, offered: Sequence[str]
) -> tuple[TableMove, Staging]:
    """Raises ValueError for a button that is not on offer, or a staging that cannot be."""
    staging = read_staging(message.get("staging"), display)
    button = offered[offered.index(message.get("button", ""))]
    return TableMove(message["attempt"], button, play_of(staging, display)), staging


def read_staging(message: object, display: TableDisplay) -> Staging:
    """Raises ValueError for anything that this table could not have sent."""
    staging = Staging.model_validate(message)
    claimed = [name for spot in staging.melds for name in spot.claim]
    laid = [name for spot in staging.melds for name in spot.lay]
    thrown = [] if staging.discard is None else [staging.discard]
    used = claimed + laid + thrown
    if len(set(used)) < len(used) or not display.cards.keys() >= set(used):
        raise ValueError("a card is unknown, or used twice")
    if (
        (claimed and not display.may_claim)
        or (laid and not display.may(Allow.LAY))
        or (thrown and not display.may(Allow.DISCARD))
    ):
        raise ValueError("this table does not offer that step")
    return staging


def play_of(staging: Staging, display: TableDisplay) -> Play:
    claim, lay = [], []
    rules, ours = display.position.rules, display.position.ours
    for place, spot in enumerate(staging.melds):
        lying = ours[place].cards if place < len(ours) else ()
        claimed = tuple(display.cards[name] for name in spot.claim)
        if claimed:
            claim.append(Group(claimed, _name_of(rules, lying)))
        if spot.lay:
            laid = tuple(display.cards[name] for name in spot.lay)
            lay.append(Group(laid, _name_of(rules, lying + claimed)))
    discard = None if staging.discard is None else display.cards[staging.discard]
    return Play(tuple(claim), tuple(lay), discard)


def _name_of(rules: Rules, lying: Cards) -> Cards:
    """One card names a rank's set, and only all its cards a book that the rank would pass by."""
    meld = Meld.of(lying)
    by_rank = meld.kind is MeldKind.SET and not starts_afresh(rules, len(meld))
    return meld.cards[:1] if by_rank else meld.cards


def staging_of(play: Play, display: TableDisplay) -> Staging:
    """A play as the table stages it. Cards that the table doesn't hold are left out."""
    # The top card comes first, so that a claim uses it rather than its twin in the hand.
    free = dict(sorted(display.cards.items(), key=lambda item: item[0] != TOP))
    lying = [meld.cards for meld in display.position.ours]
    spots = [Spot() for _ in lying]
    for part, groups in ((Part.CLAIM, play.claim), (Part.LAY, play.lay)):
        for group in groups:
            place = _place_for(display.position.rules, group, lying)
            if place == len(lying):
                lying.append(())
                spots.append(Spot())
            lying[place] += group.cards
            spots[place].of(part).extend(take(group.cards, free))
    discard = next(take([play.discard], free), None) if play.discard else None
    return Staging(melds=spots, discard=discard)


def _place_for(rules: Rules, group: Group, lying: Sequence[Cards]) -> int:
    wanted, melds = group.named, [Meld.of(cards) for cards in lying]
    if has_several_sets(rules):
        for index, place in enumerate(lay_out(rules, tuple(melds), (group,))):
            if place.added and not place.stray:
                return index
    if wanted.kind is MeldKind.SEQUENCE:
        joined = next((m for m in melds if group.on and m.identity == wanted.identity), None)
    else:
        joined = meld_to_join(rules, melds, wanted.rank)
    return melds.index(joined) if joined else len(lying)


def take(cards: Iterable[Card], free: dict[str, Card]) -> Iterator[str]:
    """Removes each card from `free` and yields its id. A card without a suit matches any suit."""
    for card in cards:
        alike = [name for name, held in free.items() if held.rank is card.rank]
        fitting = [name for name in alike if not card.suit or free[name].suit in (card.suit, "")]
        for name in (fitting or alike)[:1]:
            del free[name]
            yield name


def marked(faults: Iterable[Fault], staging: Staging, cards: Mapping[str, Card]) -> list[str]:
    """The ids of the cards that the faults point at.

    A fault of the whole lay-down would hide which cards another is about, so it gives way.
    """
    laid = {name for spot in staging.melds for name in spot.claim + spot.lay}
    each = [_pointed_at(fault, staging, cards) for fault in faults]
    particular = [names for names in each if names and names != laid]
    return sorted({name for names in particular or each for name in names})


def _pointed_at(fault: Fault, staging: Staging, cards: Mapping[str, Card]) -> set[str]:
    if fault.part is Part.DISCARD:
        return {staging.discard} if staging.discard else set()
    groups = staging.groups(fault.part)
    named = [groups[place] for place in fault.groups if place < len(groups)]
    within = {name: cards[name] for group in named or groups for name in group}
    return set(take(fault.cards, dict(within))) or set(within if named else ())

"""Rules that hold back a play which looks obvious, so that the learner hears why it isn't made."""

from collections.abc import Iterator

from trainer.bots.estimates.books import room_for_wilds
from trainer.engine.cards import Card
from trainer.engine.faults import Rule
from trainer.engine.judge import judge
from trainer.engine.melds import Meld
from trainer.engine.play import Group, Groups, Play
from trainer.engine.position import Position
from trainer.engine.rules.going_out import melds_to_finish
from trainer.engine.rules.melds import RULE_OF_FIVE
from trainer.wording.cards import card_name, listed, meld_name, number


def unfinished(position: Position) -> tuple[str, ...]:
    names = [meld_name(meld) for meld in melds_to_finish(position.rules, position.ours)]
    return (f"Your side can't go out until it finishes {listed(names)}.",) if names else ()


def why_no_more(position: Position, laid: Groups = ()) -> tuple[str, ...]:
    """Why a card that is kept can't be added to this lay-down, where just one rule forbids it."""
    later = judge(position, Play(lay=laid)).after
    growing = sorted((meld for meld in later.ours if not meld.is_canasta), key=len, reverse=True)
    found: dict[Rule, str] = {}
    for meld, card in _fitting(growing, later):
        faults = judge(position, Play(lay=(*laid, Group((card,), meld.cards)))).faults
        if len(faults) == 1 and (said := _said(faults[0].rule, meld, card)):
            found.setdefault(faults[0].rule, said)
    return tuple(found.values())


def _fitting(melds: list[Meld], position: Position) -> Iterator[tuple[Meld, Card]]:
    cards = {card.rank: card for card in position.hand}.values()
    for meld in melds:
        room = not meld.rank or room_for_wilds(position.rules, meld.rank, meld.wilds)
        yield from ((meld, c) for c in cards if c.rank is meld.rank or (c.is_wild and room))


def _said(rule: Rule, meld: Meld, card: Card) -> str:
    name = meld_name(meld)
    if rule is Rule.RULE_OF_FIVE:
        return (
            f"By the rule of five, a wild card can't join {name} until they have"
            f" {number(RULE_OF_FIVE)} naturals. They have {number(meld.naturals)}."
        )
    if rule is Rule.NO_DISCARD_LEFT:
        return f"Putting your {card_name(card)} on {name} would leave no card that you may discard."
    return ""

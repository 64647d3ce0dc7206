"""Find the top card of the pile among the cards of a claim."""

from dataclasses import replace

from trainer.engine.cards import without
from trainer.engine.faults import Fault, How
from trainer.engine.held_cards import may_mean
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.places import Place
from trainer.engine.play import Group, Groups
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.melds import Shape, has_several_sets


def with_top(position: Position, groups: Groups) -> Groups:
    """Take one card of the top card's set to be the top card, where it can be."""
    top = position.pile[-1]
    rank = None if top.is_wild else top.rank
    sets = [index for index, group in enumerate(groups) if Meld.of(group.cards).rank is rank]
    if any(top in groups[index].cards for index in sets):
        return groups
    for index in sets:
        group = groups[index]
        for card in group.cards:
            if may_mean(position.rules, card, top):
                rewritten = Group((*without(group.cards, [card]), top), group.on)
                return (*groups[:index], rewritten, *groups[index + 1 :])
    return groups


def place_of_top(position: Position, places: list[Place]) -> tuple[Place | None, Fault | None]:
    """The meld that takes the top card, and the pair that it lacks. Any like card may be that."""
    top = position.pile[-1]
    holding = [place for place in places if top in place.added and not place.stray]
    for place in holding:
        if place.before and pile.extends_sequence(position, place.before, top):
            return place, None
    if not any(place.rank is top.rank or top.is_wild for place in holding):
        return None, None

    def like(place: Place) -> int:
        return sum(card.rank is top.rank for card in place.added)

    own = None if top.is_wild else top.rank
    sets = [p for p in places if p.rank is own and p.kind is not MeldKind.SEQUENCE and like(p)]
    sets = sorted((place for place in sets if not place.stray), key=like, reverse=True)
    if not sets:
        return holding[0], pile.pair_fault(position, 0)
    several = has_several_sets(position.rules)
    pairs = [pile.pair_fault(position, like(p) - 1, Shape.of(p.before)) for p in sets]
    if None in pairs:
        return sets[pairs.index(None)], None
    split = several and pairs[0] and sum(map(like, sets)) > pile.PAIR
    return sets[0], replace(pairs[0], how=How.ONE_SET) if split and pairs[0] else pairs[0]

"""The table's quiet word about a special hand that is near, or made."""

from collections import Counter

from trainer.engine.cards import RANKS, WILDS, Rank, copies
from trainer.engine.position import Position
from trainer.engine.rules.special_hands import (
    NearHand,
    Need,
    best_special_hand,
    nearest_special_hands,
)
from trainer.wording.cards import counted, figure, listed, rank_name, sentence, with_article

NEAR = 2


def special_hand_note(position: Position) -> str:
    """Empty if none is near. The hand's name is the club's own text, and stays as it is."""
    rules = position.rules
    made = best_special_hand(rules, position.hand)
    seen = Counter(card.rank for card in position.seen)
    unseen = {rank: copies(rank, rules.packs) - seen[rank] for rank in RANKS}
    nearest = nearest_special_hands(rules, position.hand, unseen)
    near = next((n for n in nearest if n.missing <= NEAR and _can_be_drawn(n, unseen)), None)
    if near is None or not (made or near.missing):
        return ""
    worth = f"“{near.rule.name}”, worth {figure(near.rule.award)}"
    worth += " and the game" if near.rule.wins_game else ""
    if made:
        return f"You hold a special hand: {worth}."
    lacking = listed([_lacking(group) for group in near.groups if group.held < group.size])
    return f"Near a special hand: {worth}. {sentence(lacking)} would make it."


def _can_be_drawn(near: NearHand, unseen: dict[Rank, int]) -> bool:
    return all(sum(unseen[rank] for rank in g.ranks) >= g.size - g.held for g in near.groups)


def _lacking(group: Need) -> str:
    if len(group.ranks) == 1:
        name = rank_name(*group.ranks)
    else:
        name = "wild card" if group.ranks == WILDS else "three"
    count = group.size - group.held
    return with_article(name) if count == 1 else counted(count, name)

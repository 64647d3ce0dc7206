"""How near a hand is to a special one, as the Master's networks are told it."""

from functools import lru_cache

from trainer.bots.master.encoder import Numbers
from trainer.bots.master.hand_features import PLACE, row
from trainer.engine.cards import ACES_AND_SEVENS, NATURAL_RANKS, RANKS, Card
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import nearest_special_hands

_PLAIN = [PLACE[rank] for rank in NATURAL_RANKS if rank not in ACES_AND_SEVENS]
# Roughly the chance of getting each card that is missing.
_EACH_CARD = 0.3
_OUT_OF_SIGHT = 5


def nearness(rules: Rules, counts: list[int]) -> Numbers:
    """A row to add to the hand's vector. Most ranks are alike here, which saves many searches."""
    alike = list(counts)
    for place, held in zip(_PLAIN, sorted(counts[place] for place in _PLAIN), strict=True):
        alike[place] = held
    return _nearness(rules, tuple(alike))


@lru_cache(maxsize=32_768)
def _nearness(rules: Rules, counts: tuple[int, ...]) -> Numbers:
    hand = tuple(Card(rank) for rank, held in zip(RANKS, counts, strict=True) for _ in range(held))
    near = nearest_special_hands(rules, hand)
    return row(
        special_nearness=_OUT_OF_SIGHT - min((n.missing for n in near), default=_OUT_OF_SIGHT),
        special_hope=sum(one.rule.award * _EACH_CARD**one.missing for one in near),
    )

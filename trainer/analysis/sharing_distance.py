"""How far one way of sharing cards between a rank's sets is from the way that was tried."""

from collections.abc import Sequence
from itertools import islice, permutations

from trainer.engine.plays.sharings import NEW, Portion, Sharing

_NOTHING = Portion(NEW, 0, 0)
# Every way to pair off four new melds.
_PAIRINGS = 24


def sharing_distance(tried: Sharing, other: Sharing) -> int:
    """The cards that join or leave each meld, summed. New melds are paired off as suits best."""
    mine, theirs = ({p.onto: p for p in one if p.onto != NEW} for one in (tried, other))
    down = sum(_apart(mine.get(n, _NOTHING), theirs.get(n, _NOTHING)) for n in mine | theirs)
    begun, others = ([p for p in one if p.onto == NEW] for one in (tried, other))
    count = max(len(begun), len(others))
    begun = _padded(begun, count)
    pairings = islice(permutations(_padded(others, count)), _PAIRINGS)
    return down + min(sum(map(_apart, begun, pairing)) for pairing in pairings)


def _padded(portions: Sequence[Portion], count: int) -> list[Portion]:
    return [*portions, *[_NOTHING] * (count - len(portions))]


def _apart(one: Portion, other: Portion) -> int:
    jokers = one.jokers - other.jokers
    return abs(one.naturals - other.naturals) + abs(jokers) + abs(one.wilds - other.wilds - jokers)

"""Where there is a foot: which canastas the learner is to make, and which are left to partner."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.content.deals.hands import PLAIN_RANKS, by_rank
from trainer.content.deals.story import Story
from trainer.engine.cards import Cards, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld
from trainer.engine.play import Group
from trainer.engine.position import Position
from trainer.engine.rules.going_out import MIXED, NATURAL, WILD, Canastas, canastas_lacking
from trainer.engine.rules.melds import Shape, meld_to_join, shape_to_join


class Share(NamedTuple):
    """A canasta to make, and the cards that it is still to be given. No rank means wild cards."""

    rank: Rank | None
    down: Meld | None
    naturals: int
    wilds: int

    @property
    def size(self) -> int:
        return self.naturals + self.wilds

    def group(self, cards: Cards) -> Group:
        named = self.rank and self.down and cards[0].is_wild
        return Group(cards, self.down.cards[:1] if named and self.down else ())


def shares(story: Story, position: Position) -> tuple[list[Share], list[Share]]:
    """The learner's and partner's. With a partner, the learner makes a mixed and a natural one."""
    mine, theirs = _kinds(position)
    found: list[Share] = []
    for place, kind in enumerate(mine + theirs):
        taken = {share.rank for share in found}
        ranks = _ranks(story, position, kind, mine=place < len(mine))
        rank = None if kind is WILD else next((one for one in ranks if one not in taken), None)
        if rank or (kind is WILD and None not in taken):
            found.append(share_of(position, rank, mixed=kind is MIXED))
    return found[: len(mine)], found[len(mine) :]


def share_of(position: Position, rank: Rank | None, *, mixed: bool = False) -> Share:
    down = meld_to_join(position.rules, position.ours, rank)
    shape = Shape.of(down)
    room = max(0, CANASTA - shape.size)
    wilds = room if rank is None else min(room, mixed and not shape.wilds)
    return Share(rank, down, room - wilds, int(wilds))


def has_canasta(position: Position) -> bool:
    return any(meld.is_canasta for meld in position.ours)


def _kinds(position: Position) -> tuple[list[Canastas], list[Canastas]]:
    rules = position.rules
    lacking = canastas_lacking(rules, position.ours)
    any_kind = lacking.total - lacking.mixed - lacking.natural - lacking.wild
    kinds = [MIXED] * lacking.mixed + [MIXED if rules.sets_take_wilds else NATURAL] * any_kind
    kinds += [NATURAL] * lacking.natural + [WILD] * lacking.wild
    if not rules.has_partner:
        return kinds, []
    mine = [] if has_canasta(position) or not kinds else [kinds.pop(0)]
    if NATURAL in kinds:
        mine.append(kinds.pop(kinds.index(NATURAL)))
    return mine, kinds


def _ranks(story: Story, position: Position, kind: Canastas, *, mine: bool) -> Iterator[Rank]:
    """The best first."""
    rules, held = position.rules, by_rank(position.hand)
    finished = {meld.rank for meld in position.ours if meld.is_canasta}
    down = {rank: shape_to_join(rules, position.ours, rank) for rank in PLAIN_RANKS}
    cast = story.main if kind is MIXED else story.second if rules.has_partner else None
    parts = (story.main, story.second, story.pair)

    def merit(rank: Rank) -> tuple[int, ...]:
        size = down[rank].size + len(held[rank])
        if not mine:
            return down[rank].wilds, not held[rank], rank not in parts, rank not in finished, size
        return down[rank].wilds, rank is cast and size >= SHORTEST_MELD, size, rank not in finished

    for rank in sorted(PLAIN_RANKS, key=merit, reverse=True):
        if down[rank].size < CANASTA and (kind is MIXED or not down[rank].wilds):
            yield rank

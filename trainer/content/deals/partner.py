"""What partner lays in a guided deal, out of the cards that the learner can't see."""

from collections.abc import Iterator

from trainer.content.deals.hands import PLAIN_RANKS, by_rank, unfinished, wilds_in
from trainer.content.deals.hidden_cards import hidden, of_rank
from trainer.content.deals.script import Aim
from trainer.content.deals.shares import share_of, shares
from trainer.content.deals.story import Story
from trainer.engine.cards import NATURAL_RANKS, SUITS, Card, Cards, without
from trainer.engine.game import Deal, View
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.play import Group, Groups
from trainer.engine.position import Position
from trainer.engine.rules.going_out import MIXED, NO_CANASTA, canastas_lacking, waits_for_partner

# One to discard, and one to stay in with.
_KEPT = 2


def lay_downs(story: Story, deal: Deal, learner: View) -> Iterator[Groups]:
    """Partner leaves the first canasta one card short, and later makes any others needed."""
    pending, pool = story.pending(learner), hidden(deal)
    if Aim.CANASTA in pending:
        found = _nearly_seven(story, learner, pool) if Aim.MELD not in pending else iter(())
    elif Aim.GO_OUT not in pending:
        return
    elif story.reaches_the_foot(learner.table.rules):
        if groups := _own_share(story, deal, learner.position):
            yield groups
        return
    else:
        found = _whole_canastas(learner, pool)
    yield from ((Group(cards),) for cards in found)


def _nearly_seven(story: Story, learner: View, pool: Cards) -> Iterator[Cards]:
    if ours := unfinished(learner):
        footed = story.reaches_the_foot(learner.table.rules)
        first = [share.rank for share in shares(story, learner.position)[0][:1]] if footed else []
        rank = next(one for one in (*first, story.main, *ours) if one and one in ours)
        wanted = of_rank(pool, rank, CANASTA - 1 - len(ours[rank]))
        yield from (wanted[:count] for count in range(len(wanted), 0, -1))


def _whole_canastas(learner: View, pool: Cards) -> Iterator[Cards]:
    lacking = canastas_lacking(learner.table.rules, learner.position.ours)
    if lacking == NO_CANASTA:
        return
    if lacking.sambas:
        yield from _sambas(pool)
    held, ours = by_rank(learner.hand), unfinished(learner)
    pure = lacking.less(MIXED).total < lacking.natural
    gaps = {rank: CANASTA - len(meld) for rank, meld in ours.items() if not (pure and meld.wilds)}
    taken = {meld.rank for meld in learner.position.ours}
    gaps |= {rank: CANASTA for rank in PLAIN_RANKS if rank not in taken}
    for rank in sorted(gaps, key=lambda rank: (bool(held[rank]), gaps[rank])):
        if len(cards := of_rank(pool, rank, gaps[rank])) == gaps[rank]:
            yield cards


def _sambas(pool: Cards) -> Iterator[Cards]:
    rising = NATURAL_RANKS[::-1]
    for suit in SUITS:
        for low in range(len(rising) - CANASTA + 1):
            sequence = tuple(Card(rank, suit) for rank in rising[low : low + CANASTA])
            if set(sequence) <= set(pool):
                yield sequence


def _own_share(story: Story, deal: Deal, position: Position) -> Groups:
    """To reach the foot, it takes the whole hand, with other melds if need be."""
    mine, theirs = shares(story, position)
    pool, room = hidden(deal), len(deal.hands[deal.to_act])
    too_many = sum(share.size for share in theirs) > room - _KEPT
    fills = bool(deal.feet[deal.to_act]) and (too_many or waits_for_partner(position.rules))
    room -= 0 if fills else _KEPT
    if fills:
        taken = {share.rank for share in mine + theirs}
        held, melded = by_rank(position.hand), {meld.rank for meld in position.ours}
        free = sorted(PLAIN_RANKS, key=lambda rank: (bool(held[rank]), rank in melded))
        extra = (share_of(position, rank) for rank in free if rank not in taken)
        # Short of canastas, or the learner's would not be needed.
        theirs += [share._replace(naturals=share.naturals - 1) for share in extra]
    groups: Groups = ()
    for share in theirs:
        cards = of_rank(pool, share.rank, share.naturals) if share.rank else ()
        cards = (cards + wilds_in(pool)[: share.wilds])[:room]
        if fills and 0 < room - len(cards) < SHORTEST_MELD:
            cards = cards[: max(0, room - SHORTEST_MELD)]
        if cards and (share.down or len(cards) >= SHORTEST_MELD):
            groups += (share.group(cards),)
            pool, room = without(pool, cards), room - len(cards)
    return groups

"""The other seats in a guided deal: partner helps, and the opponents throw what is wanted."""

from collections.abc import Iterator
from random import Random

from trainer.bots import Level, choose
from trainer.content.deals.hands import PLAIN_RANKS, awkwardness, by_rank, unfinished
from trainer.content.deals.hidden import hidden, in_hand, of_rank
from trainer.content.deals.script import Aim, Twist
from trainer.content.deals.story import LEARNER, Story, has_run_too_long
from trainer.engine.cards import HEIGHT, SUITS, Card, Cards, Rank
from trainer.engine.game import (
    Action,
    Answer,
    Deal,
    Discard,
    Draw,
    GameStage,
    Happened,
    Lay,
    View,
    refusal,
)
from trainer.engine.judge import judge
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.play import Group, Play, cards_of
from trainer.engine.rules.going_out import MIXED, NO_CANASTA, canastas_lacking


def their_action(story: Story, deal: Deal) -> Action:
    """Legal once `supplied` has put its cards in their hand."""
    seat, learner = deal.to_act, deal.view(LEARNER)
    for action in () if has_run_too_long(learner) else _wishes(story, deal, learner):
        view = supplied(deal, action).view(seat, history=False)
        if not refusal(view, action) and not _ends_the_deal(view, action):
            return action
    return choose(deal.view(seat), Level.BEGINNER, Random(len(deal.events)))


def supplied(deal: Deal, action: Action) -> Deal:
    """The seat to act turns out to have held the cards all along."""
    match action:
        case Lay(groups):
            return in_hand(deal, deal.to_act, cards_of(groups))
        case Discard(card):
            return in_hand(deal, deal.to_act, (card,))
    return deal


def _ends_the_deal(view: View, action: Action) -> bool:
    return isinstance(action, Lay) and judge(view.position, Play(lay=action.groups)).goes_out


def _wishes(story: Story, deal: Deal, learner: View) -> Iterator[Action]:
    """The best first. Some may be illegal."""
    if deal.stage is GameStage.ANSWER:
        yield Answer(not _says_no(story, deal))
    elif deal.stage is GameStage.DRAW:
        yield Draw()
    elif deal.stage in (GameStage.MELD, GameStage.DISCARD):
        if deal.table.side_of(deal.to_act) == learner.side and learner.position.opened:
            yield from (Lay((Group(c),)) for c in _help(story, learner, hidden(deal)) if c)
        yield from map(Discard, _throws(story, deal, learner))


def _says_no(story: Story, deal: Deal) -> bool:
    """Once, where there is something to learn from it."""
    asked = sum(event.kind is Happened.ASKED for event in deal.events)
    return Twist.ASK in story.twists and deal.table.rules.no_is_binding and asked == 1


def _help(story: Story, learner: View, pool: Cards) -> Iterator[Cards]:
    """Partner leaves the first canasta one card short, and later makes any others needed."""
    pending, ours = story.pending(learner), unfinished(learner)
    if Aim.CANASTA in pending:
        if Aim.MELD not in pending and ours:
            rank = story.main if story.main in ours else next(iter(ours))
            wanted = of_rank(pool, rank, CANASTA - 1 - len(ours[rank]))
            yield from (wanted[:count] for count in range(len(wanted), 0, -1))
        return
    lacking = canastas_lacking(learner.table.rules, learner.position.ours)
    if Aim.GO_OUT not in pending or lacking == NO_CANASTA:
        return
    if lacking.sambas:
        yield from _sambas(pool)
    held = by_rank(learner.hand)
    pure = lacking.less(MIXED).total < lacking.natural
    gaps = {rank: CANASTA - len(meld) for rank, meld in ours.items() if not (pure and meld.wilds)}
    taken = {meld.rank for meld in learner.position.ours}
    gaps |= {rank: CANASTA for rank in PLAIN_RANKS if rank not in taken}
    for rank in sorted(gaps, key=lambda rank: (bool(held[rank]), gaps[rank])):
        if len(cards := of_rank(pool, rank, gaps[rank])) == gaps[rank]:
            yield cards


def _sambas(pool: Cards) -> Iterator[Cards]:
    rising = sorted(HEIGHT, key=HEIGHT.__getitem__)
    for suit in SUITS:
        for low in range(len(rising) - CANASTA + 1):
            run = tuple(Card(rank, suit) for rank in rising[low : low + CANASTA])
            if set(run) <= set(pool):
                yield run


def _throws(story: Story, deal: Deal, learner: View) -> Iterator[Card]:
    table, pool, held = deal.table, hidden(deal), by_rank(learner.hand)
    feeding = Aim.TAKE_PILE in story.pending(learner) and learner.position.opened
    last = table.left_of(deal.to_act) == LEARNER
    melded = {meld.rank for meld in learner.position.ours}
    cards = [card for rank in PLAIN_RANKS for card in of_rank(pool, rank, 1)]
    pairs = [card for card in cards if len(held[card.rank]) >= SHORTEST_MELD - 1]
    pairs.sort(key=lambda card: (card.rank in melded, card.rank is not story.pair))
    if feeding and last:
        yield from pairs
    elif feeding and Twist.FREEZE in story.twists and not learner.position.freezing_card:
        yield from of_rank(pool, Rank.TWO, 1)
    tempting = {*melded, *(card.rank for card in pairs[:1])}
    if feeding and Aim.GO_OUT in story.aims:
        coming = (*learner.hand, *table.pile)
        cards.sort(key=lambda card: awkwardness(learner, (*coming, card)))
    else:
        tempting |= {card.rank for card in learner.hand}
        cards.sort(key=lambda card: len(by_rank(table.pile)[card.rank]))
    yield from sorted(cards, key=lambda card: card.rank in tempting)

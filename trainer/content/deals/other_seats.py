"""The other seats in a guided deal: partner helps, and the opponents throw what is wanted."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.bots import Level, choose
from trainer.content.deals.hands import PLAIN_RANKS, awkwardness, by_rank
from trainer.content.deals.hidden_cards import hidden, in_hand, of_rank
from trainer.content.deals.layout import Layout, distance, with_pile
from trainer.content.deals.partner import lay_downs
from trainer.content.deals.script import Aim, Twist
from trainer.content.deals.story import LEARNER, Story, has_run_too_long, turns
from trainer.engine.cards import Card, Rank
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
from trainer.engine.play import Play, cards_of
from trainer.engine.rules.pile import PAIR

# Whoever needs many more cards waits so many turns for the pile to grow.
_TURNS_OF_GROWTH = 2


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
            yield from map(Lay, lay_downs(story, deal, learner))
        yield from map(Discard, _throws(story, deal, learner))


def _says_no(story: Story, deal: Deal) -> bool:
    """Once, where there is something to learn from it."""
    asked = sum(event.kind is Happened.ASKED for event in deal.events)
    return Twist.ASK in story.twists and deal.table.rules.no_is_binding and asked == 1


def _throws(story: Story, deal: Deal, learner: View) -> Iterator[Card]:
    table, pool, held = deal.table, hidden(deal), by_rank(learner.hand)
    pending, position = story.pending(learner), learner.position
    feeding = Aim.TAKE_PILE in pending and position.opened
    last = table.left_of(deal.to_act) == LEARNER
    melded = {meld.rank for meld in position.ours}
    cards = [card for rank in PLAIN_RANKS for card in of_rank(pool, rank, 1)]
    pairs = [card for card in cards if len(held[card.rank]) >= PAIR]
    pairs.sort(key=lambda card: (card.rank in melded, card.rank is not story.pair))
    freezes = Twist.FREEZE in story.twists and table.rules.pile_freezes
    if feeding and last and _is_ripe(story, learner):
        yield from pairs
    elif feeding and freezes and not position.freezing_card:
        yield from of_rank(pool, Rank.TWO, 1)
    tempting = {*melded, *(card.rank for card in (pairs if feeding and last else pairs[:1]))}
    if feeding and story.reaches_the_foot(table.rules):
        cards.sort(key=partial(distance, story, with_pile(position, pending), pending))
    elif feeding and Aim.GO_OUT in story.aims:
        coming = (*learner.hand, *table.pile)
        cards.sort(key=lambda card: awkwardness(learner, (*coming, card)))
    else:
        tempting |= {card.rank for card in learner.hand}
        cards.sort(key=lambda card: len(by_rank(table.pile)[card.rank]))
    yield from sorted(cards, key=lambda card: card.rank in tempting)


def _is_ripe(story: Story, learner: View) -> bool:
    """Whether it is time for the pile to be taken."""
    if not story.reaches_the_foot(learner.table.rules) or turns(learner) >= _TURNS_OF_GROWTH:
        return True
    return not Layout.of(story, with_pile(learner.position, [Aim.TAKE_PILE])).short

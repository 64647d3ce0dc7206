"""The start of a guided deal: a hand that opens under these rules, with the story's cards in it."""

from collections.abc import Iterator
from random import Random

from trainer.content.deals.hands import PLAIN_RANKS
from trainer.content.deals.hidden_cards import of_rank
from trainer.content.deals.plan import openings
from trainer.content.deals.script import Aim
from trainer.content.deals.story import LEARNER, Story
from trainer.engine.cards import Cards, Rank, full_pack, without
from trainer.engine.game import Deal
from trainer.engine.game.deal import shuffled
from trainer.engine.game.start import deal_from, seating
from trainer.engine.judge import judge
from trainer.engine.melds import SHORTEST_MELD
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules


def first_deal(story: Story, rules: Rules) -> Deal:
    """The learner plays first. Threes, wilds, aces and sevens sink to the bottom of the stock."""
    random = Random("guided")
    hand = _hand(story, rules)
    rest = shuffled(without(full_pack(rules.packs), hand), random)
    rest.sort(key=lambda card: (card.is_three, card.rank not in PLAIN_RANKS))
    dealt = (rules.seats - 1) * rules.hand_size + rules.seats * rules.foot_size
    held = {card.rank for card in hand}
    upcard = min(
        rest, key=lambda c: (c.rank not in PLAIN_RANKS, c.rank in held, rules.values[c.rank])
    )
    rest.remove(upcard)
    pack = (*hand, *rest[:dealt], upcard, *rest[dealt:])
    return deal_from(rules, pack, random, (LEARNER - 1) % rules.seats, seating(rules, 0))


def _hand(story: Story, rules: Rules) -> Cards:
    kept = [story.spare, story.pair, story.pair, *[Rank.TWO] * rules.sets_take_wilds]
    # With no partner to add to it, the first meld starts one card short of a canasta.
    melds = [story.main, story.second if rules.has_partner else story.main] * SHORTEST_MELD
    stronger = _stronger(story, rules)
    while not _opens(story, rules, _cards(rules, melds + kept)) and (rank := next(stronger, None)):
        melds.append(rank)
    return _cards(rules, melds + kept + _filler(story, rules, melds + kept))[: rules.hand_size]


def _filler(story: Story, rules: Rules, held: list[Rank]) -> list[Rank]:
    """Odd cards, as in any hand, unless they will all have to be melded."""
    others = [rank for rank in reversed(PLAIN_RANKS) if rank not in held]
    if Aim.GO_OUT not in story.aims:
        return others * SHORTEST_MELD
    room = rules.hand_size - len(held)
    sets = [rank for rank in others[1:] for _ in range(SHORTEST_MELD)]
    if not rules.has_partner and rules.canastas_to_go_out > 1:
        return [story.pair] * SHORTEST_MELD + sets
    return [story.second] * (rules.has_partner and room % SHORTEST_MELD == 1) + sets


def _stronger(story: Story, rules: Rules) -> Iterator[Rank]:
    """What to add to an opening that falls short."""
    joker = [Rank.JOKER] * rules.sets_take_wilds
    if not rules.has_partner:
        yield from [story.second] * SHORTEST_MELD
    if rules.values[story.second] < rules.values[story.main]:
        yield from joker
    yield from (*joker, story.main, story.second, story.main, *joker, story.second, story.main)
    yield from [Rank.JACK if Rank.JACK not in (story.main, story.second) else Rank.TEN] * 6


def _opens(story: Story, rules: Rules, hand: Cards) -> bool:
    position = Position(rules, hand)
    return any(judge(position, Play(lay=groups)).legal for groups in openings(story, rules, hand))


def _cards(rules: Rules, ranks: list[Rank]) -> Cards:
    cards: Cards = ()
    for rank in ranks:
        left = without(full_pack(rules.packs), cards)
        fresh = [card for card in left if card not in cards]
        cards += of_rank(fresh, rank, 1) or of_rank(left, rank, 1)
    return cards

"""The last cards of the first hand, and the way into the foot."""

from dataclasses import replace

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, laying, onto, to_the_end
from trainer.engine.cards import Rank
from trainer.engine.melds import CANASTA

_EVERY_CARD = "Find a home for each natural card first. Then see where the wild cards are needed."


def wilds_to_share(deal: Dealer, *, odd: int) -> Situation:
    """The wild cards would finish a canasta, but the pairs can't go down without them."""
    rng = deal.rng
    pairs = rng.between(1, 2)
    nearly = deal.lay(deal.set_of(deal.rank(), CANASTA - pairs))
    other = deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 4), rng.between(0, 1)))
    fits = deal.hold(deal.naturals(rank, rng.between(1, 2)))
    for _ in range(pairs):
        deal.hold(deal.naturals(deal.rank(), 2))
    wilds = deal.hold(deal.wilds(pairs))
    tries = [laying(onto(nearly, wilds), onto(other, fits))]
    return Situation(deal.position(odd=odd), tries, _EVERY_CARD)


def more_than_a_book_holds(deal: Dealer, *, odd: int) -> Situation:
    """The hand empties only if some of its cards finish a canasta and the rest start the next."""
    rng, rank = deal.rng, deal.rank()
    size = rng.between(5, 6)
    nearly = deal.lay(deal.set_of(rank, size, rng.between(0, 1)))
    naturals = deal.hold(deal.naturals(rank, CANASTA - size + 2))
    wild = deal.hold(deal.wilds(1))
    trio = deal.hold(deal.naturals(deal.rank(), 3))
    position = deal.position(odd=odd)
    tries = [
        laying(trio + wild, onto(nearly, naturals)),
        laying(trio + wild, onto(nearly, naturals[:-2])),
    ]
    hint = "A canasta stops at seven cards. What could you do with those that are left over?"
    return Situation(position, [to_the_end(position, play) for play in tries], hint)


def last_card_has_a_home(deal: Dealer) -> Situation:
    """A lone card looks like the discard, though it fits a meld that is down."""
    rng = deal.rng
    deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 6), rng.between(0, 1)))
    (lone,) = deal.hold(deal.naturals(rank, 1))
    melds = [deal.hold(deal.naturals(deal.rank(), rng.between(3, 4)))]
    melds.append(deal.hold(deal.naturals(deal.rank(), 2) + deal.wilds(1)))
    position = deal.position(odd=0)
    deal.ours = rng.shuffled(deal.ours)
    hint = "Look through your side's melds before you choose a card to throw."
    tries = [replace(laying(*melds), discard=lone)]
    return Situation(replace(position, ours=tuple(deal.ours)), tries, hint)


def hand_or_foot(deal: Dealer, *, in_foot: bool) -> Situation:
    """Every card can be played, at a side that is short of canastas."""
    rng = deal.rng
    deal.in_foot = in_foot
    ours = deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 4), rng.between(0, 1)))
    fits = deal.hold(deal.naturals(rank, rng.between(1, 2)))
    meld = deal.hold(deal.naturals(deal.rank(), 3) + deal.wilds(rng.between(0, 1)))
    position = deal.position(odd=rng.between(0, 1))
    tries = [to_the_end(position, laying(meld, onto(ours, fits)))]
    return Situation(position, tries, "Is your foot still waiting, or are you playing from it?")


def threes_in_the_way(deal: Dealer) -> Situation:
    """But for its threes, the hand would be empty."""
    rng = deal.rng
    threes = deal.naturals(deal.rank([Rank.BLACK_THREE]), rng.between(2, 3))
    threes = deal.hold(threes + deal.wilds(3 - len(threes)))
    meld = deal.hold(deal.naturals(deal.rank(), rng.between(3, 4)))
    position = deal.position(odd=rng.between(0, 1))
    tries = [to_the_end(position, laying(meld, threes))]
    return Situation(position, tries, "Check each of the melds. Is it one that you may make?")

"""Sevens and aces, wild melds and sequences, at the tables that have them."""

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, claiming, laying, onto
from trainer.engine.cards import HEIGHT, SUITS, Rank
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.position import Stage

_SEVENS_AND_ACES = "Think what sevens, and aces, may have with them."
_SEQUENCES = "Look at one suit at a time, from the lowest card to the highest."


def sevens_and_aces(deal: Dealer) -> Situation:
    rng = deal.rng
    wild = deal.hold(deal.wilds(1))
    tries = []
    for rank in (deal.rank([Rank.SEVEN]), deal.rank([Rank.ACE])):
        if rng.chance(0.5):
            meld = deal.lay(deal.set_of(rank, rng.between(3, 6), rng.between(0, 1)))
            held = deal.hold(deal.naturals(rank, rng.between(0, 1)))
            tries += [laying(onto(meld, wild)), laying(onto(meld, held))][: 1 + len(held)]
        else:
            held = deal.hold(deal.naturals(rank, rng.pick((2, 2, 3))))
            tries += [laying(held + wild), laying(held)][: len(held) - 1]
    position = deal.position(odd=rng.between(2, 4))
    return Situation(position, rng.shuffled(tries), _SEVENS_AND_ACES)


def sevens_or_aces_nearly_done(deal: Dealer) -> Situation:
    """Six of them are down, and the canasta that can be made is another."""
    rng = deal.rng
    decoy = deal.lay(deal.set_of(deal.rank([rng.pick((Rank.SEVEN, Rank.ACE))]), CANASTA - 1))
    ours = deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 5), rng.between(0, 1)))
    wild = deal.hold(deal.wilds(1))
    deal.hold(deal.naturals(rank, CANASTA - len(ours) - 1))
    position = deal.position(odd=rng.between(2, 4))
    return Situation(position, [laying(onto(decoy, wild))], _SEVENS_AND_ACES)


def wild_meld_begun(deal: Dealer) -> Situation:
    rng = deal.rng
    begun = deal.lay(Meld.of(deal.wilds(rng.between(4, 6))))
    ours = deal.lay(deal.set_of(deal.rank(), rng.between(4, 6)))
    wilds = deal.hold(deal.wilds(max(CANASTA - len(begun) + rng.between(-1, 1), 1)))
    pair = deal.hold(deal.naturals(deal.rank(), 2))
    tries = [laying(onto(begun, wilds)), laying(onto(ours, wilds[:1])), laying(pair + wilds[:1])]
    hint = "Count the cards in your side's wild meld."
    return Situation(deal.position(odd=rng.between(2, 3)), rng.shuffled(tries), hint)


def wilds_in_hand(deal: Dealer) -> Situation:
    """Perhaps enough to start a wild meld."""
    rng = deal.rng
    wilds = deal.hold(deal.wilds(rng.between(2, 4)))
    lone = deal.hold(deal.naturals(deal.rank(), 1))
    tries = [laying(wilds), laying(lone + wilds[:2])]
    hint = "What does a meld of wild cards need, and what does a meld of one rank need?"
    return Situation(deal.position(odd=rng.between(3, 5)), rng.shuffled(tries), hint)


def broken_sequence(deal: Dealer) -> Situation:
    """Two cards in a row, and the things that might pass for a third."""
    rng = deal.rng
    suit, other = rng.shuffled(SUITS)[:2]
    low = rng.pick((0, *range(len(HEIGHT) - 3)))
    two = deal.hold(deal.suited(suit, (low, low + 1)))
    thirds = [deal.suited(other, [low + 2]), deal.suited(suit, [low + 3])]
    thirds += [deal.wilds(1)] if rng.chance(0.3) else []
    if low == 0 and suit in "sc" and not deal.rules.black_threes_laid_out:
        thirds.append(deal.draw(1, lambda c: c.rank is Rank.BLACK_THREE and c.suit == suit))
    tries = [laying(two + deal.hold(third)) for third in rng.shuffled(thirds)[-2:]]
    if rng.chance(0.7):
        spare = rng.pick([one for one in SUITS if one not in (suit, other)])
        tries.append(laying(deal.hold(deal.sequence(rng.between(3, 4), spare).cards)))
    deal.spoken_for.update(card.rank for card in deal.hand)
    return Situation(deal.position(odd=2), tries, _SEQUENCES)


def sequence_begun(deal: Dealer) -> Situation:
    """Perhaps with the cards to finish it, and always with one that doesn't fit."""
    rng = deal.rng
    suit, other = rng.shuffled(SUITS)[:2]
    low = rng.between(0, len(HEIGHT) - CANASTA)
    length = rng.between(4, 6)
    start = low + rng.between(0, CANASTA - length)
    begun = deal.lay(Meld.of(deal.suited(suit, range(start, start + length))))
    wanted = [h for h in range(low, low + CANASTA) if not start <= h < start + length]
    held = deal.hold(deal.suited(suit, wanted))
    slips = [
        held[:-1] + deal.hold(deal.suited(other, wanted[-1:])),
        held + deal.hold(deal.suited(suit, [low - 1 if low else low + CANASTA])),
    ]
    slips += [held[:-1] + deal.hold(deal.wilds(1))] if rng.chance(0.3) else []
    deal.spoken_for.update(card.rank for card in deal.hand)
    tries = [laying(onto(begun, cards)) for cards in (*rng.shuffled(slips), held)]
    return Situation(deal.position(odd=2), tries, _SEQUENCES)


def top_card_fits_a_sequence(deal: Dealer) -> Situation:
    rng = deal.rng
    cards = rng.shuffled(deal.sequence(3).cards)
    deal.top = (cards[0],)
    deal.hold(tuple(cards[1:]))
    deal.spoken_for.update(card.rank for card in cards)
    deal.hold(deal.naturals(cards[0].rank, rng.between(0, 2)))
    position = deal.position(Stage.DRAW, odd=rng.between(3, 5))
    hint = "What kind of meld must the top card go into?"
    return Situation(position, [claiming(Meld.of(cards).cards)], hint)

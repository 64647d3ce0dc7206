"""The stricter rules of League play: for the opening, wild cards, the discard and going out."""

from dataclasses import replace

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, claiming, laying, onto, to_the_end
from trainer.content.drills.pack import MisdealError
from trainer.content.drills.situations.going_out import canastas_to_go_out, way_out
from trainer.engine.cards import ACES_AND_SEVENS, Cards, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld
from trainer.engine.position import Stage
from trainer.engine.rules.melds import RULE_OF_FIVE
from trainer.engine.rules.special_hands import best_special_hand

_MORE_THAN_POINTS = "An opening takes more than points. Look at each of its melds."
_TO_THROW = "Look at the cards that you would still hold. Which of them could you throw?"


def _dear_rank(deal: Dealer) -> Rank:
    return deal.rank(deal.plain_ranks[:6])


def mixed_canasta_to_open(deal: Dealer) -> Situation:
    rng = deal.rng
    canasta = deal.hold(deal.set_of(_dear_rank(deal), CANASTA, 2).cards)
    pure = deal.hold(deal.naturals(deal.rank([Rank.ACE, *deal.plain_ranks[:3]]), 3))
    deal.afford(canasta[1:] + pure)
    tries = rng.shuffled([laying(canasta, pure), laying(canasta[1:], pure)])
    return Situation(deal.position(opened=False), tries, _MORE_THAN_POINTS)


def wild_meld_to_open(deal: Dealer) -> Situation:
    """The only set has a wild card in it, though it could do without."""
    wilds = deal.hold(deal.wilds(4))
    naturals = deal.hold(deal.naturals(_dear_rank(deal), deal.rng.between(2, 4)))
    deal.afford(wilds + naturals)
    tries = [laying(wilds[1:], naturals + wilds[:1]), laying(wilds, naturals)]
    return Situation(deal.position(opened=False), tries, _MORE_THAN_POINTS)


def pure_meld_from_the_pile(deal: Dealer) -> Situation:
    """The only set without a wild card is the one that takes the pile."""
    rank = _dear_rank(deal)
    deal.top = deal.naturals(rank, 1)
    own = deal.hold(deal.naturals(rank, deal.rng.between(2, 3)))
    mixed = deal.hold(deal.naturals(deal.rank([Rank.ACE]), 2) + deal.wilds(2))
    deal.afford(own + mixed)
    tries = [claiming(deal.top + own, mixed)]
    hint = "Leave the top card aside. Is what you lay from your hand a good opening?"
    return Situation(deal.position(Stage.DRAW, opened=False), tries, hint)


def opening_with_every_card(deal: Dealer) -> Situation:
    """The whole hand would go down, or all but one card of it."""
    rules, rng = deal.rules, deal.rng
    cards = rules.hand_size + rules.draw - rng.between(0, 1)
    count = -(-cards // 5)
    sizes = [(cards + place) // count for place in range(count)]
    melds = [
        deal.hold(deal.set_of(_dear_rank(deal), size, wilds=place > 0).cards)
        for place, size in enumerate(sizes)
    ]
    deal.afford(deal.hand)
    position = deal.position(opened=False)
    if best_special_hand(rules, position.hand):
        raise MisdealError
    hint = "How many cards must you keep in the turn that you open? Think of the talon."
    return Situation(position, [to_the_end(position, laying(*melds))], hint)


def nearly_five_naturals(deal: Dealer) -> Situation:
    rng, rank = deal.rng, deal.rank()
    naturals, wilds = rng.pick(((3, 0), (3, 1), (4, 0), (4, 1), (4, 1), (5, 0)))
    ours = deal.lay(deal.set_of(rank, naturals + wilds, wilds))
    fits = deal.hold(deal.naturals(rank, rng.between(0, RULE_OF_FIVE - naturals)))
    new = deal.hold(deal.naturals(deal.rank(), rng.pick((2, 2, 3))))
    wild = deal.hold(deal.wilds(1))
    tries = [laying(onto(ours, wild)), laying(onto(ours, fits + wild)), laying(new + wild)]
    hint = "Count only the natural cards in the meld, with any that you are adding."
    tries = rng.shuffled(dict.fromkeys(tries))
    return Situation(deal.position(odd=rng.between(2, 3)), tries, hint)


def wild_cards_left(deal: Dealer) -> Situation:
    """A good meld, and beside it wild cards, perhaps with an ace or a seven."""
    rng = deal.rng
    meld = deal.hold(deal.naturals(deal.rank(), rng.between(3, 4)))
    guarded = deal.hold(deal.naturals(deal.rank(ACES_AND_SEVENS), rng.between(0, 1)))
    deal.hold(deal.wilds(2 - len(guarded)))
    return Situation(deal.position(odd=0), [laying(meld)], _TO_THROW)


def pile_leaves_nothing_to_throw(deal: Dealer) -> Situation:
    """The pile is one card, so it will be empty when the time comes to discard."""
    rng, rank = deal.rng, deal.rank()
    deal.top = deal.naturals(rank, 1)
    pair = deal.hold(deal.naturals(rank, 2))
    for guarded in ACES_AND_SEVENS:
        deal.hold(deal.naturals(deal.rank([guarded]), rng.between(1, 2)))
    position = deal.position(Stage.DRAW, odd=rng.between(0, 1), pile=1)
    return Situation(position, [claiming(deal.top + pair)], _TO_THROW)


def meld_left_unfinished(deal: Dealer) -> Situation:
    """The side has its canastas, and also sevens, aces or wild cards that are short of one."""
    rng = deal.rng
    canastas_to_go_out(deal)
    wilds = [None] if deal.rules.wild_melds == "allowed" else []
    rank = rng.pick([*ACES_AND_SEVENS, Rank.ACE, *wilds])
    cards = _canasta_of(deal, rank)
    down = rng.pick((0, 5, 6, 6)) if rank else rng.between(5, 6)
    if down:
        deal.lay(Meld.of(cards[-down:]))
        deal.hold(cards[:-down] if rng.chance(0.4) else ())
    deal.hold(deal.naturals(deal.rank(), SHORTEST_MELD) if down else cards[:SHORTEST_MELD])
    hint = "Look at each meld that would be short of seven cards. Must it be finished first?"
    return replace(way_out(deal.position(odd=1)), hint=hint)


def _canasta_of(deal: Dealer, rank: Rank | None) -> Cards:
    if rank is None:
        return deal.wilds(CANASTA)
    return deal.set_of(deal.rank([rank]), CANASTA, deal.rng.between(0, 1)).cards

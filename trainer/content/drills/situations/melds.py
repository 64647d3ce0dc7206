"""Melds, wild cards and canastas, for a side that has opened and a player who has drawn."""

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, laying, onto
from trainer.content.drills.pack import RISING
from trainer.engine.cards import HEIGHT, SUITS, Card, Rank
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.play import Group, Play
from trainer.engine.rules.melds import Shape, canasta_kills_rank, has_several_sets, is_set

_WHAT_MELDS = (
    "Take the ranks one at a time. Which can start a meld, and which can join one of yours?"
)
_WILDS = "In each meld, count the natural cards and then the wild cards."
_SEVEN = "For each of your melds, ask how many more cards it needs, and how many may be wild."


def everyday_hand(deal: Dealer) -> Situation:
    """A card for our meld, some of a rank that they have melded, a pair, and perhaps a sequence."""
    rng, rules = deal.rng, deal.rules
    tries = []
    barren = rng.chance(0.2)
    if not rules.sequences and rng.chance(0.3):
        low = rng.between(0, len(HEIGHT) - 3)
        deal.spoken_for.update(RISING[low : low + 3])
        tries.append(laying(deal.hold(deal.suited(rng.pick(SUITS), range(low, low + 3)))))
    ours = deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 6), rng.between(0, 1)))
    if fits := deal.hold(deal.naturals(rank, 0 if barren else rng.pick((0, 1, 1, 2)))):
        tries.append(laying(onto(ours, fits)))
    dead = canasta_kills_rank(rules) and rng.chance(0.4)
    size, wilds = (CANASTA, 2) if dead else (rng.between(3, 4), rng.between(0, 1))
    deal.theirs.append(deal.set_of(rank := deal.rank(), size, wilds))
    shared = deal.hold(deal.naturals(rank, 3 if dead else rng.between(1, 3 - barren)))
    tries.append(laying(shared))
    tries = rng.shuffled(tries)
    pair = laying(deal.hold(deal.naturals(deal.rank(), 2 if barren else rng.between(2, 3))))
    tries.insert(0 if rng.chance(0.15) else len(tries), pair)
    return Situation(deal.position(odd=2), tries, _WHAT_MELDS)


def many_wilds(deal: Dealer) -> Situation:
    rng = deal.rng
    ours = deal.lay(deal.set_of(deal.rank(), rng.between(3, 5), rng.between(1, 2)))
    new = deal.hold(deal.naturals(deal.rank(), rng.pick((1, 2, 2, 2, 3))))
    wilds = deal.hold(deal.wilds(rng.between(2, 4)))
    some = [wilds[:count] for count in range(1, len(wilds) + 1)]
    tries = [laying(new + cards) for cards in some if len(new + cards) >= 3]
    tries += [laying(onto(ours, cards)) for cards in some]
    tries += [laying(wilds)] if len(wilds) >= 3 and deal.rules.wild_melds == "never" else []
    tries = [play for play in tries if len(play.lay[0].cards) <= 6]
    return Situation(deal.position(odd=rng.between(2, 4)), rng.shuffled(tries), _WILDS)


def full_meld(deal: Dealer) -> Situation:
    """One wild card, and a meld that has no room for it."""
    rng = deal.rng
    full = deal.lay(_stuffed(deal))
    pair = deal.hold(deal.naturals(deal.rank(), 2))
    wild = deal.hold(deal.wilds(1))
    tries = [laying(onto(full, wild)), laying(pair + wild)]
    return Situation(deal.position(odd=rng.between(2, 3)), tries, _WILDS)


def pairs_to_choose(deal: Dealer) -> Situation:
    """More pairs than wild cards to go with them."""
    rng = deal.rng
    values = deal.rules.values
    ranks = [deal.rank(r for r in deal.plain_ranks if values[r] == v) for v in (10, 5)]
    ranks.append(deal.rank())
    for rank in ranks:
        deal.hold(deal.naturals(rank, 2))
    wilds = deal.hold(deal.wilds(len(ranks) - 1))
    ours = deal.lay(_stuffed(deal) if rng.chance(0.5) else deal.set_of(deal.rank(), 5))
    tries = [laying(onto(ours, wilds))]
    hint = "A wild card is worth the same anywhere. Where does it bring other cards down with it?"
    return Situation(deal.position(odd=rng.between(0, 1)), tries, hint)


def _stuffed(deal: Dealer) -> Meld:
    """The longest meld short of a canasta that holds all the wild cards it may."""
    rank = deal.rank()
    shapes = [Shape(size - wilds, wilds) for size in (6, 5, 4, 3) for wilds in range(size - 1)]
    full = [
        shape
        for shape in shapes
        if is_set(deal.rules, rank, shape)
        and not is_set(deal.rules, rank, Shape(shape.naturals, shape.wilds + 1))
    ]
    shape = deal.rng.pick(full[:2] or [Shape(3, 2)])
    return deal.set_of(rank, shape.size, shape.wilds)


def nearly_a_canasta(deal: Dealer) -> Situation:
    """The meld that looks nearest can't be finished, and a shorter one can."""
    rng = deal.rng
    decoy = deal.lay(_stuffed(deal))
    ours = deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 4)))
    wilds = deal.hold(deal.wilds(min(rng.between(1, 2), deal.most_wilds(rank, CANASTA))))
    fits = deal.hold(deal.naturals(rank, CANASTA - len(ours) - len(wilds)))
    deal.ours = rng.shuffled(deal.ours)
    tries = [laying(onto(decoy, wilds[: CANASTA - len(decoy)])), laying(onto(ours, fits))]
    tries.append(laying(onto(ours, fits + wilds)))
    return Situation(deal.position(odd=rng.between(2, 4)), tries, _SEVEN)


def natural_or_mixed(deal: Dealer) -> Situation:
    """Two melds can be finished with natural cards, but one has a wild card in it already."""
    rng = deal.rng
    tries = []
    for size, wilds in ((rng.between(5, 6), 1), (rng.between(3, 5), 0)):
        meld = deal.lay(deal.set_of(rank := deal.rank(), size, wilds))
        tries.append(laying(onto(meld, deal.hold(deal.naturals(rank, CANASTA - size)))))
    deal.hold(deal.wilds(rng.between(0, 1)))
    deal.ours = rng.shuffled(deal.ours)
    hint = "Look through each of your melds for a wild card."
    return Situation(deal.position(odd=rng.between(2, 4)), tries, hint)


def finished_canasta(deal: Dealer) -> Situation:
    rng = deal.rng
    canasta = deal.lay(deal.set_of(rank := deal.rank(), CANASTA, rng.pick((0, 1, 2, 3, 3))))
    extras = [deal.hold(deal.naturals(rank, 1)), deal.hold(deal.wilds(1))]
    # Where a side may have several of a rank, the rank alone would start a new meld.
    name = canasta.cards if has_several_sets(deal.rules) else (Card(rank),)
    tries = [laying(Group(cards, name)) for cards in rng.shuffled(extras)]
    hint = "What may a meld still take once it has seven cards?"
    return Situation(deal.position(odd=rng.between(3, 5)), tries, hint)


def black_threes(deal: Dealer) -> Situation:
    """Three black threes look like any other meld."""
    rng = deal.rng
    ours = deal.lay(deal.set_of(rank := deal.rank(), rng.between(3, 5), 1))
    fits = deal.hold(deal.naturals(rank, rng.between(0, 2)))
    threes = deal.hold(deal.naturals(deal.rank([Rank.BLACK_THREE]), rng.between(3, 4)))
    deal.hold(deal.naturals(deal.rank(), rng.between(2, 3)))
    tries = [laying(threes), laying(onto(ours, fits))]
    hint = "Black threes have a rule of their own."
    return Situation(deal.position(odd=rng.between(2, 3)), tries[: 1 + bool(fits)], hint)


def red_threes_held(deal: Dealer) -> Situation:
    """Where they are not laid out. They look like a meld, and like cards that can't be thrown."""
    rng = deal.rng
    threes = deal.hold(deal.naturals(deal.rank([Rank.RED_THREE]), rng.between(2, 3)))
    wild = deal.hold(deal.wilds(3 - len(threes)))
    deal.hold(deal.naturals(deal.rank(), rng.between(2, 3)))
    tries = [laying(threes + wild), Play(discard=threes[0])]
    hint = "What can you do with a red three at this table?"
    return Situation(deal.position(odd=rng.between(2, 3)), tries, hint)

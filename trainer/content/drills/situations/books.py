"""Several canastas of a rank, and the kinds of canasta that a side needs."""

from dataclasses import replace

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, claiming, laying, onto, to_the_end
from trainer.content.drills.situations.going_out import canastas_of, way_out
from trainer.engine.melds import CANASTA
from trainer.engine.position import Stage
from trainer.engine.rules.going_out import canastas_needed

_KINDS = "Sort your side's canastas by kind. Which kind is still missing?"


def book_and_the_next(deal: Dealer) -> Situation:
    """More cards of a rank than its meld has room for."""
    rng, rank = deal.rng, deal.rank()
    size = rng.between(4, 6)
    ours = deal.lay(deal.set_of(rank, size, rng.between(0, 1)))
    fill = deal.hold(deal.naturals(rank, CANASTA - size))
    spare = deal.hold(deal.naturals(rank, rng.pick((1, 2, 2, 3))))
    wild = deal.hold(deal.wilds(len(spare) == 2 and rng.chance(0.7)))
    tries = [laying(onto(ours, fill + spare[:2])), laying(onto(ours, fill), spare + wild)]
    hint = "Count the cards in the meld. What may you do once it has seven?"
    return Situation(deal.position(odd=rng.between(2, 3)), rng.shuffled(tries), hint)


def after_a_book(deal: Dealer) -> Situation:
    rng, rank = deal.rng, deal.rank()
    deal.lay(deal.set_of(rank, CANASTA, rng.between(0, 2)))
    naturals = deal.hold(deal.naturals(rank, rng.between(2, 3)))
    wild = deal.hold(deal.wilds(rng.between(0, 1)))
    tries = [laying(naturals[:2]), laying((naturals + wild)[:3])]
    hint = "Your canasta is finished. Where can more cards of that rank go?"
    return Situation(deal.position(odd=rng.between(2, 3)), tries, hint)


def two_to_finish(deal: Dealer) -> Situation:
    """There is one wild card, and only one of the two melds needs it."""
    rng = deal.rng
    first, second = (deal.lay(deal.set_of(deal.rank(), rng.between(4, 5))) for _ in range(2))
    assert first.rank and second.rank
    enough = deal.hold(deal.naturals(first.rank, CANASTA - len(first)))
    too_few = deal.hold(deal.naturals(second.rank, CANASTA - len(second) - 1))
    wild = deal.hold(deal.wilds(1))
    deal.ours = rng.shuffled(deal.ours)
    tries = [laying(onto(first, enough[1:] + wild), onto(second, too_few))]
    hint = "Which meld can be finished without the wild card?"
    return Situation(deal.position(odd=rng.between(2, 3)), tries, hint)


def natural_cards_to_spare(deal: Dealer) -> Situation:
    """The side needs a mixed canasta, and holds the cards for one more natural one."""
    rng, rank = deal.rng, deal.rank()
    for _ in range(min(deal.rules.natural_canastas_to_go_out, 2)):
        deal.lay(deal.set_of(deal.rank(), CANASTA))
    ours = deal.lay(deal.set_of(rank, rng.between(4, 5)))
    fill = deal.hold(deal.naturals(rank, CANASTA - len(ours)))
    deal.hold(deal.wilds(1))
    hint = "What makes a canasta a mixed one?"
    return Situation(deal.position(odd=rng.between(2, 3)), [laying(onto(ours, fill))], hint)


def five_or_six_down(deal: Dealer) -> Situation:
    """The pair is there for the pile, but its meld has no room for three more cards."""
    rng, rank = deal.rng, deal.rank()
    deal.top = deal.naturals(rank, 1)
    ours = deal.lay(deal.set_of(rank, rng.between(5, 6), rng.between(0, 1)))
    pair = deal.hold(deal.naturals(rank, 2))
    others = CANASTA - len(ours) - rng.chance(0.3)
    wilds = deal.hold(deal.wilds(rng.between(0, min(others, 1))))
    fill = deal.hold(deal.naturals(rank, others - len(wilds))) + wilds
    tries = [claiming(deal.top + pair)]
    if wilds:
        split = onto(ours, fill[:-1] + pair[:1]), deal.top + pair[1:] + wilds
        tries = rng.shuffled([*tries, claiming(*split)])
    tries += [claiming(onto(ours, fill), deal.top + pair)] if fill else []
    hint = "The top card and your pair go into one meld. Is there room for all three?"
    return Situation(deal.position(Stage.DRAW, odd=rng.between(2, 4)), tries, hint)


def wrong_kind_of_book(deal: Dealer) -> Situation:
    """Enough canastas in all, but one of them is of the wrong kind."""
    rng, needed = deal.rng, canastas_needed(deal.rules)
    lacks = rng.pick([kind for kind in ("natural", "mixed", "wild") if getattr(needed, kind)])
    has = rng.pick([kind for kind in ("natural", "mixed") if kind != lacks])
    swapped = {lacks: getattr(needed, lacks) - 1, has: getattr(needed, has) + 1}
    canastas_of(deal, needed._replace(**swapped))
    deal.hold(deal.naturals(deal.rank(), rng.between(3, 4)))
    return replace(way_out(deal.position(odd=1)), hint=_KINDS)


def last_book_to_choose(deal: Dealer) -> Situation:
    """The last canasta can be finished with a natural card or a wild one, and one kind is due."""
    rng, needed = deal.rng, canastas_needed(deal.rules)
    mixed = not needed.natural or rng.chance(0.5)
    less = {"mixed": needed.mixed - 1} if mixed else {"natural": needed.natural - 1}
    canastas_of(deal, needed._replace(total=needed.total - 1, **less))
    last = deal.lay(deal.set_of(rank := deal.rank(), CANASTA - 1))
    natural, wild = deal.hold(deal.naturals(rank, 1)), deal.hold(deal.wilds(1))
    meld = deal.hold(deal.naturals(deal.rank(), 3))
    position = deal.position(odd=0)
    ways = [laying(meld, onto(last, wild)), laying(meld, onto(last, natural))]
    return Situation(position, [to_the_end(position, way) for way in ways], _KINDS)

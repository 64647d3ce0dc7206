"""A side that has opened looks at the top card."""

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, claiming, onto
from trainer.content.drills.seeds import has_later_options
from trainer.engine.cards import WILDS, Rank
from trainer.engine.melds import CANASTA
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.pile import pair_only


def _look(rules: Rules) -> str:
    if not rules.pile_freezes or (pair_only(rules, ()) and has_later_options(rules)):
        return "Look at the top card first, and then at what you hold to go with it."
    return "Look at the top card, then at whether the pile is frozen, and only then at your hand."


def open_pile(deal: Dealer) -> Situation:
    rng, rank = deal.rng, deal.rank()
    deal.top = deal.naturals(rank, 1)
    melded = rng.pick(("ours", "ours", "canasta", "theirs", "theirs", "", ""))
    ours = None
    if melded == "theirs":
        deal.theirs.append(deal.set_of(rank, rng.between(3, 4), 1))
    elif melded:
        size = CANASTA if melded == "canasta" else rng.between(3, 5)
        ours = deal.lay(deal.set_of(rank, size, rng.between(1, 2)))
    naturals = deal.hold(deal.naturals(rank, rng.pick((0, 1, 1, 2, 2))))
    wilds = deal.hold(deal.wilds(2 if not naturals and not melded else rng.between(0, 1)))
    ways = rng.shuffled([naturals[:1] + wilds, naturals])
    alone = [()] if ours or (melded and not naturals) else []
    groups = (deal.top + cards for cards in dict.fromkeys([*alone, *filter(None, ways)]))
    tries = [claiming(onto(ours, cards) if ours and len(cards) < 3 else cards) for cards in groups]
    return Situation(deal.position(Stage.DRAW, odd=rng.between(3, 5)), tries, _look(deal.rules))


def frozen_pile(deal: Dealer) -> Situation:
    """Now and then the pile is not frozen after all, so that it has to be looked at."""
    if deal.rng.chance(0.9):
        deal.buried = deal.wilds(1)
    return open_pile(deal)


def red_three_in_the_pile(deal: Dealer) -> Situation:
    deal.buried = deal.naturals(Rank.RED_THREE, 1)
    return open_pile(deal)


def black_three_on_top(deal: Dealer) -> Situation:
    return _three_on_top(deal, Rank.BLACK_THREE)


def red_three_on_top(deal: Dealer) -> Situation:
    return _three_on_top(deal, Rank.RED_THREE)


def _three_on_top(deal: Dealer, three: Rank) -> Situation:
    deal.top = deal.naturals(deal.rank([three]), 1)
    pair = deal.hold(deal.naturals(three, 2))
    position = deal.position(Stage.DRAW, odd=deal.rng.between(4, 6))
    return Situation(position, [claiming(deal.top + pair)], _look(deal.rules))


def wild_card_on_top(deal: Dealer) -> Situation:
    deal.top = deal.wilds(1)
    pair = deal.hold(deal.naturals(deal.rank(), 2))
    position = deal.position(Stage.DRAW, odd=deal.rng.between(4, 6))
    return Situation(position, [claiming(pair + deal.top)], _look(deal.rules))


def wild_pair_for_the_pile(deal: Dealer) -> Situation:
    """A wild card on top, and two in the hand that may or may not match it."""
    rng = deal.rng
    like, unlike = rng.shuffled(sorted(WILDS))
    deal.top = deal.naturals(like, 1)
    wilds = deal.hold(deal.naturals(like, 1) + deal.naturals(rng.pick((like, unlike)), 1))
    pair = deal.hold(deal.naturals(deal.rank(), 2))
    tries = [claiming(deal.top + wilds), claiming(pair + deal.top)]
    hint = "Which two cards take the pile when a wild card is on top?"
    return Situation(deal.position(Stage.DRAW, odd=rng.between(2, 4)), tries, hint)


def canasta_in_the_pile(deal: Dealer) -> Situation:
    """The top card and a wild card finish a meld between them."""
    rng, rank = deal.rng, deal.rank()
    deal.top = deal.naturals(rank, 1)
    deal.lay(deal.set_of(rank, 3))
    pair = deal.hold(deal.naturals(rank, 2))
    deal.hold(deal.wilds(1))
    position = deal.position(Stage.DRAW, odd=rng.between(2, 4), pile=rng.between(2, 4))
    hint = "The top card of the pile counts as one of the seven."
    return Situation(position, [claiming(deal.top + pair)], hint)

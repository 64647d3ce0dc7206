"""Questions about the next player's chances, in any position where a card is to be thrown."""

from trainer.analysis.discards import Cost, DiscardRisk, Threat, analyse_discards, safest
from trainer.content.drills.dealer import Dealer
from trainer.content.drills.question import Question, choices
from trainer.content.drills.stable_random import StableRandom
from trainer.content.drills.words import discards as words
from trainer.content.exercise import Kind
from trainer.content.kinds.discard import NEAR_TIE
from trainer.engine.cards import THREES, Rank, copies
from trainer.engine.melds import CANASTA
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.engine.rules.discard import bars_wilds
from trainer.engine.rules.melds import has_several_sets, meld_to_join
from trainer.engine.rules.pile import pair_only
from trainer.wording.cards import number, sentence

# Every other card is riskier than the safest by this much, and the tempting one by twice as much.
CLEAR_MARGIN = 0.06
_MOST_SAFE = 2
# A learner is told the pile's cards in a sentence.
LARGEST_PILE = 14
_HAND = range(4, 14)
_MOST_IN_WORDS = 12


def before_the_discard(deal: Dealer) -> Position:
    """One rank is well counted already, and another card merely looks harmless."""
    rng, rules = deal.rng, deal.rules
    counted = deal.rank()
    deal.hold(deal.naturals(counted, rng.between(1 + pair_only(rules, ()), 3)))
    if has_several_sets(rules):
        _mostly_melded(deal, counted)
    elif pair_only(rules, ()):
        # Every chance is small, and only a sure thing stands out.
        deal.buried = deal.naturals(counted, deal.left(counted) - 1)
    else:
        deal.buried = deal.naturals(counted, rng.between(0, 1) + rules.packs)
    deal.theirs.append(deal.set_of(theirs := deal.rank(), rng.between(3, 5), rng.between(0, 1)))
    deal.hold(deal.naturals(theirs, rng.between(0, 1)))
    if rng.chance(0.4):
        deal.hold(deal.naturals(known := deal.rank(), 1))
        deal.next_holds = deal.naturals(known, rng.pick((1, 2, 2)))
    if rng.chance(0.5) and not bars_wilds(rules):
        deal.buried += deal.wilds(1)
    deal.spoken_for.update(THREES)
    deal.top = deal.odd_cards(1)
    return deal.position(odd=rng.between(3, 5), pile=len(deal.buried) + rng.between(2, 4))


def _mostly_melded(deal: Dealer, rank: Rank) -> None:
    """With many packs, it is the canastas on the table that use up a rank."""
    rng = deal.rng
    deal.next_in_foot = True
    deal.buried = deal.naturals(rank, rng.between(1, 2))
    deal.theirs.append(deal.set_of(rank, rng.pick((5, CANASTA, CANASTA))))
    if deal.left(rank) > CANASTA + 2:
        deal.lay(deal.set_of(rank, CANASTA))


def _open_question(position: Position) -> bool:
    """Against a side that has yet to open, the sums are too slow for a drill."""
    return bool(position.theirs) and len(position.pile) <= LARGEST_PILE


def safest_discard(position: Position) -> Question | None:
    """Only where counting cards gives a clear answer, and the obvious card is not it."""
    if not _open_question(position) or len(position.hand) not in _HAND:
        return None
    if any(card.is_three for card in position.hand) or Plays(position, goes_out=True):
        return None
    risks = [r for r in analyse_discards(position) if r.legal and not r.card.is_wild]
    best = safest(risks, NEAR_TIE)
    others = [risk for risk in risks if risk not in best]
    if len(best) > _MOST_SAFE or len(others) < 2 or any(r.cost is Cost.OUR_MELD for r in best):
        return None
    least = min(best, key=lambda risk: risk.risk)
    if any(risk.risk < least.risk + CLEAR_MARGIN for risk in others):
        return None
    spare = [
        r for r in others if r.cost is Cost.NOTHING and r.risk >= least.risk + 2 * CLEAR_MARGIN
    ]
    if not spare:
        return None
    values = position.rules.values
    tempting = min(
        spare, key=lambda risk: (risk.threat is Threat.THEIR_MELD, values[risk.card.rank])
    )
    return Question(
        Kind.DISCARD,
        words.tempting_discard(position, tempting, least),
        "For each card, count how many of its rank you can see, and look at their melds.",
        position,
        words=words.which_discard(position),
        expect=" ".join(risk.card.rank for risk in best),
    )


def sure_gift(position: Position, rng: StableRandom) -> Question | None:
    """Which card, if any, is certain to let the next player take the pile?"""
    if not _open_question(position):
        return None
    risks = [r for r in analyse_discards(position) if r.legal and r.card.is_natural]
    certain = [risk for risk in risks if risk.exact and risk.risk == 1]
    unsure = rng.shuffled(risk for risk in risks if risk.risk < 0.9)
    unsure.sort(key=lambda risk: not _looks_certain(position, risk))
    if len(unsure) < 3 or not (certain or _looks_certain(position, unsure[0])):
        return None
    # Where it always takes a pair, "none of them" would be right nearly every time.
    if not certain and pair_only(position.rules, ()) and rng.chance(0.6):
        return None
    offered = [*certain[:1], *unsure][:3]
    names = {str(r.card.rank): words.card_choice(r.card) for r in risks if r in offered}
    right = str(certain[0].card.rank) if certain else "no-card"
    told = [risk for risk in offered if risk in certain or _looks_certain(position, risk)]
    return Question(
        Kind.QUESTION,
        words.gifts(position, told),
        "What would the next player need from their own hand, for each of these cards?",
        position,
        words=words.which_gift(position),
        choices=choices(right, names | {"no-card": words.NONE_OF_THEM}),
    )


def _looks_certain(position: Position, risk: DiscardRisk) -> bool:
    return bool(risk.known or meld_to_join(position.rules, position.theirs, risk.card.rank))


def unseen_cards(position: Position, rng: StableRandom) -> Question | None:
    """How many of a rank are still unseen, where some lie in the pile?"""
    if len(position.pile) > LARGEST_PILE:
        return None
    ranks = rng.shuffled(dict.fromkeys(c.rank for c in position.hand if c.is_natural))
    for rank in ranks:
        places = words.places_of(position, rank)
        if len(places) < 2 or words.IN_THE_PILE not in places:
            continue
        unseen = copies(rank, position.rules.packs) - sum(places.values())
        slips = [unseen + count for count in places.values()]
        lowest = max(unseen - rng.between(0, 2), 0)
        offered = sorted([*range(lowest, lowest + 3), *slips])
        names = {str(count): sentence(number(count)) if count else "None" for count in offered}
        if offered[-1] > _MOST_IN_WORDS:
            names = {name: name for name in names}
        return Question(
            Kind.QUESTION,
            words.count_unseen(position, rank, places),
            "Start from how many there are in all, and take away each one that you have seen.",
            position,
            words=words.how_many_unseen(position, rank),
            choices=choices(str(unseen), names),
        )
    return None

"""Short hands, at a table that has its canastas or very nearly."""

from dataclasses import replace

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, all_it_can, laying, wilds_elsewhere
from trainer.content.drills.seeds import drills_rule_of_five
from trainer.engine.cards import SUITS, Cards, Rank
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position
from trainer.engine.rules.going_out import Canastas, canastas_needed, waits_for_partner
from trainer.engine.rules.melds import has_several_sets

_HINT = "Ask two things. Will your side have the canastas that it needs? Has every card a home?"


def way_out(position: Position) -> Situation:
    """The tries in any position: everything laid, and then with a wild card in another place."""
    if position.rules.must_ask_partner:
        position = replace(position, partner_says=True)
    most = all_it_can(position)
    tries = (most, *wilds_elsewhere(position, most))
    whole = [p for p in tries if len(cards_of(p.lay)) + bool(p.discard) == len(position.hand)]
    return Situation(position, whole, _HINT)


def short_hand(deal: Dealer) -> Situation:
    rng = deal.rng
    *_, last = canastas_to_go_out(deal)
    # The last canasta is taken apart again. Most often its missing cards are in the hand.
    missing = rng.pick((0, 1, 1, 2, 2))
    deal.ours[-1] = Meld.of(last.cards[: CANASTA - missing])
    loose = last.cards[CANASTA - missing :]
    deal.hold(loose if rng.chance(0.7) else loose[1:])
    for _ in range(rng.between(1, 2)):
        naturals = rng.pick((2, 3, 3, 3) if drills_rule_of_five(deal.rules) else (2, 2, 3))
        deal.hold(deal.naturals(deal.rank(), naturals))
        deal.hold(deal.wilds(naturals == 2 and rng.chance(0.8)))
    return way_out(deal.position(odd=rng.pick((0, 1, 1, 1))))


def partner_has_spoken(deal: Dealer) -> Situation:
    canastas_to_go_out(deal)
    meld = deal.hold(deal.naturals(deal.rank(), deal.rng.between(3, 4)))
    position = deal.position(odd=1)
    (odd,) = (card for card in position.hand if card not in meld)
    yes = deal.rng.chance(0.4)
    against = Play(discard=odd) if yes else replace(laying(meld), discard=odd)
    hint = "What has your partner said, and does that bind you at this table?"
    return Situation(replace(position, partner_says=yes), [against], hint)


def black_threes_last(deal: Dealer) -> Situation:
    """Black threes to be rid of, with or without the rest of a way out."""
    rng = deal.rng
    canastas_to_go_out(deal)
    threes = deal.hold(deal.naturals(deal.rank([Rank.BLACK_THREE]), rng.pick((2, 3, 3, 4))))
    wild = deal.hold(deal.wilds(rng.between(len(threes) == 2, 1)))
    rest = deal.hold(deal.naturals(deal.rank(), 2 if wild and len(threes) > 2 else 3))
    situation = way_out(deal.position(odd=rng.pick((0, 1, 1, 2))))
    held = {*threes, *wild, *rest}
    odd: Cards = tuple(card for card in situation.position.hand if card not in held)
    ways = [laying(rest + wild, threes)] if len(threes) > 2 else []
    ways += [laying(rest, threes + wild)] if wild and len(rest) > 2 else []
    tries = [replace(way, discard=odd[0] if odd else None) for way in ways]
    tries += [laying(threes)] if len(threes) > 2 else []
    hint = "When may black threes be melded, and with what?"
    hint = hint if deal.rules.black_threes_melded else "Does going out change what may be melded?"
    return Situation(situation.position, tries, hint)


def partner_not_in_foot(deal: Dealer) -> Situation:
    """Nothing else stands in the way of going out."""
    canastas_to_go_out(deal)
    deal.partner_in_foot = False
    deal.hold(deal.naturals(deal.rank(), deal.rng.between(3, 4)))
    hint = "Your side has its canastas. What else must be true before anybody goes out?"
    return replace(way_out(deal.position(odd=deal.rng.between(0, 1))), hint=hint)


def canastas_to_go_out(deal: Dealer) -> list[Meld]:
    """Lays just those that the rules ask for."""
    return canastas_of(deal, canastas_needed(deal.rules))


def canastas_of(deal: Dealer, kinds: Canastas) -> list[Meld]:
    """Lays these, late in the deal: whoever must be in the foot for going out is in it."""
    rules, rng = deal.rules, deal.rng
    deal.in_foot, deal.partner_in_foot = True, waits_for_partner(rules)
    suits = rng.shuffled(SUITS)
    made: list[Meld] = []
    for place in range(kinds.total):
        if place < kinds.sambas:
            made.append(deal.sequence(CANASTA, suits[place % len(suits)]))
        elif place >= kinds.total - kinds.wild:
            made.append(Meld.of(deal.wilds(CANASTA)))
        else:
            mixed = place >= kinds.total - kinds.wild - kinds.mixed
            wilds = 0 if place < kinds.natural else rng.between(mixed, 3)
            made.append(deal.set_of(_rank_for_a_canasta(deal, made), CANASTA, wilds))
    made = rng.shuffled(made) if kinds.mixed or kinds.wild else made
    deal.ours += made
    return made


def _rank_for_a_canasta(deal: Dealer, made: list[Meld]) -> Rank:
    """Now and then that of one already made, where a side may have several."""
    again = [meld.rank for meld in made if meld.rank and deal.left(meld.rank) >= CANASTA]
    if has_several_sets(deal.rules) and again and deal.rng.chance(0.3):
        return deal.rng.pick(again)
    return deal.rank()

"""A discard's risk, stake and cost, in terms that a learner can count."""

from collections.abc import Iterable
from math import ceil, floor

from trainer.analysis.discards import Cost, DiscardRisk, Threat
from trainer.analysis.discards.claims import next_seat
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.engine.cards import Cards, Rank
from trainer.engine.faults import How
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.melds import meld_to_join, shape_to_join
from trainer.engine.rules.opening import counts_top_card
from trainer.wording.cards import (
    card_name,
    counted,
    figure,
    listed,
    number,
    rank_name,
    rank_plural,
    sentence,
    spoken,
    with_article,
)
from trainer.wording.faults import explain


def assumption(position: Position) -> str:
    hand = HiddenHand.of_next_player(position)
    if not hand.drawn:
        return "You know every card that the next player holds, so nothing here is left to chance."
    known = f"{spoken(hand.known)}, and that the rest are" if hand.known else ""
    cards = counted(hand.size, "card")
    holds = f"holds {cards}, among them {known}" if known else f"holds {cards},"
    threes = "Threes" if position.rules.black_threes_laid_out else "Red threes"
    return (
        f"These chances assume that the next player {holds} a fair draw from the"
        f" {figure(len(hand.pool))} that you can't see. {threes} are left out, since nobody keeps"
        " them. Real players save their pairs, so watch what they throw as well."
    )


def estimates(risks: Iterable[DiscardRisk]) -> str:
    """What to make of the figures that are not exact. Empty if all are."""
    legal = [risk for risk in risks if risk.legal]
    if any(risk.rough for risk in legal):
        return (
            "These are rough estimates, as there are too many hands to try in good time."
            " Where two figures are given, the chance lies between them."
        )
    if all(risk.exact for risk in legal):
        return ""
    return "Some of these figures are estimates, good to about 1 in 100."


def percent(risk: DiscardRisk) -> str:
    """As in "21%". Only a certainty is shown as 0% or 100%."""
    if risk.rough:
        return f"{floor(risk.least * 100)}% to {ceil(risk.most * 100)}%"
    whole = round(risk.risk * 100)
    if whole == 0 and (risk.risk or not risk.exact):
        return "under 1%"
    if whole == 100 and (risk.risk < 1 or not risk.exact):
        return "over 99%"
    return f"{whole}%" if risk.exact else f"about {whole}%"


def why(risk: DiscardRisk, position: Position) -> str:
    """As in "Three kings are unseen, and they need two."."""
    card = risk.card
    seat = next_seat(position, HiddenHand.of_next_player(position), card)
    match risk.threat:
        case Threat.WE_GO_OUT:
            return "This is your last card. You go out, and nobody plays after you."
        case Threat.DEAL_ENDS:
            return "The stock is gone, so the deal ends with this discard."
        case Threat.BLOCKED:
            barred = pile.barring_fault(seat)
            if barred and card.is_natural:
                return explain(barred, seat)
            freezes = card.is_wild and pile.freezes(position.rules, position.pile, card)
            also = " It also freezes the pile, for your side too." if freezes else ""
            return f"Nobody can take the pile with {with_article(card_name(card))} on top.{also}"
        case Threat.DEAD_RANK:
            return f"There is a canasta of {rank_plural(card.rank)}, so nobody may meld another."
        case Threat.SET_FULL:
            return _set_full(card.rank, seat)
        case Threat.ONE_CARD_HAND:
            return "A player with one card may not take a pile of one card."
    return f"{_needs(risk, seat, position.next_holds)}{_besides(risk, seat)}"


def _set_full(rank: Rank, seat: Position) -> str:
    size = shape_to_join(seat.rules, seat.ours, rank).size
    if size >= CANASTA:
        return f"Their canasta of {rank_plural(rank)} is closed, so this card has nowhere to go."
    return (
        f"They need a pair, but their meld of {rank_plural(rank)} has {number(size)} cards:"
        f" the pair and yours would take it past {number(CANASTA)}."
    )


def _needs(risk: DiscardRisk, seat: Position, known: Cards) -> str:
    name, names = rank_name(risk.card.rank), rank_plural(risk.card.rank)
    if risk.threat is Threat.THEIR_MELD:
        return f"It goes straight onto their {names}, so they need nothing from their hand."
    if risk.known >= pile.PAIR:
        return f"You know that they hold {counted(risk.known, name)}, and a pair is enough."
    wilds = [card for card in known if card.is_wild] if risk.threat is Threat.PAIR_OR_WILD else []
    if wilds and risk.known:
        return f"You know that they hold {spoken([risk.card, wilds[0]])}, and that is enough."
    has = f"You know that they hold one {name}. " if risk.known else ""
    unseen = f"{counted(risk.unseen, name)} {'is' if risk.unseen == 1 else 'are'} unseen"
    unseen = sentence(unseen) if risk.unseen else f"No other {name} is unseen"
    more = "one more" if risk.known else "two"
    if risk.threat is Threat.PAIR_OR_WILD:
        if not risk.unseen and not risk.known:
            return f"You can see where all the {names} are, and they would need at least one."
        if wilds:
            return f"{unseen}, and they need only one: you know that they hold a wild card."
        wild = "a wild card" if risk.known else "one and a wild card"
        need = f"{more}, or {wild}" if risk.unseen + risk.known >= pile.PAIR else wild
        count = counted(risk.unseen_wilds, "wild card")
        return f"{has}{unseen}, and they need {need} ({count} unseen)."
    short = risk.unseen + risk.known < pile.PAIR
    return f"{has}{unseen}, {'but' if short else 'and'} they need {more}{_why_a_pair(seat)}."


def _why_a_pair(seat: Position) -> str:
    fault = pile.pair_fault(seat, 0)
    return {
        How.FROZEN: " because the pile is frozen",
        How.UNOPENED: " because their side has not opened",
        How.CANASTA: " because one card alone may not join their canasta",
    }.get(fault.how if fault else How.PLAIN, "")


def _besides(risk: DiscardRisk, seat: Position) -> str:
    if not risk.match:
        needed = 0 if risk.threat is Threat.THEIR_MELD else pile.PAIR
        few = len(seat.hand) < needed
        return f" They hold only {counted(len(seat.hand), 'card')}." if few else ""
    if risk.risk >= risk.match:
        return ""
    if not seat.opened and seat.minimum:
        aside = "" if counts_top_card(seat.rules) else ", without counting the pair or your card"
        return f" They must also lay {seat.minimum} points to open{aside}."
    cards = counted(len(seat.hand), "card")
    may = "may not be able to" if risk.risk else "could not"
    return f" But with only {cards} in hand, they {may} finish the turn."


def stake(risk: DiscardRisk, position: Position) -> str:
    """What the next player would win by taking the pile."""
    at_stake = risk.stake
    if risk.threat in (Threat.WE_GO_OUT, Threat.DEAL_ENDS):
        return "Nothing is at stake: the deal is over."
    if not position.pile:
        return f"The pile would hold just this card, worth {at_stake.points} points."
    among = [counted(at_stake.wilds, "wild card")] if at_stake.wilds else []
    if at_stake.fitting:
        fit = "fits" if at_stake.fitting == 1 else "fit"
        among.append(f"{number(at_stake.fitting)} that {fit} their melds")
    return (
        f"The pile would hold {counted(at_stake.cards, 'card')}, worth"
        f" {figure(at_stake.points)} points{f', with {listed(among)}' if among else ''}."
    )


def cost(risk: DiscardRisk, position: Position) -> str:
    """What our own hand gives up."""
    card = risk.card
    names = rank_plural(card.rank)
    match risk.cost:
        case _ if risk.threat is Threat.WE_GO_OUT:
            return "It costs you nothing."
        case Cost.WILD:
            return f"You give up a wild card, worth {card.value} points in a meld."
        case Cost.OUR_MELD:
            ours = meld_to_join(position.rules, position.ours, card.rank)
            if ours and len(ours) == CANASTA - 1:
                return f"You give up the card that would finish your canasta of {names}."
            return f"You give up a card that fits your side's {names if ours else 'sequence'}."
        case Cost.SET if risk.held > SHORTEST_MELD:
            return f"You give up one of your {number(risk.held)} {names}, a start on a canasta."
        case Cost.SET:
            return f"You break up {number(risk.held)} {names}, which are a meld as they stand."
        case Cost.SEQUENCE:
            return "You break up a sequence in your hand."
        case Cost.PAIR:
            return f"You break up your pair of {names}, which could take the pile for you."
    if card.is_three:
        return "It costs your melds nothing."
    if risk.held > 1:
        return f"It costs you little: your side can make no more use of {names}."
    return f"It costs you little: this is your only {rank_name(card.rank)}."

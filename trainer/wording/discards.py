"""A discard's risk, stake and cost, in terms that a learner can count."""

from collections.abc import Iterable
from math import ceil, floor

from trainer.analysis.discards import Cost, DiscardRisk, Threat, meld_that_takes
from trainer.analysis.discards.claims import joins_a_sequence, next_seat
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.faults import How
from trainer.engine.melds import CANASTA, SHORTEST_MELD, MeldKind
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules import pile
from trainer.engine.rules.discard import must_be_left
from trainer.engine.rules.melds import Shape, meld_to_join
from trainer.engine.rules.opening import (
    counts_the_pair,
    counts_top_card,
    needs_pure_meld,
    serves_as_pure,
)
from trainer.engine.rules.stock import is_last_discard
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

_TOO_SLIGHT_TO_SHOW = 0.005
AGAINST_KEEPERS = "against players who keep their pairs"


def assumption(position: Position) -> str:
    hand = HiddenHand.of_next_player(position)
    if not hand.drawn:
        return "You know every card that the next player holds, so nothing here is left to chance."
    known = f"{spoken(hand.known)}, and that the rest are" if hand.known else ""
    cards = counted(hand.size, "card")
    holds = f"holds {cards}, among them {known}" if known else f"holds {cards},"
    return (
        f"The counted chances assume that the next player {holds} a fair draw from the"
        f" {figure(len(hand.pool))} that you can't see.{_threes(position.rules)}{_foot(position)}"
        " Real players keep pairs and throw odd cards. The estimate allows for that, going by the"
        " computer's own games, but it can't see who threw what: watch that yourself."
    )


def _threes(rules: Rules) -> str:
    if not rules.red_threes_laid_out:
        return " Red threes are among those, since they stay in the hand here."
    threes = "Threes" if rules.black_threes_laid_out else "Red threes"
    who = "hardly anybody" if rules.may_hold_three(opened=False) else "nobody"
    return f" {threes} are left out, since {who} keeps them."


def _foot(position: Position) -> str:
    if not position.rules.foot_size:
        return ""
    if position.next_foot == 0:
        return " They have already taken up their foot."
    return " Their foot is taken to be still waiting, and no card in it can help them yet."


def last_take(position: Position) -> str:
    """For a position that doesn't say how the turn began. Empty unless that matters."""
    ends = (is_last_discard(position.rules, position.stock, claimed=took) for took in (False, True))
    if tuple(ends) != (False, True):
        return ""
    return (
        "The stock is gone. If you drew its last card, the next player may still take the pile."
        " If you took the pile yourself, the deal ends with your discard and any card is safe."
    )


def estimates(risks: Iterable[DiscardRisk]) -> str:
    """What to make of the figures that are not exact. Empty if all are."""
    legal = [risk for risk in risks if risk.legal]
    if any(risk.rough for risk in legal):
        return (
            "The counted chances are rough, as there are too many hands to try in good time."
            " Where two figures are given, the chance lies between them."
        )
    if all(risk.exact for risk in legal):
        return ""
    return "Some of the counted chances come from a sample, and are good to about 1 in 100."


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


def likely_percent(risk: DiscardRisk) -> str:
    """As in "about 34%". Only a certainty is shown as 0% or 100%."""
    whole = round(risk.likely * 100)
    if risk.certain:
        return f"{whole}%"
    return {0: "under 1%", 100: "over 99%"}.get(whole, f"about {whole}%")


def likely(risk: DiscardRisk) -> str:
    """The estimate as a sentence, to follow the counted chance. Empty for a certainty."""
    if risk.certain:
        return ""
    return sentence(f"{AGAINST_KEEPERS}, the computer's estimate is {likely_percent(risk)}.")


def both_percents(risk: DiscardRisk) -> str:
    """As in "21% (estimate 34%)". A certainty needs no estimate."""
    estimate = likely_percent(risk).removeprefix("about ")
    return percent(risk) if risk.certain else f"{percent(risk)} (estimate {estimate})"


def what_is_estimated(risks: Iterable[DiscardRisk]) -> str:
    """To go with `both_percents`. Empty if none has an estimate."""
    if all(risk.certain for risk in risks if risk.legal):
        return ""
    return f"The first figure is counted, and the estimate is {AGAINST_KEEPERS}."


def why(risk: DiscardRisk, position: Position) -> str:
    """As in "Three kings are unseen, and they need two."."""
    card = risk.card
    seat = next_seat(position, HiddenHand.of_next_player(position), card)
    freezes = card.is_wild and pile.freezes(position.rules, position.pile, card)
    also = " It also freezes the pile, for your side too." if freezes else ""
    match risk.threat:
        case Threat.WE_GO_OUT:
            return "This is your last card. You go out, and nobody plays after you."
        case Threat.DEAL_ENDS:
            return "The stock is gone, so the deal ends with this discard."
        case Threat.BLOCKED:
            barred = pile.barring_fault(seat)
            if barred and not pile.blocks(position.rules, card.rank):
                return f"{explain(barred, seat)}{also}"
            return f"Nobody can take the pile with {with_article(card_name(card))} on top.{also}"
        case Threat.DEAD_RANK:
            return f"There is a canasta of {rank_plural(card.rank)}, so nobody may meld another."
        case Threat.SET_FULL:
            return f"{_set_full(card, seat)}{also}"
        case Threat.ONE_CARD_HAND:
            return "A player with one card may not take a pile of one card."
    needs = _needs(risk, seat, position.next_holds)
    return f"{_second_set(risk, seat)}{needs}{_besides(risk, seat)}{also}"


def _their_meld(card: Card, seat: Position) -> tuple[str, int]:
    """What the meld that this card would join is made of, and its size."""
    meld = meld_to_join(seat.rules, seat.ours, None if card.is_wild else card.rank)
    return "wild cards" if card.is_wild else rank_plural(card.rank), len(meld or ())


def _set_full(card: Card, seat: Position) -> str:
    names, size = _their_meld(card, seat)
    if size >= CANASTA:
        return f"Their canasta of {names} is closed, so this card has nowhere to go."
    return (
        f"They need a pair, but their meld of {names} has {number(size)} cards:"
        f" the pair and yours would take it past {number(CANASTA)}."
    )


def _second_set(risk: DiscardRisk, seat: Position) -> str:
    """A finished canasta looks safe to one who has played where it is."""
    card = risk.card
    names, size = _their_meld(card, seat)
    rank = None if card.is_wild else card.rank
    sets = (meld for meld in seat.ours if meld.kind is not MeldKind.SEQUENCE)
    if size or risk.threat is Threat.THEIR_MELD or not any(meld.rank is rank for meld in sets):
        return ""
    return f"They have finished a canasta of {names}, but they may start another. "


def _finish_first(risk: DiscardRisk, seat: Position) -> str:
    names, size = _their_meld(risk.card, seat)
    name = rank_name(risk.card.rank)
    has = f" You know that they hold {counted(risk.known, name)}." if risk.known else ""
    return (
        f"Their meld of {names} has {number(size)} cards, and no room for yours and a pair. They"
        f" need {counted(CANASTA - size, 'card')} to finish it first, and two"
        f" {rank_plural(risk.card.rank)} besides to start another.{has} {_unseen(risk)}."
    )


def _unseen(risk: DiscardRisk) -> str:
    name = rank_name(risk.card.rank)
    if not risk.unseen:
        return f"No other {name} is unseen"
    return sentence(f"{counted(risk.unseen, name)} {'is' if risk.unseen == 1 else 'are'} unseen")


def _needs(risk: DiscardRisk, seat: Position, known: Cards) -> str:
    name, names = rank_name(risk.card.rank), rank_plural(risk.card.rank)
    if risk.threat is Threat.PAIR_AND_MORE:
        return _finish_first(risk, seat)
    if risk.threat is Threat.THEIR_MELD:
        home = "sequence" if joins_a_sequence(seat) else names
        return f"It goes straight onto their {home}, so they need nothing from their hand."
    if risk.known >= pile.PAIR:
        return f"You know that they hold {counted(risk.known, name)}, and a pair is enough."
    wilds = [card for card in known if card.is_wild] if risk.threat is Threat.PAIR_OR_WILD else []
    if wilds and risk.known:
        return f"You know that they hold {spoken([risk.card, wilds[0]])}, and that is enough."
    has = f"You know that they hold one {name}. " if risk.known else ""
    unseen = _unseen(risk)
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
    joined = "but" if risk.unseen + risk.known < pile.PAIR else "and"
    if risk.card.is_wild:
        return f"A pair of {names} can take {with_article(name)} here. {has}{unseen}."
    return f"{has}{unseen}, {joined} they need {more}{_why_a_pair(seat)}."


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
        if risk.threat is Threat.PAIR_AND_MORE:
            needed += CANASTA - _their_meld(risk.card, seat)[1]
        few = len(seat.hand) < needed
        return f" They hold only {counted(len(seat.hand), 'card')}." if few else ""
    if risk.risk >= risk.match:
        return ""
    if not seat.opened and (opening := _opening(seat)):
        return opening
    if must_be_left(seat):
        # Nearly every large hand has such a card.
        slight = risk.match - risk.risk < _TOO_SLIGHT_TO_SHOW
        return "" if slight else " They must also be able to end the turn with a proper discard."
    cards = counted(len(seat.hand), "card")
    may = "may not be able to" if risk.risk else "could not"
    return f" But with only {cards} in hand, they {may} finish the turn."


def _opening(seat: Position) -> str:
    rules = seat.rules
    if not seat.minimum:
        return " Their melds must also make a proper opening." if needs_pure_meld(rules) else ""
    only_a_set = needs_pure_meld(rules) and not serves_as_pure(rules, Shape(0, CANASTA))
    pure = " One of their sets must have no wild card." if only_a_set else ""
    uncounted = "your card" if counts_the_pair(rules) else "the pair or your card"
    aside = "" if counts_top_card(rules) else f", without counting {uncounted}"
    return f" They must also lay {seat.minimum} points to open{aside}.{pure}"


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
    worth = f"worth {figure(at_stake.points)} points{f', with {listed(among)}' if among else ''}"
    whole = f"The pile would hold {counted(len(position.pile) + 1, 'card')}"
    if at_stake.cards > len(position.pile):
        return f"{whole}, {worth}."
    top = "card" if at_stake.cards == 1 else number(at_stake.cards)
    return f"{whole}, but they would take only the top {top}, {worth}."


def cost(risk: DiscardRisk, position: Position) -> str:
    """What our own hand gives up."""
    into_foot = len(position.hand) == 1 and position.foot_waiting
    foot = " With it gone, you take up your foot." if into_foot else ""
    return f"{_given_up(risk, position)}{foot}"


def _given_up(risk: DiscardRisk, position: Position) -> str:
    card, rules = risk.card, position.rules
    names = rank_plural(card.rank)
    match risk.cost:
        case _ if risk.threat is Threat.WE_GO_OUT:
            return "It costs you nothing."
        case Cost.WILD:
            return f"You give up a wild card, worth {rules.values[card.rank]} points in a meld."
        case Cost.OUR_MELD:
            ours = meld_that_takes(position, position.ours, card)
            if not ours or ours.kind is MeldKind.SEQUENCE:
                return "You give up a card that fits your side's sequence."
            if len(ours) == CANASTA - 1:
                return f"You give up the card that would finish your canasta of {names}."
            return f"You give up a card that fits your side's {names}."
        case Cost.SET if risk.held > SHORTEST_MELD:
            return f"You give up one of your {number(risk.held)} {names}, a start on a canasta."
        case Cost.SET:
            return f"You break up {number(risk.held)} {names}, which are a meld as they stand."
        case Cost.SEQUENCE:
            return "You break up a sequence in your hand."
        case Cost.PAIR:
            return f"You break up your pair of {names}, which could take the pile for you."
    if card.rank is Rank.RED_THREE and not rules.is_laid_out(card) and rules.held_red_three_penalty:
        penalty = figure(rules.held_red_three_penalty)
        return (
            f"You are well rid of it: it costs {penalty} points if the deal ends while you hold it."
        )
    if card.is_three:
        return "It costs your melds nothing."
    if risk.held > 1:
        return f"It costs you little: a canasta of {names} is already finished."
    return f"It costs you little: this is your only {rank_name(card.rank)}."

"""For each kind of action: the facts that bear on it, and a reason that they support."""

from dataclasses import replace

from trainer.analysis.discards import Cost, Threat
from trainer.analysis.fixes import obstacle
from trainer.coach import facts, outlook
from trainer.coach.mistakes.endgame import special_hand_fact
from trainer.engine.cards import Card, points, without
from trainer.engine.contradictions import SPECIAL_HAND
from trainer.engine.faults import Rule
from trainer.engine.game import (
    Action,
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    GameStage,
    KeepThree,
    Lay,
    LayOutThree,
    Pass,
    ShowHand,
    View,
)
from trainer.engine.judge import Verdict
from trainer.engine.melds import CANASTA, new_canastas
from trainer.engine.plays import LayDown
from trainer.engine.position import Position
from trainer.wording import discards
from trainer.wording.cards import card_name, counted, figure, listed, meld_name, number
from trainer.wording.phrases import canastas_for_going_out
from trainer.wording.plays import praise, why_none

Reasoning = tuple[tuple[str, ...], str]

_SMALL_PILE = 4


def reason_for(view: View, action: Action) -> Reasoning:
    match action:
        case Draw():
            return _drawing(view)
        case Claim() | Lay():
            return _melding(view, outlook.verdict_on(view, action))
        case Discard(card):
            return _discarding(view, card)
        case Ask():
            needed = "At this table you need your partner's leave to go out."
            said = (needed,) if view.needs_consent else ()
            return (*said, _scores(view)), "Your partner may be holding cards that should go down."
        case Answer(yes):
            held = f"The cards in your hand would count {figure(points(view.hand))} against you."
            if yes:
                return (held, _scores(view)), "A longer deal looks no better for your side."
            return (held, _scores(view)), "Your side looks to gain by playing on."
        case KeepThree() | LayOutThree():
            ranks = len({card.rank for card in view.hand})
            fact = f"A straight needs {SPECIAL_HAND} different cards, and you hold {number(ranks)}."
            near = isinstance(action, KeepThree)
            return (fact,), "It is worth a try." if near else "A fresh card is of more use."
        case ShowHand():
            return (special_hand_fact(view)[0],), "Few deals bring in as much."
        case Pass():
            return facts.the_end(view), "There is little to gain by going on."
    return (), ""


def _drawing(view: View) -> Reasoning:
    position = view.position
    claim = outlook.staying_in(view).first()
    if claim is None and outlook.ways_out(view):
        return ("Taking the pile would mean going out.", _scores(view)), "Play on for now."
    if claim is None:
        return (_no_claim(position),), ""
    said = (
        facts.pile_size(position),
        f"Taking it by laying {facts.laid(claim, position)} would leave you"
        f" {counted(claim.kept, 'card')}, and drawing gives you"
        f" {number(len(view.hand) + min(view.stock, position.rules.draw))}.",
    )
    if outlook.play_invites_penalty(position, claim):
        return said, "Taking it would leave your side open to a penalty."
    if len(position.pile) < _SMALL_PILE:
        return said, "So small a pile is worth less than a fresh card, which may be wild."
    if outlook.end_is_near(view):
        return (*said, *facts.the_end(view)), "There may be no time to meld what you pick up."
    if outlook.has_canastas(position.rules, position.ours):
        return said, "Your side has its canastas, and more cards would slow your going out."
    return said, "It is a close call, but this pile does too little for what it costs."


def _no_claim(position: Position) -> str:
    found, top = obstacle(position), position.top
    if top is None:
        return "The pile is empty, so there is nothing to take."
    if found.faults and found.faults[0].rule in (Rule.MELD_TOO_SHORT, Rule.TOO_FEW_NATURALS):
        held = counted(sum(card.rank is top.rank for card in position.hand), card_name(top))
        return (
            f"To take the pile you must meld the {card_name(top)} on top of it. You hold {held},"
            " and that is too few."
        )
    return why_none(position, found)


def _melding(view: View, verdict: Verdict) -> Reasoning:
    position, rules, later = view.position, view.table.rules, verdict.after
    claiming = bool(verdict.play.claim)
    canastas = new_canastas(position.ours, later.ours)
    said = [facts.pile_size(position)] if claiming else []
    if not position.opened:
        said.append(f"Your side needs {position.minimum} points to open.")
    said.append(praise(position, verdict).replace("That", "This play", 1))
    said += [f"You get {facts.canasta_worth(meld, rules)}." for meld in canastas]
    if verdict.goes_out:
        if view.bound:
            return (*said, "Your partner said yes, so you must go out."), ""
        return (*said, _scores(view)), "Going out leaves the others with their cards in hand."
    grown = [m for m in later.ours if m not in position.ours and not m.is_canasta]
    if nearest := max(grown, key=len, default=None):
        short = counted(CANASTA - len(nearest), "card")
        said.append(f"That leaves {meld_name(nearest)} {short} short of a canasta.")
    said.append(f"You would hold {counted(len(later.hand), 'card')} before your discard.")
    if canastas:
        return tuple(said), "Canasta bonuses outweigh everything else."
    if claiming:
        big = len(position.pile) >= _SMALL_PILE
        gain = "Canastas need cards, and the pile is where most of them come from."
        return tuple(said), gain if big else "The pile is small, but its top card is of use to you."
    if outlook.end_is_near(view):
        return (*said, *facts.the_end(view)), "Cards left in your hand will count against you."
    if not position.opened:
        frees = "you and your partner" if rules.has_partner else "you"
        return tuple(said), f"Opening frees {frees} to meld without a minimum."
    if not grown:
        return tuple(said), "These cards are worth more on the table than in your hand."
    shared = ", and your partner can add to them" if rules.has_partner else ""
    return tuple(said), f"Melds on the table grow into canastas{shared}."


def holding_back(view: View, thrown: Card) -> Reasoning:
    """Why nothing is laid before this discard."""
    position = view.position
    if view.stage is not GameStage.MELD or len(view.hand) == 1:
        return (), ""
    if outlook.ways_out(view):
        leave = ", with your partner's leave" if view.needs_consent else ""
        return (f"You could go out{leave}.", _scores(view)), "Playing on looks to be worth more."
    could = outlook.staying_in(view).first()
    if could is None:
        return (() if position.opened else (why_none(position),)), ""
    if finishing := outlook.staying_in(view, canasta=True).first():
        return _canasta_put_off(view, finishing)
    said = f"You could lay {facts.laid(could, position)}."
    if outlook.play_invites_penalty(position, could):
        return (said,), "A meld like that is fined if it is never finished."
    if outlook.wilds_in(could.groups) and not thrown.is_wild:
        return (said,), "A wild card in hand can still go wherever it is needed most."
    return (said,), "Cards in hand give you more ways to take the pile, and more to discard from."


def _canasta_put_off(view: View, play: LayDown) -> Reasoning:
    """A learner who sees the canasta must hear that the coach has seen it too."""
    position, rules = view.position, view.table.rules
    meld = new_canastas(position.ours, play.table)[0]
    worth = facts.canasta_worth(meld, rules)
    said = (f"You could lay {facts.laid(play, position)}, and make {worth}.",)
    wilds = len(outlook.wilds_in(play.groups))
    if outlook.play_invites_penalty(position, play):
        return said, "That play would leave your side open to a penalty."
    natural_pays = rules.natural_canasta_bonus > rules.mixed_canasta_bonus
    if natural_pays and meld.rank and 0 < meld.wilds <= wilds:
        return said, "The canasta can wait, and is worth more if it is finished with no wild card."
    if outlook.pile_is_fought_over(position):
        return said, "The canasta can wait, and its cards may help in the fight for the pile."
    return said, "It is a close call, but the canasta can wait, and a fuller hand has more choices."


def _discarding(view: View, card: Card) -> Reasoning:
    position = view.position
    mine = outlook.risk_of(position, card)
    if mine.threat in (Threat.WE_GO_OUT, Threat.DEAL_ENDS):
        return (discards.why(mine, position),), ""
    said = [facts.chance(mine, position)]
    if mine.risk:
        said.append(f"The pile would hold {counted(mine.stake.cards, 'card')}.")
    if card == mine.card or not position.rules.sequences:
        said.append(discards.cost(mine, position))
    others = [risk.risk for risk in outlook.discard_risks(position) if not risk.card.is_wild]
    thrown = replace(position, hand=without(position.hand, [card]))
    if outlook.invites_penalty(thrown, position):
        said.append(facts.caught_with(card.rank, position))
        reason = "That way the deal can't end with the penalty in your hand."
    elif card.is_wild:
        reason = "A wild card is dear, but it keeps the next player from the pile."
    elif not mine.risk:
        reason = "It is a safe discard."
    elif mine.risk <= min(others) + outlook.AS_SAFE:
        reason = "No discard is much safer, short of a wild card."
    elif mine.stake.cards <= _SMALL_PILE:
        reason = "While the pile is small, keep your safer discards for later."
    elif mine.cost is Cost.NOTHING:
        reason = "There is a safer discard, but this is a card that you can spare."
    else:
        reason = "There is a safer discard, so this one is a close call."
    return tuple(said), reason


def _scores(view: View) -> str:
    rules = view.table.rules
    others = [figure(outlook.table_score(view, s)) for s in range(rules.sides) if s != view.side]
    ours = outlook.table_score(view, view.side)
    said = f"On the table so far, your side has {figure(ours)} against {listed(others)}."
    if outlook.has_canastas(rules, view.position.ours):
        return said
    return f"{said} Going out takes {canastas_for_going_out(rules)}."

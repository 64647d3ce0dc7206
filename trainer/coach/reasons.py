"""For each kind of action: the facts that bear on it, and a reason that they support."""

from trainer.analysis.discards import Cost, Threat
from trainer.analysis.fixes import obstacle
from trainer.coach import facts, foot, limits, outlook, special
from trainer.engine.cards import Card, Rank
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
from trainer.engine.rules import pile
from trainer.engine.rules.discard import bars_wilds
from trainer.engine.rules.going_out import canastas_lacking
from trainer.wording import discards
from trainer.wording.cards import card_name, counted, figure, listed, meld_name, number, sentence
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
            said: tuple[str, ...] = (needed,) if view.needs_consent else ()
            said += (*foot.feet(view), _scores(view))
            return said, "Your partner may be holding cards that should go down."
        case Answer(yes):
            held = facts.left_in_hand(view.position)
            if yes:
                return (held, _scores(view)), "A longer deal looks no better for your side."
            return (held, _scores(view)), "Your side looks to gain by playing on."
        case KeepThree() | LayOutThree():
            fact = special.with_the_three(view)
            near = isinstance(action, KeepThree)
            return (fact,), "It is worth a try." if near else "A fresh card is of more use."
        case ShowHand():
            return (special.held(view)[0],), "Few deals bring in as much."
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
    if threes := facts.threes_picked_up(position):
        return (*said, *threes), "Threes are a burden here, and you can discard only one a turn."
    if position.foot_waiting and claim.kept > len(view.hand):
        return said, "More cards in your hand would keep you longer from your foot."
    if outlook.cards_taken(position) < _SMALL_PILE:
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
    too_few = (Rule.MELD_TOO_SHORT, Rule.TOO_FEW_NATURALS)
    if found.faults and found.faults[0].rule in too_few:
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
    said = [facts.pile_size(position), *facts.threes_picked_up(position)] if claiming else []
    if not position.opened:
        said.append(f"Your side needs {position.minimum} points to open.")
    said.append(praise(position, verdict).replace("That", "This play", 1))
    said += [f"You get {facts.canasta_worth(meld, rules)}." for meld in canastas]
    if verdict.goes_out:
        if view.bound:
            return (*said, "Your partner said yes, so you must go out."), ""
        said += (*foot.feet(view), _scores(view))
        if outlook.in_feet(view, outlook.opponents) > outlook.in_feet(view, outlook.partners):
            return tuple(said), "The best time to go out is while an opponent's foot still waits."
        return tuple(said), "Going out leaves the others with their cards in hand."
    if outlook.reaches_foot(later):
        next_step = foot.reached(later) if later.hand else "You may then lay more, and discard."
        return (*said, next_step), foot.WHY_HURRY
    grown = [m for m in later.ours if m not in position.ours and not m.is_canasta]
    if nearest := max(grown, key=len, default=None):
        short = counted(CANASTA - len(nearest), "card")
        said.append(f"That leaves {meld_name(nearest)} {short} short of a canasta.")
    said.append(f"You would hold {counted(len(later.hand), 'card')} before your discard.")
    if later.talon_due and len(later.hand) == 1:
        said.append("One card is enough to keep, since you draw the talon after discarding it.")
    said += limits.unfinished(later)
    said += () if claiming else limits.why_no_more(position, verdict.play.lay)
    if canastas_lacking(rules, later.ours) != canastas_lacking(rules, position.ours):
        said += foot.books_needed(later)
    if not canastas and not claiming:
        said += facts.the_end(view)
    return tuple(said), _point_of(view, verdict, grows=bool(grown))


def _point_of(view: View, verdict: Verdict, *, grows: bool) -> str:
    """Of a claim or a lay-down that stays in."""
    position, rules, later = view.position, view.table.rules, verdict.after
    if new_canastas(position.ours, later.ours):
        needed = canastas_lacking(rules, later.ours) != canastas_lacking(rules, position.ours)
        if needed and foot.books_needed(later):
            return "That counts towards the canastas that your side needs for going out."
        return "Canasta bonuses outweigh everything else."
    if verdict.play.claim:
        if outlook.cards_taken(position) - len(outlook.burdens(position)) >= _SMALL_PILE:
            return facts.what_the_pile_brings(position)
        if not position.opened:
            return "The pile brings little else, but taking it opens for your side."
        return "The pile brings little else, but its top card is of use to you."
    if outlook.end_is_near(view):
        return "Cards left in your hand will count against you."
    if not position.opened:
        frees = "you and your partner" if rules.has_partner else "you"
        return f"Opening frees {frees} to meld without a minimum."
    if point := foot.building(position, verdict):
        return point
    if not grows:
        return "These cards are worth more on the table than in your hand."
    shared = ", and your partner can add to them" if rules.has_partner else ""
    return f"Melds on the table grow into canastas{shared}."


def holding_back(view: View, thrown: Card) -> Reasoning:
    """Why nothing is laid before this discard."""
    position = view.position
    if view.stage is not GameStage.MELD or len(view.hand) == 1:
        return (), ""
    if outlook.ways_out(view):
        leave = ", with your partner's leave" if view.needs_consent else ""
        could_go = (f"You could go out{leave}.", *foot.feet(view), _scores(view))
        if outlook.in_feet(view, outlook.partners):
            return could_go, "Give your partner time to play the foot."
        return could_go, "Playing on looks to be worth more."
    could = outlook.staying_in(view).first()
    if could is None:
        return (limits.why_no_more(position) if position.opened else (why_none(position),)), ""
    if finishing := outlook.staying_in(view, canasta=True).first():
        return _canasta_put_off(view, finishing)
    said = f"You could lay {facts.laid(could, position)}."
    if outlook.play_invites_penalty(position, could):
        later = outlook.verdict_on(view, Lay(could.groups)).after
        bars = ", and until then your side can't go out" if limits.unfinished(later) else ""
        return (said,), f"A meld like that is fined if it is never finished{bars}."
    if (near := special.within_reach(view)) and special.still_near(view, near, thrown):
        return (said,), "Opening would give up the special hand."
    if outlook.wilds_in(could.groups) and not thrown.is_wild:
        if canastas_lacking(position.rules, position.ours).wild:
            return (said,), "Save your wild cards: going out takes a canasta of them."
        return (said,), "A wild card in hand can still go wherever it is needed most."
    every = (said, *limits.unfinished(position))
    return every, "Cards in hand give you more ways to take the pile, and more to discard from."


def _canasta_put_off(view: View, play: LayDown) -> Reasoning:
    """A learner who sees the canasta must hear that the coach has seen it too."""
    position, rules = view.position, view.table.rules
    meld = new_canastas(position.ours, play.table)[0]
    worth = facts.canasta_worth(meld, rules)
    said = (f"You could lay {facts.laid(play, position)}, and make {worth}.",)
    wilds = len(outlook.wilds_in(play.groups))
    if outlook.play_invites_penalty(position, play):
        return said, "That play would leave your side open to a penalty."
    if wilds and meld.rank and canastas_lacking(rules, position.ours).wild:
        return said, "That canasta can wait. Your wild cards are needed for a wild canasta."
    natural_pays = rules.natural_canasta_bonus > rules.mixed_canasta_bonus
    if natural_pays and meld.rank and 0 < meld.wilds <= wilds:
        return said, "The canasta can wait, and is worth more if it is finished with no wild card."
    if outlook.pile_is_fought_over(position):
        return said, "The canasta can wait, and its cards may help in the fight for the pile."
    return said, "It is a close call, but the canasta can wait, and a fuller hand has more choices."


def _discarding(view: View, card: Card) -> Reasoning:
    position, rules = view.position, view.table.rules
    mine = outlook.risk_for(view, card)
    if mine.threat in (Threat.WE_GO_OUT, Threat.DEAL_ENDS):
        return (discards.why(mine, position),), ""
    said = [facts.chance(mine, position)]
    if mine.risk:
        said.append(f"{sentence(facts.at_stake(mine, position))}.")
    if card == mine.card or not rules.sequences:
        said.append(discards.cost(mine, position))
    others = [risk.risk for risk in outlook.risks_for(view) if not risk.card.is_wild]
    if outlook.sheds_penalty(position, card):
        said.append(facts.caught_with(card.rank, position))
        reason = "That way the deal can't end with the penalty in your hand."
    elif outlook.reaches_foot(position):
        reason = "You will play from your foot on your next turn."
    elif card.rank is Rank.RED_THREE:
        reason = "A red three can never be melded, so it goes first."
    elif card.is_three and rules.foot_size:
        goal = "your foot" if position.foot_waiting else "going out"
        reason = f"It is safe, and while you hold it, it stands between you and {goal}."
    elif card.is_wild and mine.risk:
        reason = "A wild card is dear, but the rest of your hand is of more use just now."
    elif card.is_wild:
        reason = "A wild card is dear, but it keeps the next player from the pile."
    elif not mine.risk:
        reason = "It is a safe discard."
    elif mine.risk <= min(others) + outlook.AS_SAFE:
        wild_is_safe = pile.blocks(rules, Rank.TWO) and not bars_wilds(rules)
        reason = f"No discard is much safer{', short of a wild card' if wild_is_safe else ''}."
    elif len(position.pile) < _SMALL_PILE:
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

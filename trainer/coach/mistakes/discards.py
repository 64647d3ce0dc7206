"""Throwing a card that gives too much away, when a harmless one would do."""

from trainer.analysis.discards import Cost, DiscardRisk
from trainer.coach import facts, outlook
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.cards import Card
from trainer.engine.game import Action, Discard, GameStage, View
from trainer.engine.judge import judge
from trainer.engine.play import Group, Play
from trainer.engine.rules import pile
from trainer.engine.rules.melds import meld_to_join, shape_to_join
from trainer.wording.cards import card_name, counted, number, rank_plural
from trainer.wording.discards import why

# A gift puts the pile at this much more risk, and loses so many more cards on average.
_MUCH_RISKIER = 0.2
_CARDS_LOST = 4.0
# A discard is as safe as another if it loses no more than this much of a card on average.
_AS_SAFE = 0.2
_SMALL_PILE = 3


def pile_given(view: View, action: Action) -> Caution | None:
    position = view.position
    # A thick pile is a burden to a player who is about to go out, or has no time to meld it.
    small = len(position.pile) < outlook.BIG_PILE
    if not isinstance(action, Discard) or small or outlook.end_is_near(view):
        return None
    mine = outlook.risk_for(view, action.card)
    size = mine.stake.cards - 2 * len(outlook.burdens(position))
    safer = [
        risk
        for risk in _spare(view, (Cost.NOTHING, Cost.PAIR, Cost.SEQUENCE, Cost.SET))
        if (saved := mine.risk - risk.risk) >= _MUCH_RISKIER and saved * size >= _CARDS_LOST
    ]
    if not safer:
        return None
    best = min(safer, key=lambda risk: (round(risk.risk, 1), -list(Cost).index(risk.cost)))
    whole, taken = len(position.pile) + 1, mine.stake.cards
    part = f", of which they could take {number(taken)}" if taken < whole else ""
    return Caution(
        Mistake.PILE_GIVEN,
        "A big pile put at risk",
        (
            f"With your discard, the pile would hold {counted(whole, 'card')}{part}.",
            *facts.odds(mine, best),
            why(mine, position),
        ),
        f"Discard {facts.a_card(best.card, position.rules)} instead. A pile of this size is worth"
        " guarding.",
        Discard(best.card),
        round(outlook.PILE_CARD * size * (mine.risk - best.risk)),
    )


def wild_thrown(view: View, action: Action) -> Caution | None:
    position, rules = view.position, view.table.rules
    if not isinstance(action, Discard) or not action.card.is_wild or outlook.end_is_near(view):
        return None
    if len(view.hand) <= outlook.SHORT_HAND or sum(card.is_wild for card in view.hand) > 3:
        return None
    best = min(_spare(view, (Cost.NOTHING,)), key=lambda risk: risk.risk, default=None)
    if best is None or outlook.pile_is_fought_over(position):
        return None
    freezes = pile.freezes(rules, position.pile, action.card)
    only_we_melded = position.opened and not position.theirs and not position.others
    if freezes and only_we_melded and best.risk <= _MUCH_RISKIER:
        point = (
            "It freezes the pile for your side. For theirs it is frozen already, until they open."
        )
    elif not pile.freezing_card(rules, (action.card,)) and best.risk <= _MUCH_RISKIER:
        point = "At this table a wild card doesn't freeze the pile."
    elif pile.pair_only(rules, position.pile) and best.risk * best.stake.cards <= _AS_SAFE:
        point = "The pile can be taken only with a natural pair already, so it freezes nothing."
    elif len(position.pile) < _SMALL_PILE and not position.theirs:
        point = facts.pile_size(position) if position.pile else "The pile is empty."
    else:
        return None
    value = rules.values[action.card.rank]
    return Caution(
        Mistake.WILD_THROWN,
        "A wild card thrown away",
        (
            f"A {card_name(action.card)} is wild, and worth {value} points in a meld.",
            point,
            *facts.odds(best),
        ),
        f"Keep the wild card for a canasta, and discard {facts.a_card(best.card, rules)}.",
        Discard(best.card),
        130 + value,
    )


def fit_thrown(view: View, action: Action) -> Caution | None:
    position = view.position
    if not isinstance(action, Discard) or not _builds_a_canasta(view, action.card):
        return None
    if outlook.pile_is_fought_over(position):
        return None
    mine = outlook.risk_for(view, action.card)
    limit = mine.risk + _AS_SAFE / mine.stake.cards
    spare = [risk for risk in _spare(view, (Cost.NOTHING,)) if risk.risk <= limit]
    if not spare:
        return None
    best = min(spare, key=lambda risk: risk.risk)
    melded = shape_to_join(position.rules, position.ours, action.card.rank).size
    name = card_name(action.card)
    verb = "Lay" if view.stage is GameStage.MELD else "Keep"
    return Caution(
        Mistake.FIT_THROWN,
        "A useful card thrown away",
        (
            f"This {name} fits your side's meld of {rank_plural(action.card.rank)}, which has"
            f" {counted(melded, 'card')}.",
            *facts.odds(best),
        ),
        f"{verb} the {name}, which brings a canasta nearer, and discard"
        f" {facts.a_card(best.card, position.rules)}.",
        Discard(best.card),
        25 * melded,
    )


def _builds_a_canasta(view: View, card: Card) -> bool:
    meld = meld_to_join(view.table.rules, view.position.ours, card.rank)
    if not meld or meld.is_canasta or len(view.hand) <= outlook.SHORT_HAND:
        return False
    return judge(view.position, Play(lay=(Group((card,)),))).legal


def _spare(view: View, costs: tuple[Cost, ...]) -> list[DiscardRisk]:
    return [risk for risk in outlook.risks_for(view) if risk.cost in costs]

"""Sentences that a learner can check by counting, shared by all that the coach says."""

from trainer.analysis.discards import DiscardRisk
from trainer.analysis.fixes import obstacle
from trainer.coach import outlook
from trainer.engine.cards import Card, Rank
from trainer.engine.faults import Rule
from trainer.engine.game import (
    Action,
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    KeepThree,
    Lay,
    LayOutThree,
    NextDeal,
    Pass,
    ShowHand,
    View,
)
from trainer.engine.melds import Meld, Melds
from trainer.engine.plays import LayDown
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Side, score_side
from trainer.engine.scoring.side import canasta_bonus
from trainer.engine.scoring.tally import CAUGHT_WITH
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
from trainer.wording.discards import AGAINST_KEEPERS, likely_percent, percent
from trainer.wording.events import a_canasta
from trainer.wording.plays import describe_groups

_PLAIN: dict[Action | None, str] = {
    None: "lay nothing",
    Draw(): "draw from the stock",
    Ask(): "ask your partner, “May I go out?”",
    Answer(True): "say yes",
    Answer(False): "say no",
    KeepThree(): "keep the three",
    LayOutThree(): "lay out the three",
    ShowHand(): "show your hand",
    Pass(): "let the deal end",
    NextDeal(): "go on to the next deal",
}
_MOST_NAMED = 6
_NEARLY = 0.75
# An estimate this near to the count adds nothing.
_ALIKE = 0.015
_ODDS = "By counting, the next player's chance of the pile is"


def to_do(action: Action | None, position: Position) -> str:
    """As in "discard a king"."""
    match action:
        case Claim(groups):
            return f"take the pile, laying {describe_groups(groups, position.ours, position.rules)}"
        case Lay(groups):
            return f"lay {describe_groups(groups, position.ours, position.rules)}"
        case Discard(card):
            return f"discard {a_card(card, position.rules)}"
    return _PLAIN[action]


def laid(lay_down: LayDown, position: Position) -> str:
    return describe_groups(lay_down.groups, position.ours, position.rules)


def a_card(card: Card, rules: Rules) -> str:
    return with_article(card_name(card, suit=rules.sequences))


def canasta_worth(meld: Meld, rules: Rules) -> str:
    return f"{a_canasta(meld)}, with a bonus of {figure(canasta_bonus(rules, meld))}"


def pile_size(position: Position) -> str:
    said = f"The pile holds {counted(len(position.pile), 'card')}"
    taken = outlook.cards_taken(position)
    if taken == len(position.pile):
        return f"{said}."
    return f"{said}, but you would take only the top {'card' if taken == 1 else number(taken)}."


def picked_up(position: Position) -> str:
    """What a claim would bring besides the top card."""
    under = position.pick_up
    if not under or len({card.rank for card in under}) > _MOST_NAMED:
        return pile_size(position)
    return f"With the top card, you would pick up {spoken(under)}."


def prize(risk: DiscardRisk, position: Position) -> str:
    """What the next player would win, as in "a pile of nine cards"."""
    cards = counted(risk.stake.cards, "card")
    if risk.stake.cards <= len(position.pile):
        return f"{cards} from the pile"
    return f"a pile of {cards}" if position.pile else "the pile"


def odds(*risks: DiscardRisk) -> tuple[str, ...]:
    """The chance that each discard gives up the pile, counted and estimated."""
    names = {risk: f"after {with_article(card_name(risk.card))}" for risk in risks}
    said = f"{_ODDS} {listed([f'{percent(risk)} {name}' for risk, name in names.items()])}."
    unsure = [risk for risk in risks if not risk.certain]
    figures = [likely_percent(risk).removeprefix("about ") for risk in unsure]
    if all(abs(risk.likely - risk.risk) < _ALIKE for risk in unsure):
        return (said,)
    which = f" {names[unsure[0]]}" if len(unsure) < len(risks) else ""
    return (
        f"{said} {sentence(AGAINST_KEEPERS)}, the computer estimates {listed(figures)}{which}.",
    )


def next_hand(position: Position) -> str:
    held, known = position.next_cards or 0, len(position.next_holds)
    seen = f", and you saw {number(known)} of those picked up" if known else ""
    seen = ", and you saw what they picked up" if known == held else seen
    return f"The next player holds {counted(held, 'card')}{seen}."


def is_odds(said: str) -> bool:
    return said.startswith(_ODDS)


def bonuses(rules: Rules) -> str:
    natural, mixed = figure(rules.natural_canasta_bonus), figure(rules.mixed_canasta_bonus)
    return f"A natural canasta earns {natural}, and a mixed canasta {mixed}."


def scores(view: View, melds: Melds) -> str:
    """With these melds as our own."""
    sides = range(view.table.rules.sides)
    others = [figure(outlook.table_score(view, side)) for side in sides if side != view.side]
    ours = figure(outlook.table_score(view, view.side, melds))
    has = "now has" if melds == view.position.ours else "would have"
    return f"On the table, your side {has} {ours} against {listed(others)}."


def caught_with(rank: Rank, position: Position) -> str:
    held = counted(sum(card.rank is rank for card in position.hand), rank_name(rank))
    fine = figure(position.rules.held_aces_or_sevens_penalty)
    return f"You hold {held}. To end the deal with {number(CAUGHT_WITH)} or more costs {fine}."


def short_of_opening(position: Position) -> tuple[str, ...]:
    """For a hand that nearly can."""
    found = () if outlook.could_open(position) else obstacle(position).faults
    if not found or found[0].rule is not Rule.BELOW_MINIMUM:
        return ()
    have, need = found[0].have or 0, position.minimum
    said = f"You can lay only {have} of the {need} points that you need to open."
    return (said,) if have >= _NEARLY * need else ()


def fine_for_holding(rank: Rank, rules: Rules) -> str:
    fine = figure(rules.held_aces_or_sevens_penalty)
    return f"To end the deal with {number(CAUGHT_WITH)} or more {rank_plural(rank)} costs {fine}."


def left_in_hand(position: Position) -> str:
    cost = -score_side(Side(position.rules, hands=(position.hand,))).total
    foot = counted(position.foot_waiting, "card")
    also = f", and so would the {foot} of your foot" if position.foot_waiting else ""
    return f"The cards in your hand would count {figure(cost)} against you{also}."


def hurry(view: View) -> str:
    """As a clause, the clearest sign that the deal is nearly over."""
    if outlook.opponent_nearly_out(view):
        return f"an opponent is down to {counted(outlook.closest_to_out(view) or 0, 'card')}"
    return f"the stock is {f'down to {number(view.stock)}' if view.stock else 'gone'}"


def the_end(view: View) -> tuple[str, ...]:
    """The signs, if any, that the deal is nearly over."""
    signs = []
    if outlook.opponent_nearly_out(view):
        cards = counted(outlook.closest_to_out(view) or 0, "card")
        signs.append(f"An opponent holds only {cards}, and their side has what it needs to go out.")
    if outlook.stock_is_low(view):
        left = f"is down to {counted(view.stock, 'card')}" if view.stock else "is gone"
        signs.append(f"The stock {left}.")
    return tuple(signs)

"""Generated questions about special hands. Their names and shapes are the table's own."""

from collections import Counter

from trainer.engine.cards import Card, Cards
from trainer.engine.hand_shapes import SpecialHandRule
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import NearHand, nearest_special_hands
from trainer.wording.cards import card_name, figure, joined, sentence, spoken, with_article
from trainer.wording.scores import special_hand_choices
from trainer.wording.special_hands import cards_lacking, shape_in_words

IS_IT_ONE = "You have drawn, and your side has not opened. Is this a special hand?"
WHICH = "You have drawn, and your side has not opened. Which special hand is this?"
WORTH = "You show this special hand. What does your side score?"
LACKS = "Your side has not opened. Which of these cards would give you a special hand?"
NO_HAND = "It isn't one"

_NO_STAND_IN = "In a special hand, a wild card can't fill in for a missing card."


def _name(rules: Rules, rule: SpecialHandRule) -> str:
    return f"“{special_hand_choices(rules)[rule.id]}”"


def _earns(rule: SpecialHandRule) -> str:
    return f"earns {figure(rule.award)}{', and wins the game' if rule.wins_game else ''}"


def _made(rules: Rules, hand: Cards) -> str:
    """As in "“Garbage”: groups of four, four, three and three. It earns 3,000."."""
    best, *also = (near.rule for near in nearest_special_hands(rules, hand) if not near.missing)
    said = f"{_name(rules, best)}: {shape_in_words(best)}. It {_earns(best)}."
    if not also:
        return said
    return f"{said} It fits {_name(rules, also[0])} too, but only the better of them counts."


def what_it_is(rules: Rules, hand: Cards) -> str:
    near = nearest_special_hands(rules, hand)[0]
    if not near.missing:
        return f"This is {_made(rules, hand)}"
    spare = _spare(near, hand)
    short = (group for group in near.groups if group.held < group.size)
    of_wilds = all(Card(rank).is_wild for group in short for rank in group.ranks)
    unlike = "Here a two and a joker can't take each other's place."
    return joined(
        f"It is close to {_name(rules, near.rule)}: {shape_in_words(near.rule)}.",
        f"But you would need {cards_lacking(near)} in place of {spoken(spare)}.",
        (unlike if of_wilds else _NO_STAND_IN) if any(card.is_wild for card in spare) else "",
    )


def _spare(near: NearHand, hand: Cards) -> Cards:
    """The cards that are in none of its groups."""
    room = Counter({group.ranks: group.held for group in near.groups})
    spare = []
    for card in hand:
        if home := next((ranks for ranks in +room if card.rank in ranks), None):
            room[home] -= 1
        else:
            spare.append(card)
    return tuple(spare)


def with_the_card(rules: Rules, whole: Cards, wanted: Card, tempting: Card) -> str:
    card = sentence(with_article(card_name(wanted)))
    no_use = f"A {card_name(tempting)} would not do."
    why = "" if wanted.is_wild else _NO_STAND_IN
    return joined(f"{card} makes {_made(rules, whole)}", joined(no_use, why) * tempting.is_wild)


def award_alone(rules: Rules, rule: SpecialHandRule) -> str:
    return (
        f"{_name(rules, rule)} {_earns(rule)}. The trap is to count the cards on the table as "
        "well. A side that shows a special hand scores the award, and nothing else."
    )

"""Questions on the table's own list of special hands."""

from collections.abc import Callable

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.pack import MisdealError
from trainer.content.drills.question import Question, choices
from trainer.content.drills.words import special_hands as words
from trainer.content.drills.words.discards import card_choice
from trainer.content.exercise import Kind
from trainer.engine.cards import NATURAL_RANKS, WILDS, Card, Cards, Rank, in_order, without
from trainer.engine.rules.special_hands import (
    best_special_hand,
    nearest_special_hands,
    special_hands_of,
)
from trainer.engine.scoring import Side, score_side
from trainer.wording.cards import figure
from trainer.wording.scores import special_hand_choices

_OFFERED = 4
_SORT = "Sort the cards by rank, and count each group. Count twos and jokers apart."


def _special_hand(deal: Dealer) -> Cards:
    """Any on the list. A few cards taken at random settle its ranks, and which of its shapes."""
    rules, rng = deal.rules, deal.rng
    rule = rng.pick(special_hands_of(rules))
    start = (*deal.cards[:8], *[Card(rng.pick(sorted(WILDS)))] * rng.pick((0, 0, 2)))
    liking = {rank: place for place, rank in enumerate(rng.shuffled(NATURAL_RANKS))}
    for near in nearest_special_hands(rules, start, liking):
        if near.rule == rule:
            groups = (deal.draw(need.size, _among(need.ranks)) for need in near.groups)
            return in_order(card for group in groups for card in group)
    raise MisdealError


def _among(ranks: frozenset[Rank]) -> Callable[[Card], bool]:
    return lambda card: card.rank in ranks


def _spoilt(deal: Dealer, hand: Cards) -> Cards:
    """One card is changed, for a wild card or for one of a rank that is held already."""
    rest = without(hand, [deal.rng.pick(hand)])
    held = frozenset(card.rank for card in rest if not card.is_three)
    return in_order(rest + deal.draw(1, _among(WILDS if deal.rng.chance(0.5) else held)))


def is_it_one(deal: Dealer) -> Question:
    hand = _special_hand(deal)
    hand = _spoilt(deal, hand) if deal.rng.chance(0.6) else hand
    right = "special" if best_special_hand(deal.rules, hand) else "not-special"
    offered = choices(right, {"special": "Yes, it is", "not-special": "No, it isn't"})
    said = words.what_it_is(deal.rules, hand)
    return Question(Kind.QUESTION, said, _SORT, cards=hand, words=words.IS_IT_ONE, choices=offered)


def which_is_it(deal: Dealer) -> Question:
    """The other choices are the hands that it comes nearest to."""
    rules, hand = deal.rules, _special_hand(deal)
    hand = _spoilt(deal, hand) if deal.rng.chance(0.2) else hand
    best = best_special_hand(rules, hand)
    near = [n.rule for n in nearest_special_hands(rules, hand) if n.missing or n.rule == best]
    names = special_hand_choices(rules)
    # A club's names need not make ids that a log can keep.
    ids = {rule: f"hand-{place}" for place, rule in enumerate(special_hands_of(rules), 1)}
    offered = {ids[rule]: names[rule.id] for rule in ids if rule in near[: _OFFERED - 1]}
    return Question(
        Kind.QUESTION,
        words.what_it_is(rules, hand),
        _SORT,
        cards=hand,
        words=words.WHICH,
        choices=choices(ids[best] if best else "no-hand", offered | {"no-hand": words.NO_HAND}),
    )


def what_is_it_worth(deal: Dealer) -> Question | None:
    rules, hand = deal.rules, _special_hand(deal)
    awards = list(dict.fromkeys(near.rule.award for near in nearest_special_hands(rules, hand)))
    if len(awards) < 2:
        return None
    offered = {str(award): figure(award) for award in sorted(awards[:_OFFERED])}
    return Question(
        Kind.QUESTION,
        words.what_it_is(rules, hand),
        "First name the hand, from the sizes of its groups.",
        cards=hand,
        words=words.WORTH,
        choices=choices(str(awards[0]), offered),
    )


def what_does_it_lack(deal: Dealer) -> Question | None:
    """Of the cards offered just one will do."""
    rules, rng, whole = deal.rules, deal.rng, _special_hand(deal)
    wanted = rng.pick(whole)
    hand = without(whole, [wanted])
    held = dict.fromkeys(card.rank for card in hand if card.is_natural)
    ranks = [*rng.shuffled(sorted(WILDS))[:1], *rng.shuffled(held)]
    cards = (Card(rank) for rank in ranks if deal.left(rank))
    useless = [card for card in cards if not best_special_hand(rules, (*hand, card))]
    if len(useless) < 2:
        return None
    offered = {str(c.rank): card_choice(c) for c in in_order([wanted, *useless[: _OFFERED - 1]])}
    return Question(
        Kind.QUESTION,
        words.with_the_card(rules, whole, wanted, useless[0]),
        _SORT,
        cards=hand,
        words=words.LACKS,
        choices=choices(str(wanted.rank), offered),
    )


def side_that_showed_one(deal: Dealer) -> Question | None:
    """It has threes laid out, or partner's opening, which look as if they should count."""
    rules = deal.rules
    rule = deal.rng.pick(special_hands_of(rules))
    if rules.special_hands_after_partner_opens and rules.has_partner:
        deal.add_melds(deal.ours, 0, 0, own=True)
    side = Side(rules, tuple(deal.ours), deal.threes(), special_hand=rule.id)
    if not side.ours and not side.threes:
        return None
    hint = "What else counts for a side that shows a special hand?"
    total = str(score_side(side).total)
    return Question(Kind.SCORE, words.award_alone(rules, rule), hint, side=side, expect=total)

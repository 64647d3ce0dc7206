"""What it takes to claim the pile, and what a claim picks up."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from trainer.engine.cards import HEIGHT, WILDS, Card, Cards, Rank
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.melds import CANASTA, Meld, MeldKind
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import (
    NO_MELD,
    Shape,
    books_to_grow,
    has_several_sets,
    set_faults,
    shape_to_join,
)

if TYPE_CHECKING:
    from trainer.engine.position import Position

PAIR = 2


class PickUp(NamedTuple):
    """Where the cards under the top one go, once a claim is laid."""

    to_hand: Cards
    laid_out: Cards
    # Those that stay as the pile.
    left: Cards

    @property
    def taken(self) -> int:
        return len(self.to_hand) + len(self.laid_out)


def pick_up(rules: Rules, pile: Cards) -> PickUp:
    stay = max(0, len(pile) - (rules.pile_cards_taken or len(pile)))
    under = pile[stay:-1]
    to_hand = tuple(card for card in under if not rules.is_laid_out(card))
    return PickUp(to_hand, tuple(filter(rules.is_laid_out, under)), pile[:stay])


def is_freezing(card: Card) -> bool:
    """Whether this card, anywhere in a pile that can be frozen, freezes it for everyone."""
    return card.is_wild or card.rank is Rank.RED_THREE


def freezing_card(rules: Rules, pile: Cards) -> Card | None:
    if not rules.pile_freezes:
        return None
    # A red three that is held and thrown like any other card only blocks.
    freezing = (card for card in pile if is_freezing(card))
    return next((card for card in freezing if card.is_wild or rules.is_laid_out(card)), None)


def pair_only(rules: Rules, pile: Cards, *, opened: bool = True) -> bool:
    """Whether this pile needs a natural pair, whatever its top card and the side's melds."""
    return bool(_pair_for_any_rank(rules, pile, opened))


def freezes(rules: Rules, pile: Cards, thrown: Card) -> bool:
    """Whether throwing this card makes the pile harder to take."""
    return not pair_only(rules, pile) and pair_only(rules, (*pile, thrown))


def blocked_fault(position: "Position") -> Fault | None:
    """What keeps everybody from this pile."""
    top = position.top
    if top is None:
        return Fault(Rule.PILE_BLOCKED, How.EMPTY)
    if blocks(position.rules, top.rank):
        return Fault(Rule.PILE_BLOCKED, How.WILD if top.is_wild else How.THREE, cards=(top,))
    if len(position.pile) < position.rules.smallest_pile:
        return Fault(Rule.PILE_BLOCKED, How.BY_OPTION, option="smallest_pile")
    return None


def blocks(rules: Rules, top: Rank) -> bool:
    """Whether nobody may take the pile while a card of this rank is on top."""
    return top not in HEIGHT and not (top in WILDS and rules.wild_pair_takes_pile)


def extends_sequence(position: "Position", sequence: Meld, top: Card) -> bool:
    """Whether this meld of ours, by itself, would take the pile with such a card on top."""
    rules = position.rules
    if not rules.top_card_onto_sequence or pair_only(rules, position.pile):
        return False
    if sequence.kind is not MeldKind.SEQUENCE or sequence.is_canasta or not top.is_natural:
        return False
    low, high = sequence.cards[0], sequence.cards[-1]
    return top.suit == low.suit and HEIGHT[top.rank] in (
        HEIGHT[low.rank] - 1,
        HEIGHT[high.rank] + 1,
    )


def one_card_fault(position: "Position") -> Fault | None:
    """The bar on taking a one-card pile into a one-card hand."""
    rule = position.rules.one_card_hand
    forced = rule == "no-one-card-pile-unless-forced" and position.stock == 0
    if rule in ("no-rule", "needs-canastas") or forced:
        return None
    if len(position.hand) == len(position.pile) == 1:
        return Fault(Rule.ONE_CARD_HAND, How.ONE_CARD_PILE, option="one_card_hand")
    return None


def barring_fault(position: "Position") -> Fault | None:
    """What keeps this player from this pile, whichever cards they hold."""
    return blocked_fault(position) or one_card_fault(position)


def claim_needs_canastas(position: "Position") -> bool:
    """Whether the side must have its canastas for going out once this claim is laid."""
    return len(position.hand) == 1 and position.rules.one_card_hand == "needs-canastas"


def pair_fault(position: "Position", naturals: int, onto: Shape | None = None) -> Fault | None:
    """Whether a pair is needed, for a claim that puts this many of its rank with the top card.

    `onto` is their set as the claim finds it, where a side may have several of the rank.
    """
    top = position.top
    if naturals >= PAIR or top is None or not (why := _why_a_pair(position, top.rank, onto)):
        return None
    return Fault(Rule.PILE_NEEDS_PAIR, why.how, naturals, PAIR, why.option, rank=top.rank)


def naturals_demanded(position: "Position", top: Rank, onto: Shape | None = None) -> int:
    """The cards of its rank that the pile asks of the hand, in one meld with such a top card."""
    return PAIR if _why_a_pair(position, top, onto) else 0


def fewest_naturals(position: "Position", top: Rank) -> int | None:
    """The fewest from the hand that meld such a top card, given wild cards. None if none do."""
    if top in position.dead_ranks:
        return None
    rules, opening = position.rules, not position.opened
    if top not in HEIGHT:
        return None if blocks(rules, top) else PAIR
    sets = {shape_to_join(rules, position.ours, top)}
    if has_several_sets(rules):
        # Wild cards may finish the set that is down, so that the top card starts another.
        sets |= {NO_MELD, *map(Shape.of, books_to_grow(rules, position.ours, top))}
    each = (
        _fewest_naturals(rules, top, ours, naturals_demanded(position, top, ours), opening)
        for ours in sets
    )
    return min((naturals for naturals in each if naturals is not None), default=None)


def holds_enough_naturals(position: "Position") -> bool:
    """For a set with the top card. Most piles are out of reach by this, which takes no search."""
    top = position.top
    if top is None or (needed := fewest_naturals(position, top.rank)) is None:
        return False
    return sum(card.rank is top.rank for card in position.hand) >= needed


@lru_cache(maxsize=4_096)
def _fewest_naturals(rules: Rules, top: Rank, ours: Shape, least: int, opening: bool) -> int | None:
    for naturals in range(least, CANASTA):
        for wilds in range(CANASTA):
            after = Shape(ours.naturals + 1 + naturals, ours.wilds + wilds)
            if not any(set_faults(rules, top, ours, after, opening=opening)):
                return naturals
    return None


class _Why(NamedTuple):
    how: How
    option: str | None = None


def _why_a_pair(position: "Position", top: Rank, onto: Shape | None) -> _Why | None:
    rules = position.rules
    if top in WILDS:
        return _Why(How.WILD, "wild_pair_takes_pile")
    if why := _pair_for_any_rank(rules, position.pile, position.opened):
        return why
    ours = shape_to_join(rules, position.ours, top) if onto is None else onto
    if ours.size >= CANASTA and not rules.top_card_onto_canasta:
        return _Why(How.CANASTA, "top_card_onto_canasta")
    if not ours.size and not rules.natural_and_wild_take_pile:
        return _Why(How.NO_WILD, "natural_and_wild_take_pile")
    return None


def _pair_for_any_rank(rules: Rules, pile: Cards, opened: bool) -> _Why | None:
    if rules.natural_pair_always:
        return _Why(How.ALWAYS, "natural_pair_always")
    if freezing_card(rules, pile):
        return _Why(How.FROZEN)
    return None if opened or not rules.pile_freezes else _Why(How.UNOPENED)

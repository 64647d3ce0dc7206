"""What it takes to claim the pile, and what a claim picks up."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.melds import CANASTA
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, set_faults, shape_to_join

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
    under = pile[:-1]
    to_hand = tuple(card for card in under if not rules.is_laid_out(card))
    return PickUp(to_hand, tuple(filter(rules.is_laid_out, under)), ())


def is_freezing(card: Card) -> bool:
    """Whether this card, anywhere in the pile, freezes it for everyone."""
    return card.is_wild or card.rank is Rank.RED_THREE


def freezing_card(pile: Cards) -> Card | None:
    return next(filter(is_freezing, pile), None)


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
    if not top.is_natural:
        return Fault(Rule.PILE_BLOCKED, How.WILD if top.is_wild else How.THREE, cards=(top,))
    return None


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


def pair_fault(position: "Position", naturals: int) -> Fault | None:
    """Whether a natural pair is needed, for a claim with this many naturals from the hand."""
    top = position.top
    if naturals >= PAIR or top is None or not (why := _why_a_pair(position, top.rank)):
        return None
    return Fault(Rule.PILE_NEEDS_PAIR, why.how, naturals, PAIR, why.option, rank=top.rank)


def naturals_demanded(position: "Position", top: Rank) -> int:
    """The naturals that the pile itself asks of the hand, were a card of this rank on top."""
    return PAIR if _why_a_pair(position, top) else 0


def fewest_naturals(position: "Position", top: Rank) -> int | None:
    """The fewest from the hand that meld such a top card, given wild cards. None if none do."""
    if top in position.dead_ranks:
        return None
    ours = shape_to_join(position.rules, position.ours, top)
    demanded = naturals_demanded(position, top)
    return _fewest_naturals(position.rules, top, ours, demanded, not position.opened)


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


def _why_a_pair(position: "Position", top: Rank) -> _Why | None:
    rules = position.rules
    if why := _pair_for_any_rank(rules, position.pile, position.opened):
        return why
    ours = shape_to_join(rules, position.ours, top)
    if ours.size >= CANASTA and not rules.top_card_onto_canasta:
        return _Why(How.CANASTA, "top_card_onto_canasta")
    if not ours.size and not rules.natural_and_wild_take_pile:
        return _Why(How.NO_WILD, "natural_and_wild_take_pile")
    return None


def _pair_for_any_rank(rules: Rules, pile: Cards, opened: bool) -> _Why | None:
    if rules.natural_pair_always:
        return _Why(How.ALWAYS, "natural_pair_always")
    if freezing_card(pile):
        return _Why(How.FROZEN)
    return None if opened else _Why(How.UNOPENED)

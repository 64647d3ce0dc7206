"""What it takes to claim the pile."""

from trainer.engine.faults import Fault, Rule
from trainer.engine.melds import CANASTA, set_of
from trainer.engine.position import Position
from trainer.engine.rules.melds import Shape

PAIR = 2


def blocked_fault(position: Position) -> Fault | None:
    if not position.pile_blocked:
        return None
    top = position.top
    if top is None:
        return Fault(Rule.PILE_BLOCKED, "empty")
    return Fault(Rule.PILE_BLOCKED, "wild" if top.is_wild else "three", cards=(top,))


def pair_fault(position: Position, naturals: int) -> Fault | None:
    """Whether a natural pair is needed, for a claim with this many naturals from the hand."""
    top = position.top
    if naturals >= PAIR or top is None:
        return None
    rules = position.rules
    ours = Shape.of(set_of(position.ours, top.rank))
    if rules.natural_pair_always:
        how, option = "always", "natural_pair_always"
    elif position.frozen:
        how, option = "frozen" if position.freezing_card else "unopened", None
    elif ours.size >= CANASTA and not rules.top_card_onto_canasta:
        how, option = "canasta", "top_card_onto_canasta"
    elif not ours.size and not rules.natural_and_wild_take_pile:
        how, option = "no-wild", "natural_and_wild_take_pile"
    else:
        return None
    return Fault(Rule.PILE_NEEDS_PAIR, how, naturals, PAIR, option, rank=top.rank)


def one_card_fault(position: Position) -> Fault | None:
    """The bar on taking a one-card pile into a one-card hand."""
    rule = position.rules.one_card_hand
    forced = rule == "no-one-card-pile-unless-forced" and position.stock == 0
    if rule in ("no-rule", "needs-canastas") or forced:
        return None
    if len(position.hand) == len(position.pile) == 1:
        return Fault(Rule.ONE_CARD_HAND, "one-card-pile", option="one_card_hand")
    return None


def claim_needs_canastas(position: Position) -> bool:
    """Whether the side must have its canastas for going out once this claim is laid."""
    return len(position.hand) == 1 and position.rules.one_card_hand == "needs-canastas"

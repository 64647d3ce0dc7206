"""The faults of threes, the pile, the discard and going out."""

from collections.abc import Callable

from trainer.engine.cards import ACES_AND_SEVENS, Card, Rank
from trainer.engine.faults import How, Part, Rule
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.rulebook import Rules
from trainer.wording.cards import (
    a_or_counted,
    card_name,
    counted,
    listed,
    number,
    rank_name,
    rank_plural,
    spoken,
    with_article,
)
from trainer.wording.faults.facts import FaultFacts


def _out_of_order(f: FaultFacts) -> str:
    if f.how == How.DRAWN:
        return "You have already drawn in this turn, so you can't take the pile as well."
    return "A turn begins with a draw. Draw from the stock or take the pile before you play."


def _three(f: FaultFacts) -> str:
    three = with_article(card_name(f.fault.cards[0]))
    if not f.rules.is_laid_out(f.fault.cards[0]):
        return f"{three} is never melded. The only way to be rid of one is to discard it."
    goes = "It is laid face up on the table, and you draw another card in its place."
    if f.how == How.HELD:
        return f"You can't end your turn with {three} in your hand. {goes}"
    return f"{three} is not {'discarded' if f.how == How.DISCARDED else 'melded'}. {goes}"


def _black_threes(f: FaultFacts) -> str:
    if f.how in (How.NEVER, How.HELD):
        return _three(f)
    return {
        How.CLAIM: "Black threes can't be melded as you take the pile. They must wait until the "
        "pile is in your hand, and you are going out.",
        How.WILDS: "Black threes are melded on their own, never with a wild card.",
        How.TOO_FEW: f"It takes {number(f.need)} black threes to make a meld, and you have laid "
        f"{number(f.have)}.",
        How.CAP: f"Black threes never make a canasta, so meld {number(f.need)} at most.",
        How.STAYING_IN: "Black threes may be melded only as you go out."
        + (f" You would still hold {counted(f.have, 'card')}." if f.have else ""),
    }[f.how]


def _blocked(f: FaultFacts) -> str:
    if f.how == How.EMPTY:
        return "The pile is empty, so there is nothing to take. Draw from the stock."
    top = with_article(card_name(f.fault.cards[0]))
    kind = "a wild card" if f.how == How.WILD else "a three"
    return f"{top} is on top of the pile. Nobody may take the pile while {kind} is on top."


def _top_card_unused(f: FaultFacts) -> str:
    top = card_name(f.fault.cards[0])
    if f.how == How.SEQUENCE and f.rules.top_card_onto_sequence:
        return (
            "The top card goes into a sequence only at one end of one that is already down, and "
            f"only if you need no pair for the pile. The {top} must join other {f.ranks}."
        )
    if f.how == How.SEQUENCE:
        return f"The top card never goes into a sequence. The {top} must join other {f.ranks}."
    return f"To take the pile you must meld its top card, the {top}, straight away."


def _needs_pair(f: FaultFacts) -> str:
    if f.how == How.ONE_SET:
        return (
            f"The top card and your pair of {f.ranks} must all go into one meld. If your meld has "
            "no room for the three, finish it with other cards first, and let them start the next."
        )
    if f.how == How.WILD and f.position.top:
        wild = rank_name(f.position.top.rank)
        return (
            f"To take a {wild} you need two more {wild}s from your hand, and all three must go "
            "into one meld of wild cards alone."
        )
    freezer = f.position.freezing_card
    why = {
        How.ALWAYS: "In this game the pile is only ever taken with a pair.",
        How.FROZEN: f"The pile is frozen by the {card_name(freezer) if freezer else ''} in it.",
        How.UNOPENED: "Your side has not opened, so the pile is frozen against you.",
        How.CANASTA: f"Your {f.ranks} are a canasta, and the top card can't join it by itself.",
        How.NO_WILD: f"Your side has no {f.ranks} down, and a wild card can't help to take the "
        "pile.",
    }[f.how]
    used = "only one" if f.have else "none"
    return f"{why} You need two natural {f.ranks} from your hand, and you have used {used}."


def _one_card_hand(f: FaultFacts) -> str:
    if f.how == How.CANASTAS:
        return (
            "With one card in your hand, you may take the pile only if your side then has the "
            "canastas it needs to go out. It would not."
        )
    return "With one card in your hand, you may not take a pile of just one card."


_KINDS = {
    How.CANASTAS: "canasta",
    How.NATURAL: "natural canasta",
    How.MIXED: "mixed canasta",
    How.WILD: "wild canasta",
    How.SAMBAS: "samba",
}


def _cannot_go_out(f: FaultFacts) -> str:
    left = f.fault.melds[0]
    after = "after picking up the pile" if f.fault.part is Part.CLAIM else ""
    if f.fault.part is Part.DISCARD:
        start = "That is your last card, so throwing it is going out."
    elif left:
        start = f"You would hold one card {after}".strip() + ", and discarding it is going out."
    else:
        start = f"You would hold no cards {after}".strip() + ", which is going out."
    if f.how == How.OPENING:
        return f"{start} Nobody may go out in the turn they open, so keep two cards."
    if f.how == How.TALON:
        return f"{start} Nobody may go out in the turn they open, so keep a card to discard."
    if f.how == How.NO_DISCARD:
        return f"{start} But you may go out only with a last discard."
    need = a_or_counted(f.need, _KINDS[f.how])
    have = f"only {number(f.have)}" if f.have else "none"
    return f"{start} For that your side needs {need}, and it has {have}."


def _unfinished_meld(f: FaultFacts) -> str:
    ranks = (Meld.of(cards).rank for cards in f.fault.melds)
    melds = listed([rank_plural(rank) if rank else "wild cards" for rank in ranks])
    return (
        f"That would be going out, but your side's {melds} are still short of "
        f"{number(CANASTA)}. Sevens, aces with no wild card, and a meld of wild cards must all be "
        "finished first."
    )


def _no_discard_left(f: FaultFacts) -> str:
    left = f.fault.melds[0]
    reasons = dict.fromkeys(_why_barred(card, f.rules) for card in left)
    after = " after picking up the pile" if f.fault.part is Part.CLAIM else ""
    return (
        f"You would hold only {spoken(left)}{after}, and you may not discard "
        f"{listed(list(reasons), 'or')}. Keep a card that you can throw."
    )


def _why_barred(card: Card, rules: Rules) -> str:
    if card.is_wild:
        return "a wild card"
    if rules.is_laid_out(card):
        return "a three"
    kind = with_article(rank_name(card.rank)) if card.rank in ACES_AND_SEVENS else "a dead card"
    return f"{kind} onto an empty pile"


def _discard_barred(f: FaultFacts) -> str:
    if f.how == How.DISCARDED:
        return _three(f)
    if f.how == How.LAST_THREE:
        return "The last card of the stock was a red three, so this turn ends without a discard."
    if f.how == How.WILD:
        return "A wild card may not be discarded, unless it is your last card as you go out."
    card = with_article(rank_name(f.fault.rank or Rank.ACE))
    dead = f"{f.ranks} are dead, and a dead card" if f.how == How.DEAD else card
    return f"{dead} may not be thrown onto an empty pile. Choose another card."


EXPLAIN: dict[Rule, Callable[[FaultFacts], str]] = {
    Rule.OUT_OF_ORDER: _out_of_order,
    Rule.RED_THREE: _three,
    Rule.BLACK_THREES: _black_threes,
    Rule.PILE_BLOCKED: _blocked,
    Rule.TOP_CARD_UNUSED: _top_card_unused,
    Rule.PILE_NEEDS_PAIR: _needs_pair,
    Rule.ONE_CARD_HAND: _one_card_hand,
    Rule.CANNOT_GO_OUT: _cannot_go_out,
    Rule.PARTNER_SAID_NO: lambda _: (
        "You asked to go out and your partner said no. You must keep a card after you discard."
    ),
    Rule.PARTNER_SAID_YES: lambda _: (
        "You asked to go out and your partner said yes, so now you must go out."
    ),
    Rule.MUST_DISCARD: lambda _: (
        "In this game you go out with a last discard, so keep one card back to throw."
    ),
    Rule.DISCARD_BARRED: _discard_barred,
    Rule.UNFINISHED_MELD: _unfinished_meld,
    Rule.NO_DISCARD_LEFT: _no_discard_left,
    Rule.PARTNER_NOT_IN_FOOT: lambda _: (
        "That would be going out, and you must wait until every partner has played from the foot. "
        "Keep a card after you discard."
    ),
}

"""A fault in sentences: the cards, the arithmetic, and where the rulebook says so."""

from trainer.engine.faults import Fault, How, Rule
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.wording.cards import sentence
from trainer.wording.faults import melds, turn
from trainer.wording.faults.facts import FaultFacts, sum_of
from trainer.wording.options import state

__all__ = ["TITLES", "explain", "source", "sum_of"]

_EXPLAIN = melds.EXPLAIN | turn.EXPLAIN


# What each fault is about, for a list of a learner's mistakes.
TITLES = {
    Rule.NOT_IN_HAND: "A card you don't hold",
    Rule.OUT_OF_ORDER: "The order of a turn",
    Rule.MELD_TOO_SHORT: "A meld too short",
    Rule.MIXED_RANKS: "Different ranks in one meld",
    Rule.TOO_FEW_NATURALS: "Too few natural cards",
    Rule.TOO_MANY_WILDS: "Too many wild cards",
    Rule.WILD_MELD: "Wild cards on their own",
    Rule.NOT_OUR_MELD: "Adding to a meld that isn't yours",
    Rule.MELD_CLOSED: "Adding to a full meld",
    Rule.BAD_SEQUENCE: "A broken sequence",
    Rule.WILD_ON_CANASTA: "A wild card on a finished canasta",
    Rule.DEAD_RANK: "Melding a dead rank",
    Rule.WILD_IN_SEVENS: "A wild card among sevens",
    Rule.WILD_IN_ACES: "A wild card among aces",
    Rule.RULE_OF_FIVE: "The rule of five",
    Rule.WILD_MELD_UNFINISHED: "Wild cards owed to the wild meld",
    Rule.BELOW_MINIMUM: "Too few points to open",
    Rule.NO_PURE_MELD: "Opening without a pure meld",
    Rule.RED_THREE: "Playing a red three",
    Rule.BLACK_THREES: "Black threes",
    Rule.PILE_BLOCKED: "Taking a blocked pile",
    Rule.TOP_CARD_UNUSED: "Not melding the top card",
    Rule.PILE_NEEDS_PAIR: "Taking the pile without a pair",
    Rule.ONE_CARD_HAND: "Taking the pile with one card in hand",
    Rule.CANNOT_GO_OUT: "Going out too soon",
    Rule.PARTNER_SAID_NO: "Going out after partner's no",
    Rule.PARTNER_SAID_YES: "Staying in after partner's yes",
    Rule.MUST_DISCARD: "Going out without a discard",
    Rule.DISCARD_BARRED: "A discard that isn't allowed",
    Rule.CANASTA_IN_OPENING: "A mixed canasta in the opening",
    Rule.UNFINISHED_MELD: "Going out with a meld to finish",
    Rule.NO_DISCARD_LEFT: "Leaving nothing to discard",
    Rule.PARTNER_NOT_IN_FOOT: "Going out before partner is in the foot",
}


def explain(fault: Fault, position: Position) -> str:
    """`position` is the one in which the play was judged."""
    if fault.how == How.BY_OPTION and fault.option:
        return state(position.rules, fault.option)
    facts = FaultFacts(fault, position, fault.how, fault.have or 0, fault.need or 0)
    return sentence(_EXPLAIN[fault.rule](facts))


def source(fault: Fault, rules: Rules) -> str:
    """Where the rulebook says so, and our ruling where the fault rests on one."""
    key = f"{fault.rule}/{fault.how}"
    rulings = [ruling.text for ruling in rules.book.rulings if key in ruling.about]
    cited = rules.book.cite(fault.rule, fault.option)
    return f"{cited}. Our ruling: {' '.join(rulings)}" if rulings else cited

"""What is wrong with a play, as a value. `trainer.wording.faults` puts it into sentences."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import Cards, Rank


class Rule(StrEnum):
    """Fault ids. They are a public contract: add to them, and rename none."""

    NOT_IN_HAND = "not-in-hand"
    OUT_OF_ORDER = "out-of-order"
    MELD_TOO_SHORT = "meld-too-short"
    MIXED_RANKS = "mixed-ranks"
    TOO_FEW_NATURALS = "too-few-naturals"
    TOO_MANY_WILDS = "too-many-wilds"
    WILD_MELD = "wild-meld"
    NOT_OUR_MELD = "not-our-meld"
    MELD_CLOSED = "meld-closed"
    BAD_SEQUENCE = "bad-sequence"
    WILD_ON_CANASTA = "wild-on-canasta"
    DEAD_RANK = "dead-rank"
    WILD_IN_SEVENS = "wild-in-sevens"
    WILD_IN_ACES = "wild-in-aces"
    RULE_OF_FIVE = "rule-of-five"
    WILD_MELD_UNFINISHED = "wild-meld-unfinished"
    BELOW_MINIMUM = "below-minimum"
    NO_PURE_MELD = "no-pure-meld"
    RED_THREE = "red-three"
    BLACK_THREES = "black-threes"
    PILE_BLOCKED = "pile-blocked"
    TOP_CARD_UNUSED = "top-card-unused"
    PILE_NEEDS_PAIR = "pile-needs-pair"
    ONE_CARD_HAND = "one-card-hand"
    CANNOT_GO_OUT = "cannot-go-out"
    PARTNER_SAID_NO = "partner-said-no"
    PARTNER_SAID_YES = "partner-said-yes"
    MUST_DISCARD = "must-discard"
    DISCARD_BARRED = "discard-barred"
    CANASTA_IN_OPENING = "canasta-in-opening"
    UNFINISHED_MELD = "unfinished-meld"
    NO_DISCARD_LEFT = "no-discard-left"
    PARTNER_NOT_IN_FOOT = "partner-not-in-foot"


class How(StrEnum):
    """Which way a rule was broken. A rulebook's rulings cite these, as `rule/how`: rename none."""

    PLAIN = ""
    # The fault's `option` forbids it, and that option's own words say why.
    BY_OPTION = "by-option"
    # The order of a turn
    DRAWN = "drawn"
    NOT_DRAWN = "not-drawn"
    # The kind of meld, or of card
    SET = "set"
    SEQUENCE = "sequence"
    WILD = "wild"
    THREE = "three"
    # Melds
    ADDED = "added"
    CAP = "cap"
    CAP_UNTIL_CANASTA = "cap-until-canasta"
    NO_MORE_THAN_NATURALS = "no-more-than-naturals"
    FEWER_THAN_NATURALS = "fewer-than-naturals"
    HALF_THE_NATURALS = "half-the-naturals"
    NEVER = "never"
    OPENING_CANASTA = "opening-canasta"
    SUITS = "suits"
    GAP = "gap"
    # Threes
    MELDED = "melded"
    HELD = "held"
    DISCARDED = "discarded"
    CLAIM = "claim"
    WILDS = "wilds"
    TOO_FEW = "too-few"
    STAYING_IN = "staying-in"
    # The opening and the pile
    WITHOUT_TOP = "without-top"
    EMPTY = "empty"
    ALWAYS = "always"
    FROZEN = "frozen"
    UNOPENED = "unopened"
    CANASTA = "canasta"
    NO_WILD = "no-wild"
    ONE_SET = "one-set"
    ONE_CARD_PILE = "one-card-pile"
    # Going out
    OPENING = "opening"
    CANASTAS = "canastas"
    NATURAL = "natural"
    MIXED = "mixed"
    SAMBAS = "sambas"
    TALON = "talon"
    NO_DISCARD = "no-discard"
    # The discard
    LAST_THREE = "last-three"
    EMPTY_PILE = "empty-pile"
    DEAD = "dead"


class Part(StrEnum):
    CLAIM = "claim"
    LAY = "lay"
    DISCARD = "discard"


@dataclass(frozen=True, slots=True)
class Fault:
    rule: Rule
    how: How = How.PLAIN
    # The arithmetic: what the play has, against what the rule needs or allows.
    have: int | None = None
    need: int | None = None
    # The option that makes it a fault, if one does.
    option: str | None = None
    # The cards of the play to point at, and where they are in it.
    cards: Cards = ()
    part: Part = Part.LAY
    groups: tuple[int, ...] = ()
    # The cards behind the arithmetic: the meld as it would lie, or each meld that was counted.
    melds: tuple[Cards, ...] = ()
    rank: Rank | None = None

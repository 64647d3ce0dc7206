"""A fault in sentences: the cards, the arithmetic, and where the rulebook says so."""

from collections.abc import Callable
from dataclasses import dataclass

from trainer.engine.cards import ACES_AND_SEVENS, Card, Cards, Rank, points
from trainer.engine.faults import Fault, How, Part, Rule
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules import opening
from trainer.engine.rules.melds import has_several_sets
from trainer.wording.cards import (
    card_name,
    counted,
    listed,
    number,
    rank_name,
    rank_plural,
    sentence,
    shown,
    spoken,
    with_article,
)
from trainer.wording.options import state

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
    facts = _Facts(fault, position, fault.how, fault.have or 0, fault.need or 0)
    return sentence(_EXPLAIN[fault.rule](facts))


def source(fault: Fault, rules: Rules) -> str:
    """Where the rulebook says so, and our ruling where the fault rests on one."""
    key = f"{fault.rule}/{fault.how}"
    rulings = [ruling.text for ruling in rules.book.rulings if key in ruling.about]
    cited = rules.book.cite(fault.rule, fault.option)
    return f"{cited}. Our ruling: {' '.join(rulings)}" if rulings else cited


def sum_of(melds: tuple[Cards, ...], rules: Rules | None = None) -> str:
    """As in "Q Q Q is 30 and 5 5 5 is 15"."""
    worth = rules.points if rules else points
    return listed([f"{shown(cards)} is {worth(cards)}" for cards in melds])


@dataclass(frozen=True)
class _Facts:
    fault: Fault
    position: Position
    how: How
    have: int
    need: int

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def follows_a_canasta(self) -> bool:
        """Whether the side has a finished meld of this kind, after which it starts another."""
        finished = (meld.rank for meld in self.position.ours if meld.is_canasta)
        return has_several_sets(self.rules) and self.fault.rank in finished

    @property
    def meld(self) -> str:
        return shown(self.fault.melds[0])

    @property
    def naturals(self) -> int:
        return Meld.of(self.fault.melds[0]).naturals

    @property
    def ranks(self) -> str:
        return rank_plural(self.fault.rank) if self.fault.rank else "cards"


def _not_in_hand(f: _Facts) -> str:
    suits = f.position.rules.sequences
    missing = spoken(f.fault.cards, suits=suits)
    if f.fault.melds[0] and not suits:
        have = spoken(f.fault.melds[0])
        return f"You have only {have} to play, so you are short of {missing}."
    return f"That needs {missing} more than you have to play. You can use only your own cards."


def _out_of_order(f: _Facts) -> str:
    if f.how == How.DRAWN:
        return "You have already drawn in this turn, so you can't take the pile as well."
    return "A turn begins with a draw. Draw from the stock or take the pile before you play."


def _too_short(f: _Facts) -> str:
    kind = "sequence" if f.how == How.SEQUENCE else "meld"
    short = f"{f.meld} is only {counted(f.have, 'card')}."
    if f.how != How.SEQUENCE and f.follows_a_canasta:
        full = f"Your canasta of {f.ranks if f.fault.rank else 'wild cards'} is full"
        return f"{full}, so this starts a new meld. {short} You need at least {number(f.need)}."
    return f"{short} A new {kind} needs at least {number(f.need)}."


def _mixed_ranks(f: _Facts) -> str:
    if f.how == How.ADDED:
        named = Meld.of(f.fault.melds[0])
        takes = f"{rank_plural(named.rank)} and wild cards" if named.rank else "wild cards"
        strays = [card for card in f.fault.cards if not card.is_wild and card.rank != named.rank]
        return f"{spoken(strays)} can't go on that meld. Only {takes} belong there."
    ranks = list(dict.fromkeys(card.rank for card in f.fault.cards if not card.is_wild))
    mix = f"These cards mix {listed([rank_plural(rank) for rank in ranks])}."
    if f.position.rules.sequences:
        return f"{mix} A meld is either all one rank, or a sequence in one suit."
    aside = " Runs such as 8 9 10 don't count in this game." if len(ranks) > 2 else ""
    return f"{mix} A meld is all one rank.{aside}"


def _too_few_naturals(f: _Facts) -> str:
    return (
        f"{f.meld} has only {counted(f.have, 'natural card')}. A meld needs at least "
        f"{number(f.need)} real {f.ranks} before wild cards can help."
    )


def _too_many_wilds(f: _Facts) -> str:
    has = f"{f.meld} has {counted(f.have, 'wild card')}"
    against = f"{has} and {counted(f.naturals, 'natural')}."
    return {
        How.CAP: f"{has}. A meld may hold {f'{number(f.need)} at most' if f.need else 'none'}.",
        How.CAP_UNTIL_CANASTA: f"{has}. A meld may hold {number(f.need)} at most until it is a "
        "canasta, and only then take more.",
        How.NO_MORE_THAN_NATURALS: f"{against} Wild cards may not outnumber the naturals.",
        How.FEWER_THAN_NATURALS: f"{against} The naturals must outnumber the wild cards.",
        How.HALF_THE_NATURALS: f"{against} You need two naturals for each wild card.",
    }[f.how]


def _wild_meld(f: _Facts) -> str:
    if f.how == How.NEVER:
        return "Wild cards on their own are not a meld. Put them with natural cards."
    if f.have == f.need:
        return "Seven wild cards make a canasta only in your side's opening, and that is past."
    return (
        f"Wild cards on their own are a meld only when exactly {number(f.need)} are laid in your "
        f"side's opening. Here you have {number(f.have)}."
    )


def _not_our_meld(f: _Facts) -> str:
    what = f"sequence {f.meld}" if f.how == How.SEQUENCE else f"meld of {f.ranks}"
    return f"Your side has no {what} on the table. You may add only to your own side's melds."


def _closed(f: _Facts) -> str:
    what = {How.SET: "A meld", How.WILD: "A wild meld", How.SEQUENCE: "A sequence"}[f.how]
    full = f"That would make {number(f.have)} cards. {what} is full at {number(f.need)}."
    if f.how == How.SEQUENCE or not has_several_sets(f.rules):
        return full
    return f"{full} Once it has {number(f.need)}, you may start another with three cards or more."


def _bad_sequence(f: _Facts) -> str:
    return {
        How.WILD: f"{f.meld} has a wild card in it. A sequence is made of natural cards only.",
        How.THREE: f"{f.meld} has a three in it. Sequences run from the four up to the ace.",
        How.SUITS: f"{f.meld} is in more than one suit. A sequence keeps to one.",
        How.GAP: f"{f.meld} is not an unbroken run. Each card must be one higher than the last.",
        How.SEQUENCE: f"That is {number(f.have)} cards. A sequence holds {number(f.need)} at most.",
    }[f.how]


def _wild_meld_unfinished(f: _Facts) -> str:
    return (
        f"Your side's wild meld has only {counted(f.have, 'card')}. Until it is a canasta, every "
        "wild card that you play must go there."
    )


def _below_minimum(f: _Facts) -> str:
    total = f"{f.have} of the {f.need} you need to open"
    sums = sum_of(f.fault.melds, f.rules)
    if f.how == How.WITHOUT_TOP:
        rest = f"{sums}: that is" if f.fault.melds else "no meld is left, so that is"
        if opening.counts_the_pair(f.rules):
            return f"The top card doesn't count here. Without it, {rest} {total}."
        return f"The top card and your pair don't count here. Without them, {rest} {total}."
    buried = f.fault.part is Part.CLAIM and len(f.position.pile) > 1
    note = " The cards under the top one don't count." if buried else ""
    if len(f.fault.melds) == 1:
        return f"{f.meld} comes to {total}.{note}"
    return f"{sums}: {total}.{note}"


def _no_pure_meld(f: _Facts) -> str:
    serves = f.rules.wild_melds != "never" and f.rules.wild_meld_is_pure
    wilds = ", or a meld of wild cards alone" if serves else ""
    pair = "" if opening.counts_the_pair(f.rules) else " and your pair"
    aside = f", leaving aside the top card{pair}" if f.how == How.WITHOUT_TOP else ""
    return f"An opening must include a meld with no wild card in it{wilds}. This has none{aside}."


def _three(f: _Facts) -> str:
    three = with_article(card_name(f.fault.cards[0]))
    if not f.rules.is_laid_out(f.fault.cards[0]):
        return f"{three} is never melded. The only way to be rid of one is to discard it."
    goes = "It is laid face up on the table, and you draw another card in its place."
    if f.how == How.HELD:
        return f"You can't end your turn with {three} in your hand. {goes}"
    return f"{three} is not {'discarded' if f.how == How.DISCARDED else 'melded'}. {goes}"


def _black_threes(f: _Facts) -> str:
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


def _blocked(f: _Facts) -> str:
    if f.how == How.EMPTY:
        return "The pile is empty, so there is nothing to take. Draw from the stock."
    top = with_article(card_name(f.fault.cards[0]))
    kind = "a wild card" if f.how == How.WILD else "a three"
    return f"{top} is on top of the pile. Nobody may take the pile while {kind} is on top."


def _top_card_unused(f: _Facts) -> str:
    top = card_name(f.fault.cards[0])
    if f.how == How.SEQUENCE and f.rules.top_card_onto_sequence:
        return (
            "The top card goes into a sequence only at one end of one that is already down, and "
            f"only if you need no pair for the pile. The {top} must join other {f.ranks}."
        )
    if f.how == How.SEQUENCE:
        return f"The top card never goes into a sequence. The {top} must join other {f.ranks}."
    return f"To take the pile you must meld its top card, the {top}, straight away."


def _needs_pair(f: _Facts) -> str:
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


def _one_card_hand(f: _Facts) -> str:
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


def _cannot_go_out(f: _Facts) -> str:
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
    kind = _KINDS[f.how]
    need = with_article(kind) if f.need == 1 else counted(f.need, kind)
    have = f"only {number(f.have)}" if f.have else "none"
    return f"{start} For that your side needs {need}, and it has {have}."


def _unfinished_meld(f: _Facts) -> str:
    ranks = (Meld.of(cards).rank for cards in f.fault.melds)
    melds = listed([rank_plural(rank) if rank else "wild cards" for rank in ranks])
    return (
        f"That would be going out, but your side's {melds} are still short of "
        f"{number(CANASTA)}. Sevens, aces with no wild card, and a meld of wild cards must all be "
        "finished first."
    )


def _no_discard_left(f: _Facts) -> str:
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


def _discard_barred(f: _Facts) -> str:
    if f.how == How.DISCARDED:
        return _three(f)
    if f.how == How.LAST_THREE:
        return "The last card of the stock was a red three, so this turn ends without a discard."
    if f.how == How.WILD:
        return "A wild card may not be discarded, unless it is your last card as you go out."
    card = with_article(rank_name(f.fault.rank or Rank.ACE))
    dead = f"{f.ranks} are dead, and a dead card" if f.how == How.DEAD else card
    return f"{dead} may not be thrown onto an empty pile. Choose another card."


_EXPLAIN: dict[Rule, Callable[[_Facts], str]] = {
    Rule.NOT_IN_HAND: _not_in_hand,
    Rule.OUT_OF_ORDER: _out_of_order,
    Rule.MELD_TOO_SHORT: _too_short,
    Rule.MIXED_RANKS: _mixed_ranks,
    Rule.TOO_FEW_NATURALS: _too_few_naturals,
    Rule.TOO_MANY_WILDS: _too_many_wilds,
    Rule.WILD_MELD: _wild_meld,
    Rule.NOT_OUR_MELD: _not_our_meld,
    Rule.MELD_CLOSED: _closed,
    Rule.BAD_SEQUENCE: _bad_sequence,
    Rule.WILD_ON_CANASTA: lambda f: (
        f"Your {f.ranks} are already a canasta, and a finished canasta takes no more wild cards."
    ),
    Rule.DEAD_RANK: lambda f: (
        f"There is a canasta of {f.ranks} on the table, so {f.ranks} are dead. Nobody may start "
        "a meld of them, or add to one."
    ),
    Rule.WILD_IN_SEVENS: lambda f: f"Sevens never take a wild card, so {f.meld} is not allowed.",
    Rule.WILD_IN_ACES: lambda f: (
        "Aces may take their first wild card only in your side's opening, and that is past."
    ),
    Rule.RULE_OF_FIVE: lambda f: (
        f"After the opening, a wild card joins only a meld with {number(f.need)} natural cards. "
        f"Your {f.ranks} have {number(f.have)}."
    ),
    Rule.WILD_MELD_UNFINISHED: _wild_meld_unfinished,
    Rule.BELOW_MINIMUM: _below_minimum,
    Rule.NO_PURE_MELD: _no_pure_meld,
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
    Rule.CANASTA_IN_OPENING: lambda f: (
        f"{f.meld} is a mixed canasta, and an opening may not hold one. Lay six of those cards "
        "at most, and finish it another time."
    ),
    Rule.UNFINISHED_MELD: _unfinished_meld,
    Rule.NO_DISCARD_LEFT: _no_discard_left,
    Rule.PARTNER_NOT_IN_FOOT: lambda _: (
        "That would be going out, and you must wait until every partner has played from the foot. "
        "Keep a card after you discard."
    ),
}

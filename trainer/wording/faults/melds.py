"""The faults of a meld, and of an opening."""

from collections.abc import Callable

from trainer.engine.faults import How, Part, Rule
from trainer.engine.melds import Meld
from trainer.engine.rules import opening
from trainer.engine.rules.melds import has_several_sets
from trainer.wording.cards import (
    counted,
    listed,
    number,
    rank_plural,
    spoken,
)
from trainer.wording.faults.facts import FaultFacts, sum_of


def _not_in_hand(f: FaultFacts) -> str:
    suits = f.rules.sequences
    missing = spoken(f.fault.cards, suits=suits)
    if f.fault.melds[0] and not suits:
        have = spoken(f.fault.melds[0])
        return f"You have only {have} to play, so you are short of {missing}."
    return f"That needs {missing} more than you have to play. You can use only your own cards."


def _too_short(f: FaultFacts) -> str:
    kind = "sequence" if f.how == How.SEQUENCE else "meld"
    short = f"{f.meld} is only {counted(f.have, 'card')}."
    if f.how != How.SEQUENCE and f.follows_a_canasta:
        full = f"Your canasta of {f.ranks if f.fault.rank else 'wild cards'} is full"
        return f"{full}, so this starts a new meld. {short} You need at least {number(f.need)}."
    return f"{short} A new {kind} needs at least {number(f.need)}."


def _mixed_ranks(f: FaultFacts) -> str:
    if f.how == How.ADDED:
        named = Meld.of(f.fault.melds[0])
        takes = f"{rank_plural(named.rank)} and wild cards" if named.rank else "wild cards"
        strays = [card for card in f.fault.cards if not card.is_wild and card.rank != named.rank]
        return f"{spoken(strays)} can't go on that meld. Only {takes} belong there."
    ranks = list(dict.fromkeys(card.rank for card in f.fault.cards if not card.is_wild))
    mix = f"These cards mix {listed([rank_plural(rank) for rank in ranks])}."
    if f.rules.sequences:
        return f"{mix} A meld is either all one rank, or a sequence in one suit."
    aside = " Runs such as 8 9 10 don't count in this game." if len(ranks) > 2 else ""
    return f"{mix} A meld is all one rank.{aside}"


def _too_few_naturals(f: FaultFacts) -> str:
    return (
        f"{f.meld} has only {counted(f.have, 'natural card')}. A meld needs at least "
        f"{number(f.need)} real {f.ranks} before wild cards can help."
    )


def _too_many_wilds(f: FaultFacts) -> str:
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


def _wild_meld(f: FaultFacts) -> str:
    if f.how == How.NEVER:
        return "Wild cards on their own are not a meld. Put them with natural cards."
    if f.have == f.need:
        return "Seven wild cards make a canasta only in your side's opening, and that is past."
    return (
        f"Wild cards on their own are a meld only when exactly {number(f.need)} are laid in your "
        f"side's opening. Here you have {number(f.have)}."
    )


def _not_our_meld(f: FaultFacts) -> str:
    what = f"sequence {f.meld}" if f.how == How.SEQUENCE else f"meld of {f.ranks}"
    return f"Your side has no {what} on the table. You may add only to your own side's melds."


def _closed(f: FaultFacts) -> str:
    what = {How.SET: "A meld", How.WILD: "A wild meld", How.SEQUENCE: "A sequence"}[f.how]
    full = f"That would make {number(f.have)} cards. {what} is full at {number(f.need)}."
    if f.how == How.SEQUENCE or not has_several_sets(f.rules):
        return full
    return f"{full} Once it has {number(f.need)}, you may start another with three cards or more."


def _bad_sequence(f: FaultFacts) -> str:
    return {
        How.WILD: f"{f.meld} has a wild card in it. A sequence is made of natural cards only.",
        How.THREE: f"{f.meld} has a three in it. Sequences run from the four up to the ace.",
        How.SUITS: f"{f.meld} is in more than one suit. A sequence keeps to one.",
        How.GAP: f"{f.meld} is not an unbroken run. Each card must be one higher than the last.",
        How.SEQUENCE: f"That is {number(f.have)} cards. A sequence holds {number(f.need)} at most.",
    }[f.how]


def _wild_meld_unfinished(f: FaultFacts) -> str:
    return (
        f"Your side's wild meld has only {counted(f.have, 'card')}. Until it is a canasta, every "
        "wild card that you play must go there."
    )


def _below_minimum(f: FaultFacts) -> str:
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


def _no_pure_meld(f: FaultFacts) -> str:
    serves = f.rules.wild_melds != "never" and f.rules.wild_meld_is_pure
    wilds = ", or a meld of wild cards alone" if serves else ""
    pair = "" if opening.counts_the_pair(f.rules) else " and your pair"
    aside = f", leaving aside the top card{pair}" if f.how == How.WITHOUT_TOP else ""
    return f"An opening must include a meld with no wild card in it{wilds}. This has none{aside}."


EXPLAIN: dict[Rule, Callable[[FaultFacts], str]] = {
    Rule.NOT_IN_HAND: _not_in_hand,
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
    Rule.CANASTA_IN_OPENING: lambda f: (
        f"{f.meld} is a mixed canasta, and an opening may not hold one. Lay six of those cards "
        "at most, and finish it another time."
    ),
}

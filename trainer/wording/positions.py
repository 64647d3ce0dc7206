"""Why a position, or a set of house rules, cannot be."""

from trainer.engine.contradictions import SMALLEST_STOCK, SPECIAL_HAND, Contradiction
from trainer.engine.impossibilities import Impossibility
from trainer.engine.position import Position
from trainer.wording.cards import SUIT_NAMES, counted, number, rank_name, shown, spoken
from trainer.wording.dialect import packs_word
from trainer.wording.faults import explain
from trainer.wording.options.model import threes


def hand_as_read(position: Position) -> str:
    """So that whoever typed it can see that these are the cards meant."""
    hand = position.hand
    cards = spoken(hand, suits=position.rules.sequences)
    return f"Your hand has {counted(len(hand), 'card')}: {cards}."


def explain_impossible(found: Impossibility, position: Position) -> str:
    rules = position.rules
    if found.fault:
        return f"{shown(found.cards)} can't be on the table. {explain(found.fault, position)}"
    if found.how == "too-many":
        card = found.cards[0]
        name = "three" if card.is_three and card.suit else rank_name(card.rank)
        suit = f" of {SUIT_NAMES[card.suit]}" if card.suit else ""
        return (
            f"There are {counted(found.have, name)}{suit} here, but {number(rules.packs)} "
            f"{packs_word(rules)} hold only {number(found.most)}."
        )
    if found.how == "not-laid-out" and not rules.red_threes_laid_out:
        return "Nothing is laid out under these rules. Threes stay in the hand, or are discarded."
    if found.how == "not-laid-out":
        return f"Only {threes(rules)}s are laid out, not {spoken(found.cards)}."
    return {
        "two-unfinished": f"{shown(found.cards)} can't be on the table. A side finishes one meld "
        "of a rank before it starts another.",
        "two-sets": f"{shown(found.cards)} can't be on the table. Under these rules a side has "
        "only one meld of a rank.",
        "two-wild-melds": "A side has only one meld of wild cards.",
        "foot-too-big": f"That is {found.have} cards, but a foot has only {found.most}.",
        "needs-suits": f"This rulebook has sequences, so suits matter. Give each card its suit, "
        "as in 9h for the nine of hearts. A suit goes with one card only, so a run is 4c 5c 6c, "
        f"not 4 5 6c. These have none: {shown(found.cards)}.",
        "nothing-melded": "This player is said to have melded, but our side has no melds.",
        "more-than-held": f"The next player is known to hold {counted(found.have, 'card')}, but "
        f"has only {number(found.most)} in all.",
        "too-few-left": f"That is {found.have} cards, but the {packs_word(rules)} have only "
        f"{found.most} left.",
    }[found.how]


_CONTRADICTIONS = {
    "too-many-naturals-needed": "Going out can't need more natural canastas than canastas in all.",
    "too-many-sambas-needed": "Going out can't need more sambas than canastas in all.",
    "sambas-without-sequences": "Going out needs a samba, but sequences are not allowed, so nobody "
    "could ever go out.",
    "too-many-kinds-needed": "The kinds of canasta needed to go out come to more than the number "
    "needed in all.",
    "mixed-without-wilds": "Going out needs a mixed canasta, but no meld may hold a wild card.",
    "wild-canasta-without-melds": "Going out needs a canasta of wild cards, but they may not be "
    "melded by themselves.",
    "second-wild-canasta": "Going out can't need two canastas of wild cards where a side has only "
    "one meld of each kind.",
    "wild-pair-without-melds": "Two wild cards can't take the pile unless wild cards may be melded "
    "by themselves.",
    "wild-pair-uncounted": "The trainer can check a pile taken with wild cards only where the top "
    "card counts towards an opening.",
    "several-uncounted": "The trainer can check several melds of a rank only where the top card "
    "counts towards an opening.",
    "several-dead": "A side can't start a second meld of a rank that its first canasta has killed.",
    "several-eighth": "Where a side may have several melds of a rank, a finished one either grows "
    "at any time or not at all.",
    "discard-and-none": "A last discard can't be both needed and forbidden.",
    "only-black-laid-out": "Black threes can be laid out only where red threes are too.",
    "spared-without-keeping": "A talon can't spare an opener the second card where no opener has "
    "to keep two.",
    "talon-and-foot": "A game has either a foot or a talon, and not both.",
    "special-hands-alike": "Two special hands have the same name.",
    "no-first-minimum": "The opening minimums must begin at a score of 0.",
    "no-stock": f"The deal would leave fewer than {SMALLEST_STOCK} cards to draw from.",
    "special-hand-size": f"A special hand is {SPECIAL_HAND} cards, so the cards dealt and one "
    "draw must come to that.",
    "wilds-on-closed": "A finished canasta can't both be closed and take any number of wild cards.",
    "top-card-on-closed": "The top card can't go on a finished canasta that takes no more cards.",
    "top-card-without-pair": "The top card can't go on a canasta by itself if the pile always "
    "needs a natural pair.",
    "wild-without-pair": "A natural and a wild card can't take the pile if it always needs a "
    "natural pair.",
    "first-without-wild-melds": "Wild cards can't be owed to an unfinished wild meld where no such "
    "meld is allowed.",
    "concealed-but-keeps-two": "Nobody can open by going out concealed if an opener must keep two "
    "cards.",
    "wilds-past-canasta": "A closed canasta has no room for that many wild cards beside its two "
    "naturals.",
}


def explain_contradiction(contradiction: Contradiction) -> str:
    return _CONTRADICTIONS[contradiction.how]

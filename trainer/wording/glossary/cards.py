"""Words for cards and melds."""

from trainer.analysis.compare.relevance import wilds_reach
from trainer.engine.cards import VALUES, Rank
from trainer.engine.melds import CANASTA, FEWEST_NATURALS, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import special_hands_of
from trainer.wording import figures, phrases
from trainer.wording.cards import joined, listed, number
from trainer.wording.dialect import packs_word
from trainer.wording.glossary.model import Word
from trainer.wording.options import state
from trainer.wording.special_hands import has_like_wilds

_SEVEN = number(CANASTA)
_LIKE_WILDS = "Wild cards of one kind: all twos, or all jokers."


def _black_three(rules: Rules) -> str:
    if rules.black_threes_laid_out:
        return f"The three of spades or clubs. {state(rules, 'black_threes_laid_out')}"
    melding = "fewest_black_threes" if rules.black_threes_melded else "black_threes_melded"
    return (
        "The three of spades or clubs. Discard one, and the next player can't take the pile. "
        f"{state(rules, melding)}"
    )


def _red_three(rules: Rules) -> str:
    if not rules.red_threes_laid_out:
        return (
            "The three of hearts or diamonds. It can't be melded. Discard one, and the next player "
            f"can't take the pile. {state(rules, 'held_red_three_penalty')}"
        )
    return (
        "The three of hearts or diamonds. It is never melded: you lay it face up on the table "
        f"and draw another card. {state(rules, 'threes_count')}"
    )


def _natural_canasta(rules: Rules) -> str:
    return (
        "A canasta with no wild cards, squared up with a red card on top. "
        f"{state(rules, 'natural_canasta_bonus')} "
        f"{phrases.unusual(rules, 'aces_or_sevens_bonus', 'sevens_bonus')}"
    )


def _values(rules: Rules) -> str:
    values = [f"{name}: {value}." for name, value in figures.card_values(rules).rows]
    if rules.held_black_three_penalty != VALUES[Rank.BLACK_THREE]:
        values.append(state(rules, "held_black_three_penalty"))
    return " ".join(["What a card counts, in a meld or left in your hand.", *values])


def _meld(rules: Rules) -> str:
    run = " So is a sequence in one suit." if rules.sequences else ""
    return (
        f"A meld is {number(SHORTEST_MELD)} or more cards of one rank, laid face up on the table."
        f"{run} To meld is to lay such cards down, or to add to them."
    )


def _meld_limits(rules: Rules) -> str:
    alone = "" if rules.wild_melds == "never" else ", unless it is all wild cards"
    fewest = f"It needs at least {number(FEWEST_NATURALS)} naturals{alone}."
    return f"{fewest} {phrases.wild_limit(rules)}"


def _wild_card(rules: Rules) -> str:
    if not rules.sets_take_wilds:
        return f"A joker or a two. {phrases.wild_limit(rules)}"
    stands_in = "A joker or a two. It can stand in for another card in a meld."
    bars = phrases.unusual(rules, "pure_sevens", "pure_aces", "rule_of_five")
    return joined(stands_in, phrases.wild_limit(rules), bars)


WORDS = (
    Word(
        "Canasta",
        "basket",
        f"A meld that has reached {_SEVEN} cards. Canastas are what you play for.",
        cards="Qs Qh Qc Qd Qs Qc Qh",
        more=lambda r: joined(
            phrases.adding_to_a_canasta(r),
            phrases.unusual(r, "several_sets"),
            "The word “canasta” is Spanish for basket: the game came from Uruguay by way of "
            "Argentina, and swept the United States from 1949.",
        ),
    ),
    Word(
        "Natural canasta",
        "pure canasta, clean canasta, red canasta",
        _natural_canasta,
        cards="Ks Kh Kc Kd Ks Kc Kh",
    ),
    Word(
        "Mixed canasta",
        "dirty canasta, black canasta",
        lambda r: (
            "A canasta with a wild card among its naturals, squared up with a black card on top. "
            f"{state(r, 'mixed_canasta_bonus')}"
        ),
        lambda r: wilds_reach(r, 1),
        "A canasta of naturals and wild cards together.",
        cards="9h 9s 9d 9c 9h 2d 9s",
    ),
    Word("Meld", "set, group", _meld, cards="8 8 8", more=_meld_limits),
    Word(
        "Clean meld",
        "pure meld, natural meld",
        lambda r: (
            f"A meld with no wild cards in it. {phrases.unusual(r, 'opening_needs_pure_meld')}"
        ),
        cards="J J J J",
    ),
    Word(
        "Natural",
        "natural card",
        "An ordinary card: anything from a four up to an ace. Jokers, twos and threes are not "
        "naturals.",
        cards="4 7 10 K A",
    ),
    Word(
        "Natural pair",
        "pair",
        "Two cards of the same rank in your hand, neither of them wild nor a three. More than two "
        "will do as well.",
        cards="Q Q",
    ),
    Word("Wild card", "wilds", _wild_card, cards="Jk 2"),
    Word(
        "Like wilds",
        "matching wilds",
        _LIKE_WILDS,
        lambda r: r.wild_pair_takes_pile or any(map(has_like_wilds, special_hands_of(r))),
        _LIKE_WILDS,
        cards="2s 2h",
    ),
    Word(
        "Joker",
        "big joker",
        f"The more valuable wild card, worth {VALUES[Rank.JOKER]}.",
        cards="Jk",
    ),
    Word(
        "Two",
        "deuce, little joker",
        f"A wild card, whatever its suit, worth {VALUES[Rank.TWO]}.",
        cards="2s 2h",
    ),
    Word(
        "Three",
        "trey",
        lambda r: f"Threes have rules of their own. {state(r, 'black_threes_laid_out')}",
    ),
    Word(
        "Red three",
        "red trey",
        _red_three,
        cards="3h 3d",
        more=lambda r: state(r, "three_bonus") if r.red_threes_laid_out else "",
    ),
    Word("Black three", "black trey", _black_three, cards="3s 3c"),
    Word(
        "Rank",
        "",
        "The number or picture on a card, whatever its suit. All kings are one rank.",
        cards="Ks Kh Kc Kd",
    ),
    Word(
        "Suit",
        "",
        lambda r: (
            "Spades, hearts, diamonds or clubs. Suits matter only for "
            f"{listed(['the colour of a three', *['sequences'] * r.sequences])}."
        ),
    ),
    Word("Card values", "points, count", _values),
    Word(
        "Sequence",
        "run",
        lambda r: f"{state(r, 'sequences')} It grows at either end, and takes no wild cards.",
        lambda r: r.sequences,
        "A meld of cards in a row in one suit.",
        cards="6h 7h 8h",
    ),
    Word(
        "Samba",
        "sequence canasta",
        lambda r: (
            f"A sequence of {_SEVEN} cards. It counts as a canasta, and nothing is added to it. "
            f"{state(r, 'samba_bonus')}"
        ),
        lambda r: r.sequences,
        f"A canasta of {_SEVEN} cards in a row in one suit, and the game that is named after it.",
        cards="4h 5h 6h 7h 8h 9h 10h",
        more=lambda r: f"It is also the name of a game with three {packs_word(r)}.",
    ),
    Word(
        "Wild meld",
        "meld of wild cards",
        lambda r: f"A meld of nothing but jokers and twos. {state(r, 'wild_melds')}",
        lambda r: r.wild_melds != "never",
        "A meld of nothing but jokers and twos.",
        cards="Jk 2 2",
        more=lambda r: phrases.wilds_owed(r) if r.wild_meld_first else "",
    ),
    Word(
        "Wild canasta",
        "bolivia",
        lambda r: (
            f"A canasta of {_SEVEN} wild cards, to which nothing is added. "
            f"{state(r, 'wild_canasta_bonus')} "
            + phrases.unusual(r, "wild_canasta_all_jokers_bonus", "wild_canasta_no_joker_bonus")
        ),
        lambda r: r.wild_melds != "never",
        f"A canasta of {_SEVEN} wild cards. The game of Bolivia is named after it.",
        cards="Jk Jk 2 2 2 2 2",
    ),
    Word(
        "Closed canasta",
        "closed meld",
        lambda r: state(r, "closed_canastas"),
        lambda r: r.closed_canastas,
        f"A rule that stops every canasta at {_SEVEN} cards.",
    ),
    Word(
        "Dead card",
        "dead rank",
        lambda r: f"A card that can no longer be melded. {state(r, 'dead_ranks')}",
        lambda r: r.dead_ranks,
        "A card that nobody may meld, because there is a canasta of its rank already.",
    ),
    Word(
        "Rule of five",
        "",
        lambda r: state(r, "rule_of_five"),
        lambda r: r.rule_of_five,
        "After the opening, a wild card may join only a meld that has five naturals.",
    ),
    Word(
        "Special hand",
        "straight, pairs, wild pairs, garbage",
        lambda r: f"A whole hand in a set pattern. {state(r, 'special_hands')}",
        lambda r: r.special_hands,
        "A whole hand in a set pattern, shown instead of melded, which ends the deal.",
        more=lambda r: state(r, "special_hand_list"),
    ),
)

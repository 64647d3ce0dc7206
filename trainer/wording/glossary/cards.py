"""Words for cards and melds."""

from trainer.analysis.compare.relevance import wilds_reach
from trainer.engine.cards import VALUES, Rank
from trainer.engine.melds import CANASTA, FEWEST_NATURALS, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.wording import figures, phrases
from trainer.wording.cards import listed, number
from trainer.wording.glossary.model import Word
from trainer.wording.options import state

_SEVEN = number(CANASTA)


def _black_three(rules: Rules) -> str:
    if rules.black_threes_laid_out:
        return f"The three of spades or clubs. {state(rules, 'black_threes_laid_out')}"
    return (
        "The three of spades or clubs. Discard one, and the next player can't take the pile. "
        f"{state(rules, 'fewest_black_threes')}"
    )


def _values(rules: Rules) -> str:
    values = [f"{name}: {value}." for name, value in figures.card_values().rows]
    if rules.held_black_three_penalty != VALUES[Rank.BLACK_THREE]:
        values.append(state(rules, "held_black_three_penalty"))
    return " ".join(["What a card counts, in a meld or left in your hand.", *values])


def _wild_meld(rules: Rules) -> str:
    first = f" {phrases.wilds_owed(rules)}" if rules.wild_meld_first else ""
    return f"A meld of nothing but jokers and twos. {state(rules, 'wild_melds')}{first}"


def _special_hands(rules: Rules) -> str:
    hands = [f"{name} ({points})." for name, points in figures.special_hands(rules).rows]
    return " ".join([state(rules, "special_hands"), *hands])


WORDS = (
    Word(
        "Canasta",
        "basket",
        lambda r: (
            f"A meld that has reached {_SEVEN} cards. {phrases.adding_to_a_canasta(r)} The word is "
            "Spanish for basket: the game came from Uruguay by way of Argentina, and swept the "
            "United States from 1949."
        ),
    ),
    Word(
        "Natural canasta",
        "pure canasta, clean canasta, red canasta",
        lambda r: (
            "A canasta with no wild cards, squared up with a red card on top. "
            f"{state(r, 'natural_canasta_bonus')}"
            + ("" if r.aces_or_sevens_bonus is None else f" {state(r, 'aces_or_sevens_bonus')}")
        ),
        cards="K K K K K K K",
    ),
    Word(
        "Mixed canasta",
        "dirty canasta, black canasta",
        lambda r: (
            "A canasta of naturals and wild cards together, squared up with a black card on top. "
            f"{state(r, 'mixed_canasta_bonus')}"
        ),
        lambda r: wilds_reach(r, 1),
        "A canasta of naturals and wild cards together.",
        cards="9 9 9 9 9 9 2",
    ),
    Word(
        "Meld",
        "set, group, book",
        lambda r: (
            f"{number(SHORTEST_MELD).capitalize()} or more cards of one rank, laid face up on the "
            f"table, with at least {number(FEWEST_NATURALS)} naturals among them. "
            f"{phrases.wild_limit(r)} To meld is to lay such cards down, or to add to them."
        ),
        cards="8 8 8",
    ),
    Word(
        "Clean meld",
        "pure meld, natural meld",
        lambda r: (
            "A meld with no wild cards in it."
            + (f" {state(r, 'opening_needs_pure_meld')}" if r.opening_needs_pure_meld else "")
        ),
    ),
    Word("Natural", "natural card", "Any card from four up to ace: neither wild nor a three."),
    Word(
        "Natural pair",
        "pair",
        "Two naturals of the same rank in your hand. Where a rule asks for a pair, three or more "
        "will do as well, but one natural and a wild card will not.",
        cards="Q Q",
    ),
    Word(
        "Wild card",
        "wilds",
        lambda r: f"A joker or a two, which stands in for a natural. {phrases.wild_limit(r)}",
        cards="Jk 2",
    ),
    Word("Joker", "", f"The more valuable of the wild cards, worth {VALUES[Rank.JOKER]}."),
    Word("Two", "deuce", f"A wild card, whatever its suit, worth {VALUES[Rank.TWO]}."),
    Word(
        "Three",
        "trey",
        lambda r: f"Threes have rules of their own. {state(r, 'black_threes_laid_out')}",
    ),
    Word(
        "Red three",
        "red trey",
        lambda r: (
            "The three of hearts or diamonds. It is laid face up on the table and replaced, never "
            f"melded. {state(r, 'three_bonus')} {state(r, 'threes_count')}"
        ),
        cards="3h 3d",
    ),
    Word("Black three", "black trey", _black_three, cards="3s 3c"),
    Word("Rank", "", "The number or picture on a card, whatever its suit: all kings are one rank."),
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
            f"{state(r, 'samba_bonus')} It is also the name of a game with three packs."
        ),
        lambda r: r.sequences,
        f"A canasta of {_SEVEN} cards in a row in one suit, and the game that is named after it.",
        cards="4h 5h 6h 7h 8h 9h 10h",
    ),
    Word(
        "Wild meld",
        "meld of wild cards",
        _wild_meld,
        lambda r: r.wild_melds != "never",
        "A meld of nothing but jokers and twos.",
    ),
    Word(
        "Wild canasta",
        "bolivia",
        lambda r: (
            f"A canasta of {_SEVEN} wild cards, to which nothing is added. "
            f"{state(r, 'wild_canasta_bonus')}"
            + "".join(
                f" {state(r, option)}"
                for option in ("wild_canasta_all_jokers_bonus", "wild_canasta_no_joker_bonus")
                if getattr(r, option) is not None
            )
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
        lambda r: f"A card of a rank that is dead. {state(r, 'dead_ranks')}",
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
        _special_hands,
        lambda r: r.special_hands,
        "A whole hand in a set pattern, shown instead of melded, which ends the deal.",
    ),
)

"""The options for what a meld may hold."""

from trainer.analysis.compare.relevance import in_effect
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import RULE_OF_FIVE
from trainer.wording.cards import counted, number, sentence
from trainer.wording.options.model import ValueWording, Wording, yes_or_no

_SEVEN = number(CANASTA)
_BUT_AN_EIGHTH = ", except for an eighth card on going out"
_THREE_TO_SEVEN = f"{number(SHORTEST_MELD)} to {_SEVEN}"


def _cap(rules: Rules) -> str:
    cap = rules.max_wilds or 0
    most = f"at most {counted(cap, 'wild card')}" if cap else "no wild cards"
    lifted = rules.wilds_on_canasta == "any-number"
    return f"A meld of one rank may hold {most}{' until it is a canasta' if lifted else ''}."


def _any_share(rules: Rules) -> str:
    if in_effect(rules, "wild_share") == "any":
        return "Wild cards may outnumber the naturals in a meld."
    return "The limit on wild cards keeps them from outnumbering the naturals in a meld."


def _any_number(rules: Rules) -> str:
    if rules.wild_share == "any":
        return "A finished canasta may take any number of wild cards."
    return "A finished canasta may take as many wild cards as its naturals allow."


def _closed(rules: Rules) -> str:
    if rules.eighth_card_going_out:
        return f"A canasta is closed at {_SEVEN} cards, but may take an eighth as you go out."
    return f"A canasta is closed at {_SEVEN} cards, and nothing more is added to it."


def _wild_melds(rules: Rules) -> str:
    if rules.several_sets:
        return (
            f"{sentence(_THREE_TO_SEVEN)} wild cards on their own are a meld, and your side may "
            "start another once that one is a canasta."
        )
    return f"Each side may have one meld of {_THREE_TO_SEVEN} wild cards on their own."


MELDS = {
    "max_wilds": Wording(
        "Wild cards in a meld",
        "What is the most wild cards that a meld of one rank may hold?",
        _cap,
        {
            None: ValueWording(
                "No fixed limit", "There is no fixed limit to the wild cards in a meld."
            )
        },
    ),
    "wild_share": Wording(
        "Wild cards against naturals",
        "May the wild cards in a meld outnumber the naturals?",
        choices={
            "any": ValueWording("Yes, they may", _any_share),
            "no-more-than-naturals": ValueWording(
                "No, but they may be equal",
                "Wild cards may equal the naturals in a meld, but never outnumber them.",
            ),
            "fewer-than-naturals": ValueWording(
                "No, there must be more naturals",
                "The naturals in a meld must always outnumber its wild cards.",
            ),
            "half-the-naturals": ValueWording(
                "No, there must be twice as many naturals",
                "A meld must always have at least two naturals for each wild card.",
            ),
        },
    ),
    "wilds_on_canasta": Wording(
        "Wild cards on a canasta",
        "May a wild card be added to a finished canasta?",
        choices={
            "within-limit": ValueWording(
                "Yes, within the usual limit",
                "A finished canasta may take wild cards, within the same limit as any meld.",
            ),
            "any-number": ValueWording("Yes, even beyond the usual limit", _any_number),
            "never": ValueWording("No", "No wild card may be added to a finished canasta."),
        },
    ),
    "closed_canastas": yes_or_no(
        "Closed canastas",
        f"Is a canasta of one rank closed at {_SEVEN} cards?",
        _closed,
        lambda r: (
            f"A canasta of one rank may be made with more than {_SEVEN} cards."
            if r.dead_ranks
            else f"A canasta of one rank may grow past {_SEVEN} cards."
        ),
    ),
    "several_sets": yes_or_no(
        "Several melds of one rank",
        "Once your side has a canasta of a rank, may it start another meld of that rank?",
        "Once your side's meld of a rank is a canasta, it may start another of that rank, but it "
        "never has two unfinished.",
        "A side has one meld of each rank, and more cards of that rank can only join it.",
    ),
    "eighth_card_going_out": yes_or_no(
        "An eighth card",
        "May you put an eighth card on a canasta as you go out?",
        "In the lay-down that goes out, and only then, a canasta may take an eighth card.",
        "A finished canasta takes no eighth card, even as you go out.",
    ),
    "dead_ranks": yes_or_no(
        "Dead ranks",
        "Once any side has a canasta, is that rank dead for everyone?",
        lambda r: (
            "Once any side has a canasta of a rank, that rank is dead: nobody may start or add to "
            f"a meld of it{_BUT_AN_EIGHTH if r.eighth_card_going_out else ''}."
        ),
        "You may meld a rank even when your opponents have a canasta of it.",
    ),
    "pure_sevens": yes_or_no(
        "Sevens",
        "Must sevens be melded without wild cards?",
        "Sevens are never melded with wild cards.",
        "Sevens take wild cards like any other rank.",
    ),
    "pure_aces": yes_or_no(
        "Aces",
        "Must aces stay without wild cards, unless they were given one in the opening?",
        "Aces take wild cards only if they were given one in your side's opening.",
        "Aces take wild cards like any other rank.",
    ),
    "rule_of_five": yes_or_no(
        "The rule of five",
        f"After the opening, must a meld have {number(RULE_OF_FIVE)} naturals before it takes a "
        "wild card?",
        lambda r: (
            "After your side's opening, a wild card may join only a meld that has "
            f"{number(RULE_OF_FIVE)} naturals"
            f"{', or a wild meld' if r.wild_melds == 'allowed' else ''}."
        ),
        f"A meld need not wait for {number(RULE_OF_FIVE)} naturals before it takes a wild card.",
    ),
    "wild_melds": Wording(
        "Melds of wild cards",
        "May wild cards be melded on their own?",
        choices={
            "never": ValueWording("No", "Wild cards on their own are never a meld."),
            "opening-canasta": ValueWording(
                f"Only {_SEVEN} at once, to open",
                f"Wild cards are melded on their own only as a canasta of exactly {_SEVEN}, in "
                "your side's opening.",
            ),
            "allowed": ValueWording(
                f"Yes, {number(SHORTEST_MELD)} or more",
                _wild_melds,
            ),
        },
    ),
    "wild_meld_first": yes_or_no(
        "Finishing a wild meld",
        "Must a wild meld be finished before wild cards are used anywhere else?",
        "Once your side has a wild meld down, every wild card you lay must go on it until it is a "
        "canasta.",
        "You may use wild cards elsewhere while your wild meld is unfinished.",
    ),
    "sequences": yes_or_no(
        "Sequences",
        "May you meld a run of cards in one suit?",
        sentence(
            f"{_THREE_TO_SEVEN} naturals in a row in one suit, between the four and the ace, are a "
            f"sequence, and {_SEVEN} are a samba."
        ),
        "A run of cards in one suit is not a meld.",
    ),
    "black_threes_melded": yes_or_no(
        "Black threes as a meld",
        "May black threes be melded as you go out?",
        "Black threes may be melded, but only as you go out.",
        "Black threes are never melded, even as you go out.",
    ),
    "fewest_black_threes": Wording(
        "Melding black threes",
        "How many black threes does it take to meld them as you go out?",
        lambda r: (
            f"Black threes are melded only as you go out, at least "
            f"{number(r.fewest_black_threes)} together and with no wild cards."
        ),
    ),
}

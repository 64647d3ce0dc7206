"""Finds the game's words in a text."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from trainer.engine.rulebook import Rules
from trainer.wording.dialect import Dialect, dialect, is_the_games


@dataclass(frozen=True, slots=True)
class Mention:
    """`text[start:end]` is a form of the word that the glossary names `name`."""

    start: int
    end: int
    name: str


def mentions(text: str, rules: Rules) -> tuple[Mention, ...]:
    """In order, and never overlapping: "frozen pile" is one word and not two.

    The text may be in our words or in the table's.
    """
    return _mentions(text, dialect(rules))


def _after(*words: str) -> str:
    return "(?:" + "|".join(rf"(?<=\b{word} )" for word in words) + ")"


def _not_after(*words: str) -> str:
    return "".join(rf"(?<!\b{word} )" for word in words)


_GO = "(?:go|goes|going|gone|went)"
_OWNED = ("a", "your", "their", "his", "her", "each", "every", "this", "that", "one", "whose")
_SEVERAL = ("two", "three", "four", "five", "six", "seven", "eight")
_ONE_CARD = (
    r"(?![- ](?:cards?|\w+-|players?|points?|or (?:three|four|more)|of (?!spades|hearts|d|c)))"
)

# Where two begin at one place the first wins, so a phrase stands above the words in it.
_FORMS = {
    "May I go out?": r"may I go out\b\??",
    "Hand and Foot": "(?-i:Hand and Foot)",
    "Concealed hand": f"concealed hands?|{_GO} out concealed|concealed",
    "Going out": f"{_GO}[ -]out(?! of)",
    "Taking the pile": "(?:take|takes|taking|taken|took) (?:the|a|that|this) (?:whole )?{pile}",
    "Frozen pile": "frozen {pile}s?|(?:un)?(?:frozen|freezes?|freezing|froze)",
    "Blocked pile": "blocked {pile}s?|block(?:s|ing)? the {pile}|" + _after("is") + "blocked",
    "Empty pile": "empty (?:{pile}|tray)s?",
    "Stock": "(?:draw|stock) pile|stock",
    "Pack of cards": f"packs? of cards|{_after(*_SEVERAL)}packs|"
    "(?:{pack}|deck)s?(?: of cards)?(?! up)",
    "Pile": "(?:discard )?{pile}s?|tray",
    "Natural canasta": "(?:natural|clean|pure|red) {canasta}s?|(?:natural|clean) ones?",
    "Mixed canasta": "(?:mixed|dirty|black) {canasta}s?|(?:mixed|dirty) ones?",
    "Wild canasta": "wild {canasta}s?|{canasta}s? of wild cards|bolivias?",
    "Closed canasta": "closed {canasta}s?",
    "Canasta": _not_after("rule") + "{canasta}s?",
    "Clean meld": "(?:clean|pure|natural) melds?",
    "Wild meld": "wild melds?|melds? of wild cards",
    "Opening": "(?:initial|first) melds?|(?:un)?open(?:ings?|ers?|ed|s)|"
    + _not_after("an", "is", "stays", "still", "left")
    + "open(?! {pile})",
    "Meld": "(?:un)?meld(?:s|ed|ing)?",
    "Natural pair": "natural pairs?",
    "Natural": "natural(?: cards?|s)?(?! to )",
    "Like wilds": _not_after("are", "just", "look", "is") + "like wilds",
    "Wild card": "wild(?: cards?|s)?",
    "Joker": "jokers?",
    "Red three": "red (?:three|trey)s?",
    "Black three": "black (?:three|trey)s?",
    "Two": f"twos|deuces?|{_after('a')}two{_ONE_CARD}",
    "Three": f"threes|treys?|{_after('a')}three{_ONE_CARD}",
    "Dead card": "dead(?: cards?| ranks?)?",
    "Rank": "ranks?",
    "Suit": "suits?(?! (?:you|your|them|their|us|me|him|her)\\b)",
    "Card values": "card values?",
    "Samba": "sambas?",
    "Sequence": "sequences?",
    "Rule of five": "rule of five",
    "Special hand": "special hands?",
    "Upcard": "up-?cards?",
    "Top card": "top cards?",
    "Turn card": _after("the", "a") + "turn card",
    "Safe discard": "safe (?:discard|throw)s?",
    "Discard": "discard(?:s|ed|ing)?",
    "Draw": "draw(?:s|n|ing)?|drew",
    "Lay-down": "lay-downs?",
    "Minimum": "minimums?",
    "Vulnerable": "vulnerable",
    "Talon": "talons?",
    "Foot": _not_after("other") + "foot|feet",
    "Signal": "signal(?:s|l?ed|l?ing)?",
    "Forcing": "forcing(?! (?:you|them|the|a|an)\\b)",
    "Turn": _after(*_OWNED, "next", "last", "first", "same", "later", "of") + "turns?(?! up)",
    "Hand": _not_after("other") + "(?<!-)hands?(?! (?:it|them|over|you)\\b|-)",
    "Deal": _not_after("great", "good") + "deal(?:s|t|ing|ers?)?(?! with)",
    "Game": "games?",
    "Side": _not_after("either", "safe") + "(?<!side by )sides?(?! by side| paths?)",
    "Cut": "cut(?:s|ting)?(?! (?:off|short|down|your))",
    "Bonus": "bonus(?:es)?",
    "Irregularity": "irregularit(?:y|ies)|misdeals?|exposed cards?",
    "Settlement": "settlement|settling up",
    "Rulebook": "rulebooks?",
    "House rule": "house rules?",
    "Ruling": "rulings?",
}
NAMES = tuple(_FORMS)
# Their first words have other uses, which the dialects know how to tell.
_DOUBTFUL = re.compile("piles?|natural ones?|mixed ones?", re.IGNORECASE)


@cache
def _pattern(words: Dialect) -> re.Pattern[str]:
    blanks = {
        "pile": f"(?:pile|{words.pile})",
        "pack": words.pack,
        "canasta": f"(?:canasta|{words.canasta})",
    }
    forms = "|".join(f"({form.format(**blanks)})" for form in _FORMS.values())
    return re.compile(rf"\b(?=\w)(?:{forms})(?!\w)", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _mentions(text: str, words: Dialect) -> tuple[Mention, ...]:
    return tuple(
        Mention(*found.span(), NAMES[(found.lastindex or 1) - 1])
        for found in _pattern(words).finditer(text)
        if not _DOUBTFUL.fullmatch(found[0]) or is_the_games(text, found.start())
    )

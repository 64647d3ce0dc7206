"""The words of the game, each defined as it is at one table."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from trainer.engine.cards import Cards
from trainer.engine.rulebook import Rules
from trainer.notation.cards import read_cards
from trainer.wording.dialect import DIALECTS, Dialect, dialect, in_dialect, in_table_words
from trainer.wording.glossary import cards, game, play
from trainer.wording.glossary.forms import Mention as Mention
from trainer.wording.glossary.forms import mentions as mentions
from trainer.wording.glossary.model import Word
from trainer.wording.options.model import Says
from trainer.wording.special_hands import names_of_special_hands

LONGEST_SEARCH = 80
_CLOSE_SPELLING = 0.75
# Whoever has played any card game knows these, so a lesson doesn't stop to explain them.
EVERYDAY = frozenset(
    {"Bonus", "Card values", "Deal", "Game", "Hand", "House rule", "Joker", "Rulebook", "Side"}
    | {"Suit", "Three", "Top card", "Turn", "Two", "Hand and Foot", "Signal"}
)


@dataclass(frozen=True, slots=True)
class Term:
    # The same at every table.
    name: str
    also: tuple[str, ...]
    meaning: str
    # False for a word that belongs to other tables' rules.
    played: bool
    cards: Cards
    # What this table calls it.
    heading: str = ""
    more: str = ""


@lru_cache(maxsize=32)
def glossary(rules: Rules) -> tuple[Term, ...]:
    """In the table's words, and in the alphabetical order of its headings."""
    terms = (_term(word, rules) for word in (*cards.WORDS, *play.WORDS, *game.WORDS))
    return tuple(sorted(terms, key=lambda term: term.heading))


def search(rules: Rules, typed: str) -> tuple[Term, ...]:
    """Headings, then synonyms, then meanings. With no match at all, the nearest spellings."""
    terms, wanted = glossary(rules), _plain(typed[:LONGEST_SEARCH])
    if not wanted:
        return terms
    names = {term: [_plain(name) for name in (term.heading, *term.also)] for term in terms}
    exact = {term: [name.removesuffix(" of card") for name in names[term]] for term in terms}
    found = [
        *(term for term in terms if wanted == exact[term][0]),
        *(term for term in terms if wanted in (*exact[term], *names[term])),
        *(term for term in terms if any(f" {wanted}" in f" {name}" for name in names[term])),
        *(term for term in terms if f" {wanted}" in f" {_plain(f'{term.meaning} {term.more}')}"),
    ]
    if not found:
        spellings = {term: [*names[term], *" ".join(names[term]).split()] for term in terms}
        found = [t for t in terms if get_close_matches(wanted, spellings[t], 1, _CLOSE_SPELLING)]
    return tuple(dict.fromkeys(found))


def _term(word: Word, rules: Rules) -> Term:
    played = word.played is None or bool(word.played(rules))
    means = word.means if played else f"{word.elsewhere} It is not part of your table's game."
    heading = _heading(word.name, dialect(rules))
    headings = (_heading(word.name, other).lower() for other in DIALECTS.values())
    others = dict.fromkeys((*headings, *filter(None, word.also.split(", "))))
    return Term(
        word.name,
        tuple(other for other in others if other != heading.lower()),
        _said(means, rules),
        played,
        read_cards(word.cards),
        heading,
        _said(word.more, rules) if played else "",
    )


def _said(says: Says, rules: Rules) -> str:
    text = says if isinstance(says, str) else says(rules)
    return in_table_words(text, rules, names_of_special_hands(rules)).strip()


def _heading(name: str, words: Dialect) -> str:
    return (
        f"{words.pack.capitalize()} of cards"
        if name == "Pack of cards"
        else in_dialect(name, words)
    )


def _plain(text: str) -> str:
    """Without case, punctuation or plurals."""
    return " ".join(word.removesuffix("s") or word for word in re.findall(r"\w+", text.casefold()))

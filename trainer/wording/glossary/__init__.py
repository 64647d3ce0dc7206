"""The words of the game, each defined as it is at one table."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from trainer.engine.cards import Cards
from trainer.engine.rulebook import Rules
from trainer.notation.cards import read_cards
from trainer.wording.glossary import cards, play
from trainer.wording.glossary.finding import Mention as Mention
from trainer.wording.glossary.finding import mentions as mentions
from trainer.wording.glossary.model import Word

LONGEST_SEARCH = 80
_CLOSE_SPELLING = 0.75


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    also: tuple[str, ...]
    meaning: str
    # False for a word that belongs to other tables' rules.
    played: bool
    cards: Cards


def glossary(rules: Rules) -> tuple[Term, ...]:
    """In alphabetical order."""
    words = sorted((*cards.WORDS, *play.WORDS), key=lambda word: word.name)
    return tuple(_term(word, rules) for word in words)


def search(rules: Rules, typed: str) -> tuple[Term, ...]:
    """Names and synonyms first, then meanings. With no match at all, the nearest spellings."""
    terms, wanted = glossary(rules), _plain(typed[:LONGEST_SEARCH])
    if not wanted:
        return terms
    names = {term: [_plain(name) for name in (term.name, *term.also)] for term in terms}
    found = [
        *(term for term in terms if wanted in names[term]),
        *(term for term in terms if any(f" {wanted}" in f" {name}" for name in names[term])),
        *(term for term in terms if f" {wanted}" in f" {_plain(term.meaning)}"),
    ]
    if not found:
        spellings = {term: [*names[term], *" ".join(names[term]).split()] for term in terms}
        found = [t for t in terms if get_close_matches(wanted, spellings[t], 1, _CLOSE_SPELLING)]
    return tuple(dict.fromkeys(found))


def _term(word: Word, rules: Rules) -> Term:
    played = word.played is None or bool(word.played(rules))
    means = word.means if played else f"{word.elsewhere} It is not part of your table's game."
    return Term(
        word.name,
        tuple(filter(None, word.also.split(", "))),
        means if isinstance(means, str) else means(rules),
        played,
        read_cards(word.cards),
    )


def _plain(text: str) -> str:
    """Without case, punctuation or plurals."""
    return " ".join(word.removesuffix("s") or word for word in re.findall(r"\w+", text.casefold()))

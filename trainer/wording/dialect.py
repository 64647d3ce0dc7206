"""Each table's own words. Authors write "pile", and an American learner reads "pack"."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from trainer.engine.rulebook import Rules, Words
from trainer.wording.cards import sentence


@dataclass(frozen=True, slots=True)
class Dialect:
    """What a table says for each of our words. All begin with a consonant, so "a" stays right."""

    pile: str = "pile"
    # 52 cards and their jokers.
    pack: str = "pack"
    # Of a canasta or a meld, never of a card.
    natural: str = "natural"
    mixed: str = "mixed"
    # A finished meld, never the game.
    canasta: str = "canasta"


DIALECTS: dict[Words, Dialect] = {
    "british": Dialect(),
    "american": Dialect(pile="pack", pack="deck", natural="clean", mixed="dirty"),
    "hand-and-foot": Dialect(pack="deck", natural="clean", mixed="dirty", canasta="book"),
}


def dialect(rules: Rules) -> Dialect:
    return DIALECTS[rules.book.words]


def packs_word(rules: Rules) -> str:
    return f"{dialect(rules).pack}s"


def worded_as(rules: Rules, reader: Rules) -> Rules:
    """Another table's rules, to be stated in the reader's words."""
    return rules.model_copy(update={"book": replace(rules.book, words=reader.book.words)})


def in_table_words(text: str, rules: Rules, names: Iterable[str] = ()) -> str:
    """May be applied twice, and to a club's own text.

    "Pack" is left as it is, since only its author knows which thing it means. So are ids, links,
    everyday uses, a word in quotation marks, and a sentence that compares two tables' words.
    A name is known by its capital within a sentence, and anywhere if it is among `names`.
    """
    words = dialect(rules)
    if words == Dialect():
        return text
    return in_dialect(text, words, tuple(name for name in names if name and name in text))


@lru_cache(maxsize=4096)
def in_dialect(text: str, words: Dialect, names: tuple[str, ...] = ()) -> str:
    kept = [range(*at.span()) for name in names for at in re.finditer(re.escape(name), text)]

    def said(found: re.Match[str]) -> str:
        ours = found["word"].lower()
        theirs: str = getattr(words, ours)
        spot = _Spot.of(found)
        named = any(found.start() in span and found.end() - 1 in span for span in kept)
        if named or theirs == ours or _left_alone(found[0], spot, theirs) or not _MEANT[ours](spot):
            return found[0]
        if found["canasta"]:
            theirs = f"{theirs} {_like(found['canasta'], words.canasta)}"
        return _like(found[0], theirs) + found["plural"]

    return _OURS.sub(said, text)


def is_the_games(text: str, start: int) -> bool:
    """Whether the "pile", "natural" or "mixed" at `start` is said of the discards or of a meld."""
    found = _OURS.match(text, start)
    return found is not None and _MEANT[found["word"].lower()](_Spot.of(found))


# Not as part of an id, a link or a longer word.
_OURS = re.compile(
    r"(?<![\w/=#@&?{-])(?<!\w[.:])(?:discard (?=pile))?(?P<word>pile|natural|mixed|canasta)"
    r"(?:(?<!pile) (?P<canasta>canasta))?(?P<plural>s?)(?![\w/=@}-]|\.\w)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_REACH = 200


@dataclass(frozen=True, slots=True)
class _Spot:
    """A word, with the rest of its sentence on either side."""

    before: str
    word: str
    after: str
    capital: bool

    @classmethod
    def of(cls, found: re.Match[str]) -> "_Spot":
        text, (start, end) = found.string, found.span()
        before = _SENTENCE_END.split(text[max(0, start - _REACH) : start])[-1]
        after = _SENTENCE_END.split(text[end : end + _REACH])[0]
        return cls(before, found[0].lower(), after, found[0][0].isupper())

    def follows(self, pattern: str) -> bool:
        return bool(re.search(rf"(?<!\w)(?:{pattern})$", self.before, re.IGNORECASE))

    def precedes(self, pattern: str) -> bool:
        return bool(re.match(rf"(?:{pattern})(?!\w)", self.after, re.IGNORECASE))

    def near(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", f"{self.before} {self.after}", re.IGNORECASE))


_NAMING = r"call(?:s|ed)?|words?|names?|means?|says?|known as"
# Between two words for one thing, as in "the pile, or pack".
_LINK = r"(?:, |(?:,? or| is) (?:the )?| \()"


def _left_alone(written: str, spot: _Spot, theirs: str) -> bool:
    quoted = spot.follows("[\"“‘'](?:the |a )?") and spot.precedes("[,.]?[\"”’']")
    a_name = (
        written.istitle()
        and " " not in written
        and spot.follows(r"\w+,? ")
        and not spot.follows("(?:the|a|frozen|blocked|empty) ")
    )
    listed = spot.follows(theirs + _LINK) or spot.precedes(rf"(?:, \w+)?{_LINK}{theirs}")
    return quoted or a_name or listed or (spot.near(f"{theirs}s?") and spot.near(_NAMING))


_BEFORE_A_NOUN = "the|a|that|this|any|every|whole|frozen|blocked|big|large|small|good|fat|thick"
_COUNT = r"\d+|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|eleven|twelve|twenty|thirty"


def _is_the_pile(spot: _Spot) -> bool:
    verb = spot.follows("(?:they|you|we|will|can|may|not|never|don['’]t) ") or (
        spot.precedes(" up") and not spot.follows(f"(?:{_BEFORE_A_NOUN}) ")
    )
    a_heap = spot.precedes(" of") and not (
        spot.precedes(f" of (?:just |only |about |over )?(?:{_COUNT}|this|that|any|discards)")
    )
    return not (verb or a_heap or spot.follows("(?:draw|stock|foot) "))


_ENDS_A_CLAUSE = r"\s*(?:$|[,.:;!?)])| (?:already|now|if|so|and|or|but|in the opening)"
_CANASTAS = "canastas?|books?"
_OF_A_MELD = f"{_CANASTAS}|melds?|aces|wild cards?"
_MIXED = "mixed|dirty"
_RANKS = "aces|kings|queens|jacks|tens|nines|eights|sixes|fives|fours"


def _is_mixed(spot: _Spot) -> bool:
    if "canasta" in spot.word or spot.precedes(f" (?:melds?|books?|ones?|{_RANKS})"):
        return True
    if spot.follows(r"(?:cards|colours|suits|ranks|they) (?:are|were|get) (?:never |not )?"):
        return spot.precedes(" already")
    about_a_meld = spot.near(_OF_A_MELD) or spot.follows("(?:it is|it['’]s|is it) (?:now )?|^")
    return spot.precedes(_ENDS_A_CLAUSE) and (about_a_meld or spot.near("natural|clean|one"))


def _is_natural(spot: _Spot) -> bool:
    if spot.word == "naturals":
        return False
    if "canasta" in spot.word or spot.precedes(
        " melds?| books?|,? (?:or|and) (?:one )?(?:mixed|dirty)"
    ):
        return True
    if spot.precedes(" aces| sevens") or (spot.precedes(f" (?:{_RANKS})") and spot.near(_MIXED)):
        return not spot.follows(f"(?:{_COUNT}|more|many) ")
    if spot.precedes(" ones?"):
        of_cards = re.search(r"\b(?:cards?|wilds?)\b(?!.*canasta)", spot.before, re.IGNORECASE)
        return spot.near(_MIXED) or not of_cards
    described = spot.follows("(?:is|be|stays?|still|it|them|both|canastas?|canastas are) ")
    return described and spot.precedes(_ENDS_A_CLAUSE) and spot.near(f"{_CANASTAS}|aces|{_MIXED}")


def _is_a_meld(spot: _Spot) -> bool:
    """The game's name is singular, and has a capital or a verb to show it."""
    if spot.word.endswith("s"):
        return True
    if not spot.capital:
        return not spot.follows("(?:play(?:s|ed|ing)?|learn(?:ing)?|(?:game|rules|deal) of|in) ")
    a_label = not re.search(r"\w", spot.before)
    return a_label and (not spot.after or spot.precedes(" of| bonus(?:es)?|!|:"))


_MEANT: dict[str, Callable[[_Spot], bool]] = {
    "pile": _is_the_pile,
    "natural": _is_natural,
    "mixed": _is_mixed,
    "canasta": _is_a_meld,
}


def _like(written: str, word: str) -> str:
    if written.isupper():
        return word.upper()
    return sentence(word) if written[0].isupper() else word

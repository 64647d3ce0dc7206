"""Cards that have one reading in the manual, where the typist may well have meant another."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from trainer.engine.cards import HEIGHT, NATURAL_RANKS, Card, Cards, Rank, copies
from trainer.files.problems import InputError, quoted
from trainer.notation.card_phrases import Phrase, TypingStyle
from trainer.notation.card_words import (
    CARD,
    COUNT_WORDS,
    LITTLE_JOKER,
    ON_WORDS,
    PLURAL_WORDS,
    RANK_WORDS,
    is_symbols,
    plural_symbol,
    tokens_of,
)
from trainer.notation.cards import BREAKS, LONGEST_CARD_TEXT, read_cards, split_at, write_cards
from trainer.wording.cards import counted, listed, number, rank_name, spoken

_USUAL_PACKS = 2
_FIGURES = tuple("23456789")
_DASH = r"(?:[-‐‑‒–—―−]|\.{2,3}|…)"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_TIMES = _pattern(r"(?<![\w×✕])(\d\d?) *[x×✕] *(\d\d?)(?![\w'’♠♤♥♡❤♦♢♣♧]| +of\b)")
_STAR = _pattern(rf"(?<![\w*])(?:([2-9]) ?\* ?({CARD})|({CARD})(?: \* ?|\* )([2-9]))(?![\w*])")
_RANGE = _pattern(rf"(?<![^\s,;+(\[])({CARD}) ?{_DASH} ?({CARD}(?: of \w+)?)(?![^\s,;+)\]])")
_PAIRS = _pattern(r"(?<!\w)([2-4]) +pair +of +([\w'’]+)")
_SLIPS = {"jok": "a joker", **dict.fromkeys(("jak", "jac", "jck"), "a jack")}


@lru_cache(maxsize=1024)
def card_warnings(text: str) -> tuple[str, ...]:
    """A sentence for each such form in the text, naming both readings."""
    found: list[str] = []
    if len(text) <= LONGEST_CARD_TEXT:
        text = text.replace("\ufe0f", "").replace("\ufe0e", "").strip()
        for check in _CHECKS:
            # What can't be read at all is refused, with its own message.
            with suppress(InputError):
                found += check(text)
    return tuple(dict.fromkeys(found))


def ambiguity(typed: str, read: str, other: str, write: str) -> str:
    return f'{quoted(typed)} was read as {read}. If you meant {other}, write "{write}".'


def _each(cards: Cards) -> str:
    return listed([spoken([card], suits=True) for card in cards])


def _or_several(typed: str, count: int, card: Card, read: str = "") -> str:
    several = counted(count, rank_name(card.rank))
    return ambiguity(typed, read or _each(read_cards(typed)), several, write_cards([card] * count))


def _one_card(word: str) -> Card | None:
    with suppress(InputError):
        if len(cards := read_cards(word)) == 1:
            return cards[0]
    return None


def _phrases(tokens: list[str]) -> list[list[str]]:
    return split_at(tokens, BREAKS | ON_WORDS)


def _times(text: str) -> Iterator[str]:
    """7x4 is four sevens, and could be seven fours."""
    for match in _TIMES.finditer(text):
        count, card = int(match[1]), _one_card(match[2])
        if card and match[1] != match[2] and 0 < count <= copies(card.rank, _USUAL_PACKS):
            with suppress(InputError):
                yield _or_several(match[0], count, card, spoken(read_cards(match[0])))


def _signs(text: str) -> Iterator[str]:
    """3*K and "2 pair of kings" are cards in a row."""
    words = text.lower().replace(",", " ").split()
    for match in _STAR.finditer(text):
        figure, name = match[1] or match[4], match[2] or match[3]
        # In "K K * 5 5" the star is plainly a joker among other cards.
        in_a_row = " " in match[0] and max(words.count(figure), words.count(name.lower())) > 1
        plainly_wild = " " in match[0] and figure == "2"
        if (card := _one_card(name)) and not in_a_row and not plainly_wild:
            yield _or_several(match[0], int(figure), card)
    for match in _PAIRS.finditer(text):
        cards = read_cards(match[0])
        yield _or_several(match[0], 2 * int(match[1]), cards[-1], spoken(cards))


def _brackets(text: str) -> Iterator[str]:
    """K(3) is three kings, but in K (3) the figure is a card."""
    tokens = tokens_of(text)
    for at in range(len(tokens) - 2):
        opening, figure, closing = tokens[at : at + 3]
        if opening + closing in ("()", "[]") and figure in _FIGURES:
            before = tokens[0] not in "(["
            name = "".join(tokens[at - 1 : at] if before else tokens[at + 3 : at + 4])
            if name and len(ranks := set(read_cards(name))) == 1:
                typed = f"{name} ({figure})" if before else f"({figure}) {name}"
                yield _or_several(typed, int(figure), ranks.pop())


def _ranges(text: str) -> Iterator[str]:
    """A dash parts two cards, and could stand for those between them."""
    for match in _RANGE.finditer(text):
        ends = read_cards(f"{match[1]} {match[2]}") if _one_card(match[1]) else ()
        if len(ends) != 2 or not all(card.is_natural for card in ends):
            continue
        suits = {card.suit for card in ends} - {""}
        low, high = sorted(HEIGHT[card.rank] for card in ends)
        among_spaced_cards = len(re.findall(_DASH, text)) == 1 and match[0] != text
        if high - low > 1 and (len(suits) == 1 or (not suits and among_spaced_cards)):
            cards = [Card(rank, "".join(suits)) for rank in NATURAL_RANKS[::-1][low : high + 1]]
            read = f"two cards, {_each(ends)}"
            yield ambiguity(match[0], read, f"a run of {number(len(cards))}", write_cards(cards))


def _jokers(text: str) -> Iterator[str]:
    if little := re.search(LITTLE_JOKER, text, re.IGNORECASE):
        yield ambiguity(little[0], "twos" if little[1] else "a two", "a real joker", "Jk")
    for word in re.findall(r"\w+", text):
        if word in ("jok", "JOK"):
            yield ambiguity(word, "a joker", "a joker and a king", "Jk K")
        elif word.lower() in _SLIPS and word != "Jok":
            meant = _SLIPS[word.lower()]
            yield ambiguity(word, _each(read_cards(word)), meant, meant.removeprefix("a "))
        elif re.search("jok|JOK", word) and "joker" not in word.lower() and is_symbols(word):
            yield ambiguity(word, spoken(read_cards(word)), '"jok" for a joker alone', "Jk")


def _plurals(text: str) -> Iterator[str]:
    """After a figure the "s" of "3 Ks" is for spades, and so is that of "Ks x 3"."""
    tokens = tokens_of(text)
    style, phrases = TypingStyle(tokens), _phrases(tokens)
    found = [
        (phrase, figure, word, card)
        for phrase in phrases
        for before, (figure, word) in zip(["", *phrase], pairwise(phrase), strict=False)
        if figure in _FIGURES and before.lower() != "x" and (card := _spade_or_plural(word))
        if int(figure) <= copies(card.rank, _USUAL_PACKS)
    ]
    only_these = not style.suits and len(found) == sum(map(bool, map(_spade_or_plural, tokens)))
    for phrase, figure, word, card in found:
        apart = len(phrase) == 2 and (len(phrases) > 1 or figure != "2")
        if only_these or apart or style.counts or len(found) > 1:
            yield _or_several(f"{figure} {word}", int(figure), card)
    for first, sign, last in zip(tokens, tokens[1:], tokens[2:], strict=False):
        figure, word = (first, last) if first in _FIGURES else (last, first)
        if sign.lower() == "x" and figure in _FIGURES and (card := _spade_or_plural(word)):
            count = int(figure)
            spades = style.suits or word == first
            if spades and (not style.suits or count > _USUAL_PACKS):
                read = spoken([Card(card.rank, "s")] * count, suits=True)
                several = f"{counted(count, rank_name(card.rank))} of any suit"
                yield ambiguity(f"{first} x {last}", read, several, write_cards([card] * count))


def _spade_or_plural(word: str) -> Card | None:
    card = plural_symbol(word)
    return card if card and "'" not in word and card.rank is not Rank.JOKER else None


def _letters(text: str) -> Iterator[str]:
    """In "3K 2Q", "3 K, 2 Q" and "K-3, Q-2" each figure is a card."""
    tokens = tokens_of(text)
    joined = [t for t in tokens if len(t) > 1 and is_symbols(t) and len(read_cards(t)) > 1]
    pairs = [(t, *t) for t in joined if len(t) == 2 and _is_figure_and_letter(*t)]
    # Beside KKK, K2 is a king and a two as well.
    pairs = pairs if len(pairs) == len(joined) else []
    spaced = []
    for phrase in _phrases(tokens):
        twos = list(zip(phrase[::2], phrase[1::2], strict=False))
        whole = len(phrase) == 2 or phrase[0] == "3"
        if whole and all(_is_figure_and_letter(*two) for two in twos):
            spaced += [(" ".join(two), *two) for two in twos]
    # A black three is seldom written as a bare 3.
    if "3" in tokens and (len(spaced) > 1 or len(_phrases(tokens)) > 1):
        pairs += spaced
    for typed, *two in pairs:
        figure, letter = sorted(two)
        yield _or_several(typed, int(figure), read_cards(letter)[0])


def _is_figure_and_letter(first: str, second: str) -> bool:
    figure, letter = sorted((first, second))
    return figure in _FIGURES[:-1] and letter.upper() in ("A", "K", "Q", "J")


def _singulars(text: str) -> Iterator[str]:
    """In "3 king" and "three king" the number is a card."""
    tokens = tokens_of(text)
    counts = TypingStyle(tokens).counts
    for phrase in _phrases(tokens):
        for a, b in pairwise(phrase):
            count = int(a) if a in _FIGURES else COUNT_WORDS.get(a.lower(), 0)
            rank = RANK_WORDS.get(b.lower())
            # Among other cards, "2 joker" and "eight seven" are just what they seem.
            usual = rank is Rank.JOKER or not a.isdigit()
            alone = len(phrase) == 2 and (counts or rank is not Rank.JOKER)
            # The second word may itself be a count, as in "9 three kings".
            is_a_count = b.lower() in COUNT_WORDS and phrase[-1] != b
            if rank and 2 <= count <= 8 and (alone or not usual) and not is_a_count:
                yield _or_several(f"{a} {b}", count, Card(rank))


def _articles(text: str) -> Iterator[str]:
    """A small "a" among capitals or words, which was taken for an ace."""
    tokens = tokens_of(text)
    style = TypingStyle(tokens)
    if "a" not in tokens or style.small_cards or not (style.capital_cards or style.wordy):
        return
    for phrase in _phrases(tokens):
        cards = Phrase(phrase, style).cards() if "a" in phrase else ()
        for at, (word, following) in enumerate(pairwise(phrase)):
            if word == "a" and phrase[at - 1 : at] != ["a"] != [following]:
                counts = "".join(phrase[at + 2 : at + 3]).lower() in PLURAL_WORDS
                card = None if counts else _one_card(following)
                if card and Phrase(phrase[:at] + phrase[at + 1 :], style).cards() != cards:
                    read = _each((Card(Rank.ACE), card))
                    yield ambiguity(f"a {following}", read, f"just {spoken([card])}", str(card))


_CHECKS = (_times, _signs, _brackets, _ranges, _jokers, _plurals, _letters, _singulars, _articles)

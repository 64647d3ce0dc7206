"""Cards from a phrase: the tokens between two breaks, such as "two red threes K K"."""

from trainer.engine.cards import Card, Cards, Rank
from trainer.files.problems import InputError, quoted
from trainer.notation.card_words import (
    COLOURS,
    COUNT_WORDS,
    PLURAL_WORDS,
    RANK_WORDS,
    SUIT_SIGNS,
    SUIT_WORDS,
    is_symbols,
    plural_symbol,
    suited,
    symbols,
)

# In one list of cards, or one list of groups. Three packs hold 162.
MOST_CARDS = 200


def within_limit(count: int) -> None:
    if count > MOST_CARDS:
        raise InputError(f"That is more than {MOST_CARDS} cards, which no game of Canasta has.")


def _is_count(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _count(word: str) -> int:
    count = int(word) if len(word) < 10 else MOST_CARDS + 1
    within_limit(count)
    return count


def _has_suit(token: str) -> bool:
    word = token.lower()
    return word in SUIT_WORDS or (
        is_symbols(word) and any(c in SUIT_SIGNS or c in "shdc" for c in word)
    )


class TypingStyle:
    """How a whole text is typed, which is what tells the ace from the "a" of "a joker"."""

    def __init__(self, tokens: list[str]) -> None:
        letters = [t for t in tokens if t.lower() != "a" and is_symbols(t) and t[0] in "AKQJTakqjt"]
        letters = [t for t in letters if t.lower() != "joker"]
        self.capital_cards = "A" in tokens or any(t[0].isupper() for t in letters)
        self.small_cards = any(t[0].islower() for t in letters)
        self.all_capitals = "".join(tokens).isupper()
        self.wordy = any(t.lower() in PLURAL_WORDS or t.lower() in ("and", "with") for t in tokens)
        self.counts = any(t.lower() in PLURAL_WORDS for t in tokens)
        # Whether a suit is given anywhere, leaving aside the "s" that may be a plural's.
        self.suits = any(_has_suit(t) for t in tokens if not plural_symbol(t))


class Phrase:
    """`naming` is for the words after "on", where "the queens" names a meld and needs no count."""

    def __init__(self, tokens: list[str], style: TypingStyle, naming: bool = False) -> None:
        self._tokens = [t for t in tokens if not (naming and t.lower() in ("the", "our", "my"))]
        self._words = [token.lower() for token in self._tokens]
        self._style = style
        self._naming = naming
        self._at = 0

    def cards(self) -> Cards:
        cards: list[Card] = []
        while self._at < len(self._words):
            count = self._count_before()
            item = self._item(counted=count is not None)
            if count is None and self._peek() == "x" and _is_count(self._peek(1)):
                count = self._count_after(item)
            cards += item * (1 if count is None else count)
            within_limit(len(cards))
        return tuple(cards)

    def _peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _typed(self, length: int) -> str:
        return quoted(" ".join(self._tokens[self._at : self._at + length]))

    def _count_after(self, item: Cards) -> int:
        if len(item) > 1:
            raise InputError("Put a space before the card that is repeated, as in Q Q Kx3.")
        self._at += 2
        return _count(self._peek(-1))

    def _count_before(self) -> int | None:
        word, following = self._peek(), self._peek(1)
        if not following:
            return None
        if _is_count(word) and following == "x" and self._peek(2) and not _is_count(self._peek(2)):
            self._at += 2
            return _count(word)
        if _is_count(word) and self._plural_follows(spelt_out=True):
            count = _count(word)
        elif word in COUNT_WORDS and self._word_is_count():
            count = COUNT_WORDS[word]
        elif word == "an" or (word == "a" and self._is_article()) or self._is_figure_one():
            count = 1
        else:
            return None
        self._at += 1
        return count

    def _is_figure_one(self) -> bool:
        """As in "3 kings, 1 joker"."""
        spelt_out = self._peek(1) in RANK_WORDS or self._peek(1) in COLOURS
        return self._peek() == "1" and spelt_out and self._style.counts

    def _plural_follows(self, spelt_out: bool) -> bool:
        """After a figure, "10s" is the ten of spades; after a word such as "three" it is tens."""
        coloured = self._peek(1) in COLOURS
        word = self._peek(1 + coloured)
        if word in PLURAL_WORDS:
            return True
        plainly_plural = "'" in word or (coloured and word == "3s")
        return plural_symbol(word) is not None and (plainly_plural or not spelt_out)

    def _word_is_count(self) -> bool:
        word, following = self._peek(), self._peek(1)
        if word not in RANK_WORDS or self._plural_follows(spelt_out=False):
            return True
        if following in RANK_WORDS or not is_symbols(following) or self._peek(2) in PLURAL_WORDS:
            return False
        if following == "a" and self._peek(2) in (*RANK_WORDS, *COLOURS):
            return False
        if len(self._words) == 2 and len(symbols(self._tokens[1])) == 1:
            return True
        raise InputError(
            f"{self._typed(2)} could be {word} of that card, or a {word} and then that card. "
            "Write each card out, or put a comma between them."
        )

    def _is_article(self) -> bool:
        typed, style, following = self._tokens[self._at], self._style, self._peek(1)
        before = self._tokens[self._at - 1] if self._at else ""
        if following in COLOURS:
            spelt_out = self._peek(2) not in PLURAL_WORDS
        else:
            is_a_count = following in COUNT_WORDS and (
                self._peek(2) in PLURAL_WORDS or plural_symbol(self._peek(2)) is not None
            )
            spelt_out = (following in RANK_WORDS and not is_a_count) or self._peek(2) == "of"
        if not spelt_out:
            # "two kings and a 5", but not "a 5" alone, which is two cards.
            in_a_sentence = style.wordy and (typed == "a" or style.all_capitals)
            alone = len(self._words) == 2 and is_symbols(following) and following != "a"
            return alone and in_a_sentence and len(symbols(self._tokens[1])) == 1
        if before == typed:
            return False
        if typed == "a" and (style.capital_cards or not style.small_cards):
            return True
        beside = before or self._peek(2)
        if not beside or not is_symbols(beside) or beside.lower() == "joker":
            return True
        if not before and (following in COLOURS or self._peek(3) in PLURAL_WORDS):
            return True
        if typed == "A" and before and not style.all_capitals:
            return False
        raise InputError(
            f"{self._typed(2)} could be one card, or an ace and another card. "
            'For an ace, put a comma after it; otherwise leave out the "a".'
        )

    def _item(self, counted: bool) -> Cards:
        colour = COLOURS.get(self._peek())
        self._at += colour is not None
        cards = self._ranks(counted) if self._peek() else ()
        self._at += 1
        of = self._peek() == "of"
        if len(cards) == 1 and not cards[0].suit and self._peek(of) in SUIT_WORDS:
            cards = (suited(cards[0].rank, SUIT_WORDS[self._peek(of)]),)
            self._at += 1 + of
        if colour is None:
            return cards
        if len(cards) != 1 or not cards[0].is_three:
            raise InputError('Only threes go by colour: write "red three" or "black three".')
        if cards[0].suit and cards[0].rank is not colour:
            raise InputError("A red three is a heart or a diamond; a black one, a spade or a club.")
        return (Card(colour, cards[0].suit),)

    def _ranks(self, counted: bool) -> Cards:
        word = self._peek()
        if word in RANK_WORDS:
            return (Card(RANK_WORDS[word]),)
        before = self._peek(-1)
        single = counted and (before in ("a", "an", "one") or (before == "x" and self._style.suits))
        plural = Card(PLURAL_WORDS[word]) if word in PLURAL_WORDS else None
        if not plural and ("'" in word or (counted and not single)):
            plural = plural_symbol(word)
        if plural is None:
            return symbols(self._tokens[self._at])
        if not (counted or self._naming or self._peek(1) == "x"):
            example = "two jokers" if plural.rank is Rank.JOKER else "three kings"
            raise InputError(f'{self._typed(1)} does not say how many. Write, say, "{example}".')
        return (plural,)

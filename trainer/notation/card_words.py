"""The spellings of cards, and typed text cut into tokens."""

import re
import unicodedata
from collections.abc import Callable

from trainer.engine.cards import RANKS, Card, Cards, Rank, suits_of
from trainer.files.problems import InputError, did_you_mean, quoted
from trainer.files.scalars import NUMBER_WORDS

WRITTEN = {
    str(card): card
    for rank in RANKS
    for card in (Card(rank, suit) for suit in ("", *suits_of(rank)))
}

COUNT_WORDS = {word: count for count, word in enumerate(NUMBER_WORDS, 1)}
RANK_WORDS = {
    **{word: Rank(str(COUNT_WORDS[word])) for word in ("two", *NUMBER_WORDS[3:10])},
    **dict.fromkeys(("three", "trey"), Rank.BLACK_THREE),
    **dict.fromkeys(("jack", "knave"), Rank.JACK),
    "ace": Rank.ACE,
    "king": Rank.KING,
    "queen": Rank.QUEEN,
    "deuce": Rank.TWO,
    "joker": Rank.JOKER,
}
PLURAL_WORDS = {
    word + ("es" if word == "six" else "s"): rank for word, rank in RANK_WORDS.items()
} | dict.fromkeys(("jks", "jkrs", "jos"), Rank.JOKER)
SUIT_SIGNS = dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True))
SUIT_WORDS = SUIT_SIGNS | {
    word + plural: word[0] for word in ("spade", "heart", "diamond", "club") for plural in ("", "s")
}
COLOURS = {"red": Rank.RED_THREE, "black": Rank.BLACK_THREE}
ON_WORDS = frozenset({"on", "onto"})
# Between cards these may or may not end a group; the strong ones outrank the weak.
WEAK_BREAKS = frozenset({",", "and", "&", "with"})
STRONG_BREAKS = frozenset({*"+;/|()[]\n", "plus"})

_SYMBOLS = {rank.lower(): rank for rank in RANKS} | {
    **dict.fromkeys(("joker", "jkr", "jo", "*"), Rank.JOKER),
    "t": Rank.TEN,
    "3": Rank.BLACK_THREE,
}
_SIGNS = "".join(SUIT_SIGNS)
_SYMBOL = re.compile(
    rf"(joker|jkr(?!3)|jo|jk(?![shdc{_SIGNS}])|\*)|(10|[br]3|[2-9akqjt])([shdc{_SIGNS}])?"
)
_TOKEN = re.compile(r"[,&+;/|()\[\]\n]|[^\s,&+;/|()\[\]]+")
_TWO_READINGS = {
    **dict.fromkeys(("wild", "wilds", "wildcard", "wildcards", "w"), "a joker (Jk) or a two (2)"),
    "x": "a joker (Jk) or a ten (10)",
    "1": "an ace (A) or a slip for a ten (10)",
    **dict.fromkeys(
        ("to", "through", "thru"), "a run (4h 5h 6h) or cards added to a meld (2 on Q)"
    ),
}


def _picture_cards() -> dict[int, str]:
    """Unicode's playing cards: a row of sixteen for each suit, with a knight that we lack."""
    ranks = ("A", *map(str, range(2, 11)), "J", None, "Q", "K")
    return {
        0x1F0A1 + 16 * row + column: f" {rank}{suit} "
        for row, suit in enumerate("shdc")
        for column, rank in enumerate(ranks)
        if rank
    }


_PLAIN = {
    **dict.fromkeys(map(ord, '-‐‑‒–—―−_"“”„«»·•'), " "),
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200c\u200d\u2060\ufeff\u00ad"), ""),
    **dict.fromkeys(map(ord, "★☆⭐🃏🂿🃟"), " Jk "),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    **dict.fromkeys(map(ord, "×✕"), "x"),
    **_picture_cards(),
}
_RAISED = "²³⁴⁵⁶⁷⁸⁹"
_PLURALS = "|".join(PLURAL_WORDS)
# One card, or the name of a rank.
CARD = (
    rf"(?:{_PLURALS}|{'|'.join(RANK_WORDS)}|jkr?|jo|(?:10|[br]3|[2-9akqjt])(?:'s|[shdc{_SIGNS}])?)"
)
LITTLE_JOKER = r"\b(?:little|small|baby) +(?:joker|wild)(s?)\b"


def _pairs(match: re.Match[str]) -> str:
    pairs = COUNT_WORDS.get(match[1].lower()) or int(match[1])
    return NUMBER_WORDS[2 * pairs - 1]


def _bracketed_count(match: re.Match[str]) -> str:
    """K(3) is three kings, but in Q Q(2) the two may well go with the queens."""
    repeated = match.string[: match.start()].lower().split()[-1:] == [match[1].lower()]
    return match[0] if repeated else f"{match[1]} x {match[2]} "


_RESPELLINGS: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = tuple(
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"(?<!\w)'|'(?!s\b)|\.+\.|\.(?!\w)", " "),
        # JoK is a joker and a king, run together.
        (rf"(?-i:Jok(?=s?(?![a-z]))|\b(?:jok|JOK)(?=[sS]?\b))(?![{_SIGNS}])", "Joker"),
        (r"\bbig +(?:joker|wild)(s?)\b", r"joker\1"),
        (LITTLE_JOKER, r"deuce\1"),
        (rf"\b({'|'.join(NUMBER_WORDS[:6])}|1|[2-6](?= +pairs)) +pairs? +of(?= +\w)", _pairs),
        (r"\b(?:a +)?pair +of(?= +\w)", "two"),
        (rf"(?<!\w)({CARD})[(\[](\d\d?)[)\]]", _bracketed_count),
        (rf"(?<!\w)({CARD}) *[(\[] *x *(\d\d?) *[)\]]", r"\1 x \2 "),
        (rf"\b({_PLURALS}) +[(\[](\d\d?)[)\]]", r"\1 x \2 "),
        (rf"\((\d\d?)\)(?: +(?=(?:{_PLURALS})\b))?({CARD})(?!\S)", r" \2 x \1"),
        (rf"\b(\d+)(?: *\* *)?(?=(?:{_PLURALS})\b)", r"\1 "),
        (r"\b(red|black)(?=3|three|trey)", r"\1 "),
        (rf"(?<![^\s,;+])([{_SIGNS}])(10|[2-9akqjt])(?![^\s,;+])", r"\2\1"),
        # Kx3 and 3xK, but not the x of "six".
        (r"(?<!si)(?<=\S)x(?= ?\d)|(?<!\w)x(?=\d)|(?<=\d)x(?= ?\w)", " x "),
    )
)


def tokens_of(text: str) -> list[str]:
    """Words, run-together cards and breaks, in the letter case typed."""
    # Normalising would make K³ a king and a three.
    text = re.sub(f"(?<=\\S)([{_RAISED}])", r"x\1 ", text)
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    if re.search(r"(?<!\S)\*\*\w[^*]*+(?<=\S)\*\*(?!\S)", text):
        raise InputError(
            "The ** round these cards could be bold type or jokers. Write a joker as Jk."
        )
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return _TOKEN.findall(text)


def suited(rank: Rank, suit: str) -> Card:
    """A card of this suit. The suit settles the colour of a three that was given none."""
    if rank is Rank.BLACK_THREE and suit in suits_of(Rank.RED_THREE):
        rank = Rank.RED_THREE
    if suit and suit not in suits_of(rank):
        raise InputError("A joker has no suit, and a red three is a heart or a diamond.")
    return Card(rank, suit)


def plural_symbol(token: str) -> Card | None:
    """The card of "10s" or "Q's", taken as a plural."""
    word = token.lower()
    rank = _SYMBOLS.get(word.removesuffix("s").removesuffix("'")) if word.endswith("s") else None
    return Card(rank) if rank else None


def is_symbols(token: str) -> bool:
    return not _SYMBOL.sub("", token.lower())


def symbols(token: str) -> Cards:
    """The cards of one token, such as "Kh" or "222JoJo"."""
    word = token.lower()
    if not is_symbols(token):
        raise InputError(_not_a_card(token))
    if re.fullmatch(r"[^*]+\*\d+", word) and len(_SYMBOL.findall(word)) == 3:
        raise InputError(
            f"{quoted(token)} could be several of one card, or three cards with a joker between. "
            "Write Kx3 for three kings, or put spaces between the cards."
        )
    cards = []
    for match in _SYMBOL.finditer(word):
        joker, rank, suit = match.groups("")
        if joker == "jk" != word and token[match.start() : match.end()] != "Jk":
            raise InputError(
                f"The JK in {quoted(token)} could be a joker, or a jack and a king. "
                "Put spaces round it: Jk for a joker, or J K."
            )
        card = suited(_SYMBOLS[joker or rank], SUIT_SIGNS.get(suit, suit))
        if rank == "b3" and card.is_red:
            raise InputError("A black three is a spade or a club.")
        cards.append(card)
    return tuple(cards)


def _not_a_card(token: str) -> str:
    word = token.lower()
    if word in _TWO_READINGS:
        return f"{quoted(token)} could be {_TWO_READINGS[word]}. Write the one that you mean."
    if word in ("points", "point", "pts") or re.fullmatch(r"[1-9]\d?[05]", word):
        return (
            f"{quoted(token)} is not a card. If you are counting points, write the cards "
            "themselves, as in K K 5."
        )
    if word in SUIT_WORDS:
        return f"{quoted(token)} is a suit with no card. Write it after its card, as in K♠ or Ks."
    if "?" in word or "\ufffd" in word:
        return (
            f"{quoted(token)} is not a card. If a suit sign was lost in saving, "
            "write suits as the letters s, h, d and c."
        )
    known = (*RANK_WORDS, *PLURAL_WORDS)
    hint = "" if word in known else did_you_mean(word, known)
    return f"{quoted(token)} is not a card." + (
        hint or " Cards are written A K Q J 10 9 8 7 6 5 4 2, joker, black three and red three."
    )

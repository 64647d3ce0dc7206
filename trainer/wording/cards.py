"""Cards and counts in plain words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from trainer.engine.cards import Card, Cards, Rank, in_order
from trainer.engine.melds import Meld, MeldKind

_NAMES = {
    Rank.ACE: "ace",
    Rank.KING: "king",
    Rank.QUEEN: "queen",
    Rank.JACK: "jack",
    Rank.TEN: "ten",
    Rank.NINE: "nine",
    Rank.EIGHT: "eight",
    Rank.SEVEN: "seven",
    Rank.SIX: "six",
    Rank.FIVE: "five",
    Rank.FOUR: "four",
    Rank.BLACK_THREE: "black three",
    Rank.RED_THREE: "red three",
    Rank.JOKER: "joker",
    Rank.TWO: "two",
}
SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
# The variation selector keeps a suit from being drawn as an emoji.
_SIGNS = {"s": "♠\ufe0e", "h": "♥\ufe0e", "d": "♦\ufe0e", "c": "♣\ufe0e"}
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def number(count: int) -> str:
    """A small count as a word; any other in figures."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else figure(count)


def figure(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def counted(count: int, thing: str) -> str:
    """As in "one card" and "three sixes"."""
    return f"{number(count)} {thing if count == 1 else _plural(thing)}"


def _plural(thing: str) -> str:
    return f"{thing}es" if thing.endswith("x") else f"{thing}s"


def with_article(thing: str) -> str:
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"


def a_or_counted(count: int, thing: str) -> str:
    """As in "an ace" and "three sixes"."""
    return with_article(thing) if count == 1 else counted(count, thing)


def listed(things: Sequence[str], last: str = "and") -> str:
    if len(things) < 2:
        return "".join(things)
    # Without a comma, "a six on the sixes and a four and a two on the fours" has no clear middle.
    pause = "," if any(" and " in thing for thing in things) else ""
    return f"{', '.join(things[:-1])}{pause} {last} {things[-1]}"


def listed_briefly(things: Sequence[str], most: int) -> str:
    """The first few, and how many more. One more is as short to name as to count."""
    more = len(things) - most
    return listed([*things[:most], f"{more:,} more"] if more > 1 else things)


def sentence(text: str) -> str:
    """Capitalise the first letter, and leave the others alone."""
    return text[:1].upper() + text[1:]


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def rank_name(rank: Rank) -> str:
    return _NAMES[rank]


def rank_plural(rank: Rank) -> str:
    return _plural(_NAMES[rank])


def card_name(card: Card, *, suit: bool = False) -> str:
    if suit and card.suit and card.is_natural:
        return f"{_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
    return _NAMES[card.rank]


def spoken(cards: Iterable[Card], *, suits: bool = False) -> str:
    """As in "two kings and a joker"."""
    names = Counter(card_name(card, suit=suits) for card in in_order(cards))
    parts = []
    for name, count in names.items():
        rank, of, suit = name.partition(" of ")
        parts.append(f"{a_or_counted(count, rank)}{of}{suit}")
    return listed(parts)


def shown(cards: Cards) -> str:
    """Cards as a player would jot them down: "Q Q Joker", with suits only in a sequence."""
    suits = bool(cards) and Meld.of(cards).kind is MeldKind.SEQUENCE
    return " ".join(_index(card, suits) for card in cards)


def _index(card: Card, suit: bool) -> str:
    if card.rank is Rank.JOKER:
        return "Joker"
    sign = _SIGNS.get(card.suit, "") if suit and not card.is_wild else ""
    return f"{'3' if card.is_three else card.rank}{sign}"


def meld_name(meld: Meld) -> str:
    """As in "the fives"."""
    if meld.rank:
        return f"the {rank_plural(meld.rank)}"
    if meld.kind is MeldKind.WILD:
        return "the wild meld"
    return f"the sequence {shown(meld.cards)}"

"""Cards and groups of cards, from text as players type it, and back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from trainer.engine.cards import Card, Cards
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.play import Group, Groups, cards_of
from trainer.files.problems import InputError, quoted
from trainer.notation.card_phrases import MOST_CARDS, Phrase, TypingStyle, within_limit
from trainer.notation.card_words import ON_WORDS, STRONG_BREAKS, WEAK_BREAKS, WRITTEN, tokens_of
from trainer.notation.groups import all_single, gather_singles, is_sequence, join_pieces, split_sets
from trainer.notation.shared_suits import share_suits

LONGEST_CARD_TEXT = 5_000

_NOTHING = frozenset({"none", "nothing", "empty"})
BREAKS = WEAK_BREAKS | STRONG_BREAKS


def read_cards(written: object) -> Cards:
    """One list of cards, in the order written, from text or a list of texts."""
    if _is_plain(written):
        return _cards_in(_text(written))
    cards = tuple(card for item in _items(written) for card in _cards_in(_text(item)))
    within_limit(len(cards))
    return cards


def read_card(written: object) -> Card:
    cards = read_cards(written)
    if len(cards) != 1:
        found = f"{quoted(write_cards(cards))} is {len(cards)}" if cards else "there is none"
        raise InputError(f"One card is needed here, and {found}.")
    return cards[0]


def read_groups(written: object) -> Groups:
    """The groups of a claim or a lay-down."""
    return _groups(written, on_table=False)


def read_melds(written: object) -> Melds:
    """One side's melds. Sets of one rank are joined; whether they are allowed is not checked."""
    return joined_by_rank(read_melds_apart(written))


def read_melds_apart(written: object) -> Melds:
    """Each as it is written, since only the rules can say whether two sets of a rank are one."""
    groups = _groups(written, on_table=True)
    for group in groups:
        if group.on:
            raise InputError(
                f"{quoted(write_group(group))} is a play. Write a meld on the table with all "
                "its cards, as in Q Q Q 2."
            )
    return tuple(Meld.of(group.cards) for group in groups)


def joined_by_rank(written: Melds) -> Melds:
    melds: dict[object, Meld] = {}
    for place, meld in enumerate(written):
        key = meld.rank if meld.kind is MeldKind.SET else place
        melds[key] = Meld.of(melds[key].cards + meld.cards) if key in melds else meld
    return tuple(melds.values())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def write_group(group: Group) -> str:
    cards = write_cards(group.cards)
    return f"{cards} on {write_cards(group.on)}" if group.on else cards


def write_groups(groups: Iterable[Group]) -> list[str]:
    return [write_group(group) for group in groups]


def write_melds(melds: Iterable[Meld]) -> list[str]:
    return [write_cards(meld.cards) for meld in melds]


def _is_plain(written: object) -> bool:
    return isinstance(written, Card) or not isinstance(written, list | tuple)


def _items(written: object) -> Sequence[object]:
    assert isinstance(written, list | tuple)
    within_limit(len(written))
    return written


def _text(written: object) -> str:
    if written is None:
        return ""
    if isinstance(written, Group):
        return write_group(written)
    is_figures = type(written) is int and 0 <= written < 10**MOST_CARDS
    if not (is_figures or isinstance(written, str | Card | Meld)):
        raise InputError("Cards are needed here, written like K K 10 joker.")
    text = str(written)
    if len(text) > LONGEST_CARD_TEXT:
        raise InputError(f"A list of cards may be at most {LONGEST_CARD_TEXT:,} characters long.")
    return text


def split_at(tokens: list[str], breaks: frozenset[str]) -> list[list[str]]:
    parts = groupby(tokens, lambda token: token.lower() in breaks)
    return [list(part) for is_break, part in parts if not is_break]


def _tokens(text: str) -> list[str]:
    tokens = share_suits(tokens_of(text.strip()))
    return [] if len(tokens) == 1 and tokens[0].lower() in _NOTHING else tokens


def _written_out(text: str) -> Cards | None:
    """The quick way, for text that is just as `write_cards` gives it."""
    try:
        cards = tuple([WRITTEN[word] for word in text.split(" ")])
    except KeyError:
        return None
    within_limit(len(cards))
    return cards


@lru_cache(maxsize=1024)
def _cards_in(text: str) -> Cards:
    if cards := _written_out(text):
        return cards
    tokens = _tokens(text)
    if any(token.lower() in ON_WORDS for token in tokens):
        raise InputError('"on" belongs in a play. Only cards are needed here.')
    return _read_phrases(tokens, TypingStyle(tokens))


def _read_phrases(tokens: list[str], style: TypingStyle, naming: bool = False) -> Cards:
    cards: Cards = ()
    for phrase in split_at(tokens, BREAKS):
        cards += Phrase(phrase, style, naming).cards()
        within_limit(len(cards))
    return cards


def _one_group(tokens: list[str], style: TypingStyle) -> Group:
    ons = [at for at, token in enumerate(tokens) if token.lower() in ON_WORDS]
    if not ons:
        return Group(_read_phrases(tokens, style))
    if len(ons) > 1:
        raise InputError('A group has only one "on". Put commas between groups: 2 on Q, Jk on 5.')
    cards = _read_phrases(tokens[: ons[0]], style)
    on = _read_phrases(tokens[ons[0] + 1 :], style, naming=True)
    if not cards or not on:
        raise InputError('"on" needs cards before it and a meld after it, as in 2 on Q.')
    return Group(cards, on)


def _pieces(tokens: list[str], style: TypingStyle) -> Groups:
    """What lies between the breaks, except that "on 6h, 7h, 8h" stays whole."""
    pieces: list[Group] = []
    for phrase in split_at(tokens, BREAKS):
        piece = _one_group(phrase, style)
        if piece.cards:
            pieces.append(piece)
        within_limit(len(cards_of(tuple(pieces))))
    for at, piece in enumerate(pieces):
        rest = tuple(pieces[at + 1 :])
        named = piece.on + cards_of(rest)
        if len(piece.on) == 1 and len(rest) > 1 and all_single(rest) and _is_meld(named):
            return (*pieces[:at], Group(piece.cards, named))
    return tuple(pieces)


def _is_meld(cards: Cards) -> bool:
    return is_sequence(cards) or (cards[0].is_natural and Meld.of(cards).kind is MeldKind.SET)


def _regroup(pieces: Groups, on_table: bool, one_expected: bool) -> Groups:
    if len(pieces) < 2 or not all_single(pieces):
        return join_pieces(pieces)
    cards = cards_of(pieces)
    groups = gather_singles(pieces, on_table or one_expected)
    if len(groups) > 1 and is_sequence(cards):
        raise InputError(
            f"{quoted(', '.join(map(str, cards)))} could be one sequence, or cards for several "
            "melds. Leave out the commas for a sequence; otherwise put [ ] round the list."
        )
    return join_pieces(groups)


@lru_cache(maxsize=1024)
def _groups_in(text: str, on_table: bool, one_expected: bool) -> Groups:
    if cards := _written_out(text):
        return (Group(cards),)
    tokens = _tokens(text)
    style = TypingStyle(tokens)
    parts = split_at(tokens, STRONG_BREAKS)
    if len(parts) < 2 or not any(token.lower() in WEAK_BREAKS for token in tokens):
        return _regroup(_pieces(tokens, style), on_table, one_expected)
    groups = (_regroup(_pieces(part, style), on_table, one_expected=True) for part in parts)
    return join_pieces(tuple(group for part in groups for group in part))


def _groups(written: object, on_table: bool) -> Groups:
    if _is_plain(written):
        groups = _groups_in(_text(written), on_table, False)
        within_limit(len(cards_of(groups)))
        return tuple(part for group in groups for part in split_sets(group))
    groups = ()
    items = _items(written)
    for item in items:
        line = item if _is_plain(item) else ", ".join(map(_text, _items(item)))
        groups += _groups_in(_text(line), on_table, True)
        within_limit(len(cards_of(groups)))
    explicit = any(isinstance(item, Group) or not _is_plain(item) for item in items)
    if len(groups) > 1 and all_single(groups) and not explicit:
        return gather_singles(groups, on_table)
    return groups

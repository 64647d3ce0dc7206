"""One suit named for several cards, as in "4, 5 and 6 of clubs"."""

from trainer.engine.cards import HEIGHT, Card, Rank
from trainer.notation.card_words import (
    PLURAL_WORDS,
    RANK_WORDS,
    SUIT_WORDS,
    WEAK_BREAKS,
    WRITTEN,
    is_symbols,
)
from trainer.notation.groups import is_sequence

# A small "a" may be the article.
_NATURALS = {word: rank for word, rank in RANK_WORDS.items() if rank in HEIGHT}
_NATURALS |= {rank.lower(): rank for rank in HEIGHT if rank is not Rank.ACE} | {"t": Rank.TEN}


def share_suits(tokens: list[str]) -> list[str]:
    """Along a sequence; or along a list with "and", if its cards alone would have no suit."""
    tokens = list(tokens)
    lists = [
        (_listed_before(tokens, at), SUIT_WORDS[tokens[at + 1].lower()])
        for at in range(len(tokens) - 1)
        if tokens[at].lower() == "of" and tokens[at + 1].lower() in SUIT_WORDS
    ]
    if not lists:
        return tokens
    listed = {at for ranks, _ in lists for at in ranks}
    others = [token for at, token in enumerate(tokens) if at not in listed]
    all_suited = (len(lists) > 1 or any(map(_is_suited, others))) and not any(map(_is_bare, others))
    for ranks, suit in lists:
        cards = {at: Card(rank, suit) for at, rank in ranks.items()}
        joined = len(cards) > 1 and tokens[max(cards) - 1].lower() in ("and", "&")
        if (joined and all_suited) or is_sequence(tuple(cards.values())):
            # The last has its suit from the words after it.
            for at in list(cards)[1:]:
                tokens[at] = str(cards[at])
    return tokens


def _listed_before(tokens: list[str], end: int) -> dict[int, Rank]:
    """The naturals of different ranks that lead up to `end`, nearest first."""
    ranks: dict[int, Rank] = {}
    for at in reversed(range(end)):
        if ranks and tokens[at].lower() in WEAK_BREAKS:
            continue
        rank = _natural(tokens[at])
        if rank is None or rank in ranks.values() or (at and tokens[at - 1].lower() == "x"):
            break
        ranks[at] = rank
    return ranks


def _natural(token: str) -> Rank | None:
    return Rank.ACE if token == "A" else _NATURALS.get(token.lower())


def _is_suited(token: str) -> bool:
    return is_symbols(token) and token[-1].lower() in ("s", "h", "d", "c", *SUIT_WORDS)


def _is_bare(token: str) -> bool:
    several = len(token) > 1 and is_symbols(token) and token.capitalize() not in WRITTEN
    return (
        bool(_natural(token))
        or token.lower() in PLURAL_WORDS
        or (several and not _is_suited(token))
    )

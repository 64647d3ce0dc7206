"""Which cards belong together, when commas and pluses may separate either cards or groups."""

from itertools import groupby

from trainer.engine.cards import Cards, Rank
from trainer.engine.melds import FEWEST_NATURALS, SHORTEST_MELD, in_sequence
from trainer.engine.play import Group, Groups, cards_of
from trainer.files.problems import InputError

_UNCLEAR = (
    "It is not clear which group each wild card belongs to. Put spaces between the cards of a "
    "group and commas between groups, as in K K 2, 5 5 5."
)


def _ranks(cards: Cards) -> set[Rank]:
    return {card.rank for card in cards if not card.is_wild}


def all_single(pieces: Groups) -> bool:
    return all(len(piece.cards) == 1 and not piece.on for piece in pieces)


def is_sequence(cards: Cards) -> bool:
    return len(cards) >= SHORTEST_MELD and bool(cards[0].suit) and in_sequence(cards)


def gather_singles(pieces: Groups, on_table: bool) -> Groups:
    """[K, K, 2] is one group. [K, 5] is two, since each may join a meld of ours."""
    cards = cards_of(pieces)
    ranks = _ranks(cards)
    naturals = sum(not card.is_wild for card in cards)
    if not on_table and naturals == len(ranks) and (ranks or len(cards) < SHORTEST_MELD):
        return pieces
    if len(ranks) <= 1 or naturals == len(ranks):
        return (Group(cards),)
    if groups := _by_rank(cards):
        return groups
    raise InputError(_UNCLEAR)


def split_sets(group: Group) -> Groups:
    """QQQ 552, with no mark between them, is two sets."""
    sets = _by_rank(group.cards) if len(_ranks(group.cards)) > 1 and not group.on else ()
    whole = all(len(s.cards) >= SHORTEST_MELD and s.cards[1].is_natural for s in sets)
    return sets if sets and whole else (group,)


def cut_into_melds(cards: Cards) -> list[Cards]:
    """K K K 2 Q Q Q is two, the first as long as it can be. None if cards would be left over."""
    cuts: dict[int, list[Cards]] = {len(cards): []}
    for start in reversed(range(len(cards))):
        for end in sorted(cuts, reverse=True):
            if _looks_like_a_meld(cards[start:end]):
                cuts[start] = [cards[start:end], *cuts[end]]
                break
    return cuts.get(0, [])


def _looks_like_a_meld(cards: Cards) -> bool:
    naturals = sum(not card.is_wild for card in cards)
    is_set = len(cards) >= SHORTEST_MELD and naturals >= FEWEST_NATURALS and len(_ranks(cards)) == 1
    return is_set or is_sequence(cards)


def _by_rank(cards: Cards) -> Groups:
    """A group for each stretch of one rank; none if a wild card could go with either neighbour."""
    naturals = sum(not card.is_wild for card in cards)
    if any(card.is_wild for card in cards[:naturals]):
        return ()
    *sets, last = (tuple(same) for _, same in groupby(cards[:naturals], lambda card: card.rank))
    return (*map(Group, sets), Group(last + cards[naturals:]))


def _loose_wilds(piece: Group) -> bool:
    """Too few to be a meld of their own."""
    return not piece.on and not _ranks(piece.cards) and len(piece.cards) < SHORTEST_MELD


def _belong_together(first: Group, second: Group) -> bool:
    if first.on:
        return False
    if second.on:
        adds_to_sequence = len(second.on) > 1 and is_sequence(
            first.cards + second.cards + second.on
        )
        return _loose_wilds(first) or adds_to_sequence
    if _loose_wilds(first) or _loose_wilds(second):
        return True
    ranks = _ranks(first.cards)
    # A whole meld stays apart, as some rules let a side have several of a rank.
    return len(ranks) == 1 and ranks == _ranks(second.cards) and len(second.cards) < SHORTEST_MELD


def join_pieces(pieces: Groups) -> Groups:
    """Makes one group of "two kings and a joker", and two of "three kings and three fives"."""
    groups: list[Group] = []
    for at, piece in enumerate(pieces):
        if piece.on and groups and _loose_wilds(pieces[at - 1]) and _ranks(groups[-1].cards):
            raise InputError(_UNCLEAR)
        if groups and _belong_together(groups[-1], piece):
            groups[-1] = Group(groups[-1].cards + piece.cards, piece.on)
        else:
            groups.append(piece)
    return tuple(groups)

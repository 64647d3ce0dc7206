"""Melds made to measure, written as text."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, product

from trainer.engine.cards import SUITS, VALUES, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canastas_needed

MeldTexts = tuple[str, ...]

QUEENS = "Q Q Q"
_WILDS = ("2", "Jk", "2", "2", "Jk", "2", "2", "Jk", "2", "2", "Jk", "2")
_SHORT_OF_A_CANASTA = CANASTA - 1
# Queens are left for the short meld that most examples have.
_CANASTA_RANKS = ("K", "J", "10", "9", "8", "6", "4")


def wilds(count: int) -> str:
    return " ".join(sorted(_WILDS[:count], reverse=True))


def meld(rank: str, naturals: int, wild_cards: int = 0) -> str:
    return " ".join([*[rank] * naturals, wilds(wild_cards)]).strip()


def samba(suit: str) -> str:
    return " ".join(f"{rank}{suit}" for rank in range(4, 4 + CANASTA))


def canasta_tables(*tables: Rules) -> Iterator[MeldTexts]:
    """Canastas to go out with, fewest first. Of each kind there are as many as some table asks."""
    needs = zip(*map(canastas_needed, tables), strict=True)
    mixtures = set()
    for total, natural, sambas, mixed, wild in product(*map(set, needs)):
        natural_sets = max(0, natural - sambas)
        spare = max(0, total - natural_sets - sambas - mixed - wild)
        mixtures.add((sambas, wild, mixed, natural_sets + spare))
        mixtures.add((sambas, wild, mixed + spare, natural_sets))
    for sambas, wild, mixed, natural in sorted(mixtures, key=lambda kinds: (sum(kinds), kinds)):
        sets = (
            meld(rank, _SHORT_OF_A_CANASTA, 1) if place < mixed else meld(rank, CANASTA)
            for place, rank in zip(range(mixed + natural), cycle(_CANASTA_RANKS))
        )
        yield (*sets, *[wilds(CANASTA)] * wild, *map(samba, (SUITS * 3)[:sambas]))


@cache
def worth(least: int, below: int | None = None, *, aces: bool = True) -> MeldTexts | None:
    """The fewest naturals that meld for such a value, with no canasta among them."""
    if least <= 0 and below is None:
        return ()
    kinds = (("A",) if aces else (), ("Q", "J", "10", "9", "8", "K"), ("5", "6", "4", "7"))
    values = [VALUES[rank] for rank in (Rank.ACE, Rank.KING, Rank.FOUR)]
    sizes = [(0, *range(SHORTEST_MELD, len(ranks) * _SHORT_OF_A_CANASTA + 1)) for ranks in kinds]
    fitting = []
    for counts in product(*sizes):
        value = sum(count * each for count, each in zip(counts, values, strict=True))
        if value >= max(least, 1) and (below is None or value < below):
            fitting.append((sum(counts), value, counts))
    if not fitting:
        return None
    best = min(fitting)[-1]
    return tuple(m for ranks, count in zip(kinds, best, strict=True) for m in _sets(ranks, count))


def _sets(ranks: MeldTexts, cards: int) -> Iterator[str]:
    sets = -(-cards // _SHORT_OF_A_CANASTA)
    for place in range(sets):
        yield meld(ranks[place], (cards + place) // sets)

"""Melds made to measure, written as text."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from trainer.engine.cards import SUITS, VALUES, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.rulebook import Rules

MeldTexts = tuple[str, ...]

_WILDS = ("2", "Jk", "2", "2", "Jk", "2", "2", "Jk", "2", "2", "Jk", "2")
_SHORT_OF_A_CANASTA = CANASTA - 1
# Queens are left for the short meld that most examples have.
_CANASTA_RANKS = ("K", "J", "10", "9", "8")


def wilds(count: int) -> str:
    return " ".join(sorted(_WILDS[:count], reverse=True))


def meld(rank: str, naturals: int, wild_cards: int = 0) -> str:
    return " ".join([*[rank] * naturals, wilds(wild_cards)]).strip()


def samba(suit: str) -> str:
    return " ".join(f"{rank}{suit}" for rank in range(4, 4 + CANASTA))


def canasta_tables(*tables: Rules) -> Iterator[MeldTexts]:
    """Every mixture of natural canastas, mixed ones and sambas that going out might need."""
    for total in range(1, max(rules.canastas_to_go_out for rules in tables) + 1):
        for sambas in range(total + 1 if any(rules.sequences for rules in tables) else 1):
            for mixed in range(total - sambas + 1):
                sets = (
                    meld(rank, _SHORT_OF_A_CANASTA, 1) if place < mixed else meld(rank, CANASTA)
                    for place, rank in enumerate(_CANASTA_RANKS[: total - sambas])
                )
                yield (*sets, *map(samba, (SUITS * 2)[:sambas]))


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

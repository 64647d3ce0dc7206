"""Discards from the Expert's self-play, each with whether the next player could have taken it."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from trainer.analysis.discards import DiscardRisk, analyse_discards
from trainer.bots import Level
from trainer.bots.player import play
from trainer.engine.budget import Budget
from trainer.engine.cards import Card, Cards
from trainer.engine.game import Deal, Discard, GameStage, act
from trainer.engine.plays.search import seek
from trainer.engine.plays.space import Space, Wanted
from trainer.engine.position import Position
from trainer.engine.rules.pile import fewest_naturals
from training.courses import TrainingCourse

# Risks against a side that has yet to open are slow to count, so one turn stands for so many.
_UNOPENED = 4

# For a rulebook and a number of players: how many deals are fitted to, and how many are judged on.
DEALS = {
    ("classic", 4): (160, 170),
    ("league", 4): (250, 160),
    ("american", 4): (250, 160),
    ("hand-and-foot", 4): (600, 600),
    ("classic", 2): (35, 30),
    ("hand-and-foot", 2): (40, 12),
    ("classic", 3): (12, 10),
    ("club", 4): (8, 10),
    ("jaques", 4): (8, 8),
    ("laws-1950", 4): (6, 8),
    ("parlour", 4): (14, 10),
    ("three-pack", 6): (12, 8),
    ("samba", 4): (10, 7),
    ("bolivia", 4): (6, 5),
    ("whitnack", 4): (30, 12),
}


class DiscardCase(NamedTuple):
    position: Position
    # The legal discards that are not certain either way, and which of them could be taken.
    risks: list[DiscardRisk]
    taken: list[bool]
    thrown: Card
    weight: int


def deals_at(
    book: str, players: int, count: int, purpose: str, cache: Path | None
) -> list[list[DiscardCase]]:
    """The kept turns of each deal. No two purposes share a seed."""
    name = f"{purpose}-{book}-{players}"
    path = cache and cache / f"{name}.pickle"
    deals = pickle.loads(path.read_bytes()) if path and path.exists() else []
    if len(deals) < count:
        course = TrainingCourse({(book, players): 1}, rounds=0)
        seeds = (f"odds {name} {number}" for number in range(len(deals), count))
        deals += [list(turns_of(course.deal(seed), seed)) for seed in seeds]
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(deals))
    return deals[:count]


def turns_of(deal: Deal, seed: str) -> Iterator[DiscardCase]:
    playing, keeping = Random(seed), Random(f"{seed} kept")
    while deal.stage is not GameStage.OVER:
        view = deal.view(deal.to_act)
        action = play(Level.EXPERT.style, view, playing)
        weight = 1 if view.position.theirs else _UNOPENED
        if isinstance(action, Discard) and not keeping.randrange(weight):
            position, hand = view.position, deal.hands[deal.table.left_of(view.seat)]
            every = analyse_discards(position, claimed=bool(view.table.turn.claim))
            risks = [risk for risk in every if risk.legal and not risk.certain]
            taken = [_can_take(position, hand, risk.card) for risk in risks]
            yield DiscardCase(position, risks, taken, action.card, weight)
        after = act(deal, action)
        assert isinstance(after, Deal), after
        deal = after


def _can_take(position: Position, hand: Cards, thrown: Card) -> bool:
    seat = position.next_seat(hand, thrown)
    # Most hands lack the rank, which takes no search.
    held = sum(card.rank is thrown.rank for card in hand)
    if not position.rules.sequences and held < (fewest_naturals(seat, thrown.rank) or 0):
        return False
    return any(seek(Space(seat, Wanted()), Budget()))

"""The tests that a candidate must pass. Each has its own redeals, and none is ever extended."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import ceil

from mining.candidates import RightPlay
from mining.drafts import Draft, moves_of
from mining.playouts import Loss, losses, outcomes
from mining.puzzle_view import PuzzleView

LEAST_MARGIN, LEAST_ERRORS = 100, 2
_SHORT_PLAYOUTS, _REHEARSALS = 16, 8
_FEWEST, _MOST = 30, 300
# The sample is sized for the margin to come to so many standard errors. So few rehearsals may miss
# the rare big swings, so the spread is taken to be no less than this.
_AIM, _LEAST_SPREAD = 3.2, 450


def likeliest(drafts: Iterable[Draft], each: int) -> Iterator[Draft]:
    """So many for each verdict, from different deals."""
    ranked = sorted(drafts, key=_clarity, reverse=True)
    for verdict in RightPlay:
        by_deal: dict[str, Draft] = {}
        for draft in ranked:
            if draft.verdict is verdict:
                by_deal.setdefault(draft.deal, draft)
        yield from islice(by_deal.values(), each)


def _clarity(draft: Draft) -> float:
    """The gap, against a rough guess at the luck to come, which grows with the stock and pile."""
    position = draft.shown["position"]
    turns, pile = position["stock"] / draft.rules.draw, len(position.get("pile", "").split())
    return float(draft.gap / (250 + turns * (16 + 1.5 * pile)))


def screened(draft: Draft) -> Draft:
    """One round is played, and the Master forecasts the rest."""
    return draft.model_copy(update={"screened": _loss(draft, "screen", _SHORT_PLAYOUTS, True)})


def is_promising(draft: Draft) -> bool:
    return draft.screened is not None and draft.screened.points >= LEAST_MARGIN


def rehearsed(draft: Draft) -> Draft:
    """A few whole playouts settle how many will confirm it: none, if it would take too many."""
    assert draft.screened
    loss = _loss(draft, "rehearse", _REHEARSALS)
    expected = (draft.gap + 2 * draft.screened.points + loss.points) / 4
    spread = max(_LEAST_SPREAD, loss.error * _REHEARSALS**0.5)
    needed = 10 * ceil((_AIM * spread / max(1, expected)) ** 2 / 10)
    playouts = max(_FEWEST, needed) if needed <= _MOST and expected >= LEAST_MARGIN else 0
    return draft.model_copy(update={"rehearsed": loss, "playouts": playouts})


def confirmed(draft: Draft) -> Draft:
    return draft.model_copy(update={"confirmed": _loss(draft, "confirm", draft.playouts)})


def is_confirmed(draft: Draft) -> bool:
    loss = draft.confirmed
    return loss is not None and loss.points >= max(LEAST_MARGIN, LEAST_ERRORS * loss.error)


def _loss(draft: Draft, stage: str, count: int, short: bool = False) -> Loss:
    puzzle = draft.puzzle
    shown = PuzzleView.in_puzzle(puzzle, draft.rules)
    margins = outcomes(shown, moves_of(puzzle), f"{stage} {draft.id}", short=short)
    return losses(list(islice(margins, count)))[0]

"""Plays compared on the same redeals, with the Master in every seat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from mining.puzzle_view import YOU, PuzzleView
from mining.redeals import Redealer
from trainer.bots import Level, Option, Reason, choose
from trainer.bots.lookahead import followed, margin
from trainer.bots.master.models import model_for
from trainer.bots.master.planner import MasterPlanner
from trainer.bots.player import allowed, options_of
from trainer.engine.game import Deal, Draw, GameStage, View, actions_of
from trainer.engine.judge import judge
from trainer.engine.play import Play

# None draws from the stock.
Move = Play | None
# Their values are no forecast of the deal.
_UNVALUED = (Reason.DRAW, Reason.KEEP_THREE, Reason.LAY_OUT_THREE, Reason.ONLY_MOVE)


class Loss(NamedTuple):
    """How far a play finished behind the first, on average, and the standard error of that."""

    points: int
    error: int

    @classmethod
    def of(cls, behind: Sequence[float]) -> "Loss":
        return cls(round(fmean(behind)), round(stdev(behind) / len(behind) ** 0.5))


def master(view: View) -> MasterPlanner:
    model = model_for(view.table.rules)
    assert model, "The Master has not studied this table"
    return MasterPlanner(view, model.weights)


def step(deal: Deal) -> tuple[Option, list[Deal]]:
    """The Master's best option, and the deal after each of its actions."""
    view = deal.view(deal.to_act)
    option = next(allowed(view, options_of(view, master(view))), None)
    option = option or Option((choose(view, Level.MASTER, Random(0)),), 0, Reason.ONLY_MOVE)
    return option, list(followed(deal, option.actions))


def outcomes(
    shown: PuzzleView, moves: Sequence[Move], seed: str, *, short: bool = False
) -> Iterator[list[float]]:
    """Each move's margin, redeal after redeal. `short` stops at the player's next forecast."""
    redealer, random = Redealer(shown.view), Random(seed)
    out = [move is not None and judge(shown.position, move).goes_out for move in moves]
    while True:
        deal = redealer(random)
        agreed = replace(deal.table.turn, asked=True, partner_says=True)
        leaving = replace(deal, table=replace(deal.table, turn=agreed))
        yield [
            _margin(leaving if goes_out else deal, move, short)
            for move, goes_out in zip(moves, out, strict=True)
        ]


def losses(margins: Sequence[Sequence[float]]) -> list[Loss]:
    """Of each move but the first."""
    return [Loss.of([row[0] - row[n] for row in margins]) for n in range(1, len(margins[0]))]


def _margin(deal: Deal, move: Move, short: bool) -> float:
    actions = actions_of(move) if move else (Draw(),)
    made = list(followed(_set_aside(deal), actions))
    assert len(made) == len(actions), f"{move} is refused"
    deal, seat, back = made[-1], YOU, False
    while deal.stage is not GameStage.OVER:
        if deal.table.turn.seat != seat:
            seat = deal.table.turn.seat
            back = seat == YOU
            deal = _set_aside(replace(deal, stock=deal.stock[::-1]))
        option, after = step(deal)
        if short and back and deal.to_act == YOU and option.reason not in _UNVALUED:
            return option.value
        deal = after[-1]
    return margin(deal, deal.table.side_of(YOU))


def _set_aside(deal: Deal) -> Deal:
    """Leaves this turn's draw on top, and turns the rest of the stock over until the next turn.

    Extra cards then come from the far end, and a draw that is passed up goes there. So each turn
    draws the same cards whichever move was made, and since no card is looked at, the deal is fair.
    """
    draw = deal.table.rules.draw
    return replace(deal, stock=deal.stock[:-draw][::-1] + deal.stock[-draw:])

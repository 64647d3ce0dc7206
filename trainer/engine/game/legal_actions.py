"""What a seat can do now: the kinds of action open to it, or one legal action at random."""

from collections.abc import Iterator
from random import Random

from trainer.engine.game.actions import (
    Action,
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    KeepThree,
    Lay,
    LayOutThree,
    NextDeal,
    Pass,
    ShowHand,
)
from trainer.engine.game.deal import shuffled
from trainer.engine.game.referee import can_go_out, claim_to_go_out, refusal
from trainer.engine.game.table import GameStage
from trainer.engine.game.view import View
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.engine.rules.pile import holds_enough_naturals

# How keen random play is on each kind. It melds readily, so that deals end in every way.
_KEENNESS: dict[type[Action], float] = {
    ShowHand: 9,
    Ask: 2,
    Claim: 1,
    Draw: 2,
    Lay: 2,
    Discard: 1,
    Answer: 1,
    KeepThree: 1,
    LayOutThree: 0.3,
    Pass: 0.3,
    NextDeal: 1,
}


def offered(view: View) -> tuple[type[Action], ...]:
    """The kinds of action of which this seat has a legal one."""
    return tuple(kind for kind in _KEENNESS if next(_examples(view, kind, Random(0)), None))


def random_action(view: View, random: Random) -> Action | None:
    """Any legal action. None only for a seat that is not to act."""
    kinds = sorted(_KEENNESS, key=lambda kind: random.expovariate(_KEENNESS[kind]))
    return next((action for kind in kinds for action in _examples(view, kind, random)), None)


def _examples(view: View, kind: type[Action], random: Random) -> Iterator[Action]:
    tries: list[Action] = []
    if kind is Claim or kind is Lay:
        stage = GameStage.DRAW if kind is Claim else GameStage.MELD
        if view.stage is stage and view.seat == view.table.to_act:
            yield from _meld(view, random)
    elif kind is Discard:
        if view.stage in (GameStage.MELD, GameStage.DISCARD):
            tries += map(Discard, shuffled(view.hand, random))
    elif kind is Answer:
        tries.append(Answer(random.random() < 0.5))
    else:
        tries += (action for action in _PLAIN if isinstance(action, kind))
    yield from (action for action in tries if not refusal(view, action))


_PLAIN = (Draw(), Ask(), KeepThree(), LayOutThree(), ShowHand(), Pass(), NextDeal())


def _meld(view: View, random: Random) -> Iterator[Action]:
    must_go_out = view.bound and can_go_out(view)
    if view.stage is GameStage.MELD:
        if lay_down := Plays(view.playable, goes_out=must_go_out or None).sample(random):
            yield Lay(lay_down.groups)
    elif must_go_out:
        if way_out := claim_to_go_out(view.position):
            yield Claim(way_out.claim)
    elif _could_claim(view.position) and (claim := Plays(view.playable).sample(random)):
        yield Claim(claim.groups)


def _could_claim(position: Position) -> bool:
    return bool(position.pile) if position.rules.sequences else holds_enough_naturals(position)

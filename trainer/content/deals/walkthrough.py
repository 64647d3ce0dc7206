"""A guided deal played through as its guide would have it, for where nobody can play it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.content.deals import cues, director
from trainer.content.deals.other_seats import their_action
from trainer.content.deals.plan import Plan, plan
from trainer.content.deals.script import Cue, Script
from trainer.content.deals.story import LEARNER, Story, met
from trainer.engine.game import Event, Game, Happened, Lay, LayOutThree, View
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules

_PLAIN = {Happened.DREW: Cue.DRAW, Happened.PICKED_UP: Cue.PICK_UP, Happened.ASKED: Cue.ASK}


@dataclass(frozen=True)
class GuidedMove:
    says: str
    event: Event | None = None


@dataclass(frozen=True)
class GuidedTurn:
    """One of the learner's turns, and the others' that follow it."""

    before: Position
    moves: list[GuidedMove]


def walk_through(script: Script, rules: Rules) -> tuple[list[GuidedTurn], Game]:
    """The turns, in which the guide says nothing twice, and the game as they leave it."""
    story, game = Story.of(script.deal), director.start(script.deal, rules)
    turns: list[GuidedTurn] = []
    heard: set[str] = set()

    def tell(event: Event, fitting: list[Cue]) -> None:
        moves = turns[-1].moves
        # The words that start the deal stand for those of its first draw.
        said = script.said(*fitting) if moves or len(turns) > 1 else ""
        moves.append(GuidedMove("" if said in heard else said, event))
        heard.add(said)

    seat = None
    while not story.is_over(view := game.deal.view(LEARNER)):
        if not turns or view.table.turn.seat == LEARNER != seat:
            turns.append(GuidedTurn(view.position, []))
        seat, mine = view.table.turn.seat, game.deal.to_act == LEARNER
        planned = plan(story, view) if mine else Plan((their_action(story, game.deal),))
        game = director.follow(story, game, planned.actions)
        now = game.deal.view(LEARNER)
        for event in now.events[len(view.events) :]:
            remarked = [cue] if (cue := cues.for_event(now, event)) else []
            for part, fitting in _parts(view, planned, event) if mine else [(event, [])]:
                tell(part, remarked + fitting)
    if turns and met(story.aims[-1], view):
        turns[-1].moves.append(GuidedMove(script.said(Cue.DONE)))
    return turns, game


def _parts(view: View, planned: Plan, event: Event) -> Iterator[tuple[Event, list[Cue]]]:
    """What came of the learner's own plan, with its cues. Each meld is told by itself."""
    match event.kind, planned.actions:
        case Happened.LAID, _:
            fitting = cues.for_lay_down(view, planned.aim, event.groups)
            yield from zip(
                (replace(event, groups=(g,)) for g in event.groups), fitting, strict=True
            )
        case Happened.CLAIMED, _:
            yield event, cues.for_claim(view)
        case Happened.DISCARDED, _:
            yield event, cues.for_discard(view, planned)
        case Happened.THREE_LAID_OUT, (LayOutThree(),):
            yield event, [Cue.HELD_THREE]
        case Happened.TOOK_FOOT, (Lay(),):
            yield event, [Cue.TAKE_FOOT]
        case kind, _:
            yield event, [_PLAIN[kind]] if kind in _PLAIN else []

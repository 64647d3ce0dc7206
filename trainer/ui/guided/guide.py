"""What the guide says at each moment: the lesson's words, and then which cards to tap."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.content.deals.plan import Plan
from trainer.content.deals.script import Aim, Cue, Script
from trainer.content.deals.story import LEARNER, Story, met, this_turn, turns
from trainer.engine.cards import without
from trainer.engine.game import Ask, Claim, Discard, Draw, Event, Happened, Lay, View
from trainer.engine.play import Group
from trainer.engine.rules.melds import meld_to_join
from trainer.ui.pages.play.scene import ASK
from trainer.ui.table import GuideStep
from trainer.wording.cards import meld_name, spoken

Steps = list[GuideStep]

_FOR_A_LAY_DOWN = {
    Aim.OPEN: Cue.OPEN,
    Aim.MELD: Cue.MELD,
    Aim.CANASTA: Cue.CANASTA,
    Aim.GO_OUT: Cue.GO_OUT,
    None: Cue.ADD,
}


def in_turn(script: Script, view: View, plan: Plan, *, begun: bool) -> Steps:
    steps = list(_steps(view, plan))
    if steps and not begun:
        steps[0][0].insert(0, Cue.START)
    if script.deal.pointing:
        return [
            replace(step, say=f"{_said(script, *cues)} {step.say}".strip()) for cues, step in steps
        ]
    return _words(script, *steps[0][0]) if steps else []


def while_watching(script: Script, view: View, told: int) -> tuple[Steps, bool]:
    """And whether the table should wait for a tap, so that nobody misses it."""
    for event in reversed(view.events[told:]):
        if (cue := _worth_stopping_for(view, event)) and cue in script.says:
            return _words(script, cue), True
    return (_words(script, Cue.WATCH) if turns(view) == 1 else []), False


def at_the_end(script: Script, story: Story, view: View) -> Steps:
    return _words(script, Cue.DONE) if met(story.aims[-1], view) else []


def _worth_stopping_for(view: View, event: Event) -> Cue | None:
    if event.seat == LEARNER:
        return {Happened.CANASTA: Cue.CANASTA_MADE, Happened.TALON: Cue.TALON}.get(event.kind)
    if event.kind is Happened.DISCARDED and any(card.is_wild for card in event.cards):
        return Cue.FROZEN
    if view.table.side_of(event.seat) != view.side:
        return None
    if event.kind is Happened.LAID and event == _first(view, Happened.LAID):
        return Cue.PARTNER_ADDS if len(event.melds) == len(view.position.ours) else None
    return Cue.PARTNER_CANASTA if event.kind is Happened.CANASTA else None


def _first(view: View, kind: Happened) -> Event:
    return next(event for event in view.events if event.kind is kind and event.seat != LEARNER)


def _said(script: Script, *cues: Cue) -> str:
    """The first of them that the lesson has words for."""
    return next((script.says[cue] for cue in cues if cue in script.says), "")


def _words(script: Script, *cues: Cue) -> Steps:
    return [GuideStep(said)] if (said := _said(script, *cues)) else []


def _steps(view: View, plan: Plan) -> Iterator[tuple[list[Cue], GuideStep]]:
    """Each with the cues that fit it, the most particular first."""
    for action in plan.actions:
        match action:
            case Draw():
                yield [Cue.DRAW], GuideStep("Tap the stock.", place="stock")
            case Claim((group,)):
                frozen = [Cue.TAKE_FROZEN] * bool(view.position.freezing_card)
                yield [*frozen, Cue.TAKE_PILE], GuideStep("Tap the pile.", place="pile")
                pair = Group(without(group.cards, view.table.pile[-1:]))
                yield [Cue.PAIR], _laying(view, pair)
                yield [Cue.PICK_UP], GuideStep("Tap “Pick up the rest”.", place="pick-up")
            case Ask():
                yield [Cue.ASK], GuideStep(f"Tap “{ASK}”", place=ASK)
            case Lay(groups):
                for place, group in enumerate(groups):
                    yield _cues_for(view, plan.aim, place, group), _laying(view, group)
            case Discard(card):
                tap = f"Tap {spoken([card])}."
                step = GuideStep(tap, (card,), "discard", "Now tap “Discard”.")
                yield _cues_for_discard(view, plan), step


def _cues_for(view: View, aim: Aim | None, place: int, group: Group) -> list[Cue]:
    wild = any(card.is_wild for card in group.cards)
    if aim is Aim.OPEN and place:
        return [Cue.OPEN_WILD] * wild + [Cue.OPEN_MORE]
    if place:
        return []
    three = [Cue.THREE] * (Happened.THREE_LAID_OUT in this_turn(view))
    return three + [Cue.CANASTA_WILD] * (wild and aim is Aim.CANASTA) + [_FOR_A_LAY_DOWN[aim]]


def _cues_for_discard(view: View, plan: Plan) -> list[Cue]:
    if view.position.partner_says is False:
        return [Cue.REFUSED]
    by_aim = {Aim.OPEN: [Cue.OPENED], Aim.GO_OUT: [Cue.LAST_CARD]}
    return [*(by_aim.get(plan.aim, []) if plan.aim else []), Cue.DISCARD]


def _laying(view: View, group: Group) -> GuideStep:
    ours, tap = view.position.ours, f"Tap {spoken(group.cards)}."
    named = next((card for card in (*group.on, *group.cards) if not card.is_wild), None)
    if joined := meld_to_join(view.table.rules, ours, named and named.rank):
        then = f"Now tap {meld_name(joined)} on the table."
        return GuideStep(tap, group.cards, f"meld-{ours.index(joined)}", then)
    return GuideStep(tap, group.cards, "new", "Now tap “New meld”.")

"""What the guide says at each moment: the lesson's words, and then which cards to tap."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.content.deals import cues
from trainer.content.deals.plan import Plan
from trainer.content.deals.script import Cue, Script
from trainer.content.deals.story import Story, met, turns
from trainer.engine.cards import without
from trainer.engine.game import Ask, Claim, Discard, Draw, Lay, LayOutThree, View
from trainer.engine.play import Group, cards_of
from trainer.ui.game.scene import ASK, LAY_OUT
from trainer.ui.table import CHECK, GuideStep
from trainer.ui.table.game import TAKE_FOOT
from trainer.ui.table.labels import pick_up_label
from trainer.wording.cards import meld_name, spoken

Steps = list[GuideStep]


def in_turn(script: Script, view: View, plan: Plan, *, begun: bool) -> Steps:
    steps = list(_steps(view, plan))
    if steps and not begun:
        steps[0][0].insert(0, Cue.START)
    if script.deal.pointing:
        return [
            replace(step, say=f"{script.said(*fitting)} {step.say}".strip())
            for fitting, step in steps
        ]
    return _words(script, *steps[0][0]) if steps else []


def while_watching(script: Script, view: View, news_from: int) -> tuple[Steps, bool]:
    """And whether the table should wait for a tap, so that nobody misses it."""
    for event in reversed(view.events[news_from:]):
        if (cue := cues.for_event(view, event)) and cue in script.says:
            return _words(script, cue), True
    return (_words(script, Cue.WATCH) if turns(view) == 1 else []), False


def at_the_end(script: Script, story: Story, view: View) -> Steps:
    return _words(script, Cue.DONE) if met(story.aims[-1], view) else []


def _words(script: Script, *fitting: Cue) -> Steps:
    return [GuideStep(said)] if (said := script.said(*fitting)) else []


def _steps(view: View, plan: Plan) -> Iterator[tuple[list[Cue], GuideStep]]:
    """Each with the cues that fit it, the most particular first."""
    for action in plan.actions:
        match action:
            case Draw():
                yield [Cue.DRAW], GuideStep("Tap the stock.", place="stock")
            case Claim((group,)):
                yield cues.for_claim(view), GuideStep("Tap the pile.", place="pile")
                pair = Group(without(group.cards, view.table.pile[-1:]))
                yield [Cue.PAIR], _laying(view, pair)
                label = pick_up_label(view.position)
                yield [Cue.PICK_UP], GuideStep(f"Tap “{label}”.", place="pick-up")
            case LayOutThree():
                yield [Cue.HELD_THREE], GuideStep(f"Tap “{LAY_OUT}”.", place=LAY_OUT)
            case Ask():
                yield [Cue.ASK], GuideStep(f"Tap “{ASK}”", place=ASK)
            case Lay(groups):
                fitting = cues.for_lay_down(view, plan.aim, groups)
                yield from zip(fitting, (_laying(view, group) for group in groups), strict=True)
                if len(cards_of(groups)) == len(view.hand):
                    yield _with_the_hand_empty(view)
            case Discard(card):
                tap = f"Tap {spoken([card])}."
                step = GuideStep(tap, (card,), "discard", "Now tap “Discard”.")
                yield cues.for_discard(view, plan), step


def _with_the_hand_empty(view: View) -> tuple[list[Cue], GuideStep]:
    if view.position.foot_waiting:
        return [Cue.TAKE_FOOT], GuideStep(f"Tap “{TAKE_FOOT}”.", place="check")
    return [], GuideStep(f"Tap “{CHECK}”.", place="check")


def _laying(view: View, group: Group) -> GuideStep:
    tap = f"Tap {spoken(group.cards)}."
    if joined := cues.meld_joined(view, group):
        then = f"Now tap {meld_name(joined)} on the table."
        return GuideStep(tap, group.cards, f"meld-{view.position.ours.index(joined)}", then)
    return GuideStep(tap, group.cards, "new", "Now tap “New meld”.")

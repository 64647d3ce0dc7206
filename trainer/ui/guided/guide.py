"""What the guide says at each moment: the lesson's words, and then which cards to tap."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.content.deals.plan import Plan
from trainer.content.deals.script import Aim, Cue, Script
from trainer.content.deals.story import LEARNER, Story, learners_events, met, this_turn, turns
from trainer.engine.cards import Rank, without
from trainer.engine.game import Ask, Claim, Discard, Draw, Event, Happened, Lay, LayOutThree, View
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.play import Group, Groups, cards_of
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.rules.melds import meld_to_join
from trainer.ui.pages.play.scene import ACTIONS, ASK
from trainer.ui.table import CHECK, GuideStep
from trainer.ui.table.game import TAKE_FOOT
from trainer.ui.table.labels import pick_up_label
from trainer.wording.cards import meld_name, spoken

Steps = list[GuideStep]

_FOR_A_LAY_DOWN = {
    Aim.OPEN: Cue.OPEN,
    Aim.MELD: Cue.MELD,
    Aim.CANASTA: Cue.CANASTA,
    Aim.FOOT: Cue.FOOT,
    Aim.GO_OUT: Cue.GO_OUT,
    None: Cue.ADD,
}
_FOR_PARTNER = {Happened.CANASTA: Cue.PARTNER_CANASTA, Happened.TOOK_FOOT: Cue.PARTNER_FOOT}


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
        canastas = [one for one in learners_events(view) if one.kind is Happened.CANASTA]
        if canastas and event is canastas[0]:
            return Cue.CANASTA_MADE
        return Cue.TALON if event.kind is Happened.TALON else None
    if event.kind is Happened.DISCARDED and any(card.is_wild for card in event.cards):
        return Cue.FROZEN
    if view.table.side_of(event.seat) != view.side:
        return None
    if event.kind is Happened.LAID and event == _first(view, Happened.LAID):
        return Cue.PARTNER_ADDS if len(event.melds) == len(view.position.ours) else None
    return _FOR_PARTNER.get(event.kind)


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
                label = pick_up_label(view.position)
                yield [Cue.PICK_UP], GuideStep(f"Tap “{label}”.", place="pick-up")
            case LayOutThree():
                label = next(label for label, does in ACTIONS.items() if does == action)
                yield [Cue.HELD_THREE], GuideStep(f"Tap “{label}”.", place=label)
            case Ask():
                yield [Cue.ASK], GuideStep(f"Tap “{ASK}”", place=ASK)
            case Lay(groups):
                cues = _cues_for(view, plan.aim, groups)
                yield from zip(cues, (_laying(view, group) for group in groups), strict=True)
                if len(cards_of(groups)) == len(view.hand):
                    yield _with_the_hand_empty(view)
            case Discard(card):
                tap = f"Tap {spoken([card])}."
                step = GuideStep(tap, (card,), "discard", "Now tap “Discard”.")
                yield _cues_for_discard(view, plan), step


def _cues_for(view: View, aim: Aim | None, groups: Groups) -> Iterator[list[Cue]]:
    """For each group. The aim is told once, beside one that needs no words of its own if any."""
    own = [_for_a_later_canasta(view, group) for group in groups]
    leading = next((place for place, cues in enumerate(own) if not cues), 0)
    three = [Cue.THREE] * _drew_a_three(view)
    for place, (group, cues) in enumerate(zip(groups, own, strict=True)):
        wild = any(card.is_wild for card in group.cards)
        if aim is Aim.OPEN and place:
            yield [Cue.OPEN_WILD] * wild + [Cue.OPEN_MORE]
        elif aim is Aim.CANASTA:
            yield three + cues + [Cue.CANASTA_WILD] * wild + [Cue.CANASTA]
        elif place == leading:
            yield [*three, _FOR_A_LAY_DOWN[aim]]
        else:
            yield cues + [_FOR_A_LAY_DOWN[aim]] * (place < leading)


def _drew_a_three(view: View) -> bool:
    drawn = next((e.cards for e in learners_events(view)[::-1] if e.kind is Happened.DREW), ())
    held = any(card.rank is Rank.RED_THREE and card in view.hand for card in drawn)
    return held or Happened.THREE_LAID_OUT in this_turn(view)


def _for_a_later_canasta(view: View, group: Group) -> list[Cue]:
    """Nothing, unless the learner has made one already and this finishes another that is needed."""
    size = len(joined) if (joined := _joined(view, group)) else 0
    needed = canastas_lacking(view.table.rules, view.position.ours) != NO_CANASTA
    if not (needed and met(Aim.CANASTA, view) and size < CANASTA <= size + len(group.cards)):
        return []
    wild = all(card.is_wild for card in (*group.on, *group.cards))
    return [Cue.WILD_CANASTA] * wild + [Cue.ANOTHER_CANASTA]


def _with_the_hand_empty(view: View) -> tuple[list[Cue], GuideStep]:
    if view.position.foot_waiting:
        return [Cue.TAKE_FOOT], GuideStep(f"Tap “{TAKE_FOOT}”.", place="check")
    return [], GuideStep(f"Tap “{CHECK}”.", place="check")


def _cues_for_discard(view: View, plan: Plan) -> list[Cue]:
    if view.position.partner_says is False:
        return [Cue.REFUSED]
    by_aim = {Aim.OPEN: [Cue.OPENED], Aim.FOOT: [Cue.LAST_CARD], Aim.GO_OUT: [Cue.LAST_CARD]}
    return [*(by_aim.get(plan.aim, []) if plan.aim else []), Cue.DISCARD]


def _joined(view: View, group: Group) -> Meld | None:
    named = next((card for card in (*group.on, *group.cards) if not card.is_wild), None)
    return meld_to_join(view.table.rules, view.position.ours, named and named.rank)


def _laying(view: View, group: Group) -> GuideStep:
    tap = f"Tap {spoken(group.cards)}."
    if joined := _joined(view, group):
        then = f"Now tap {meld_name(joined)} on the table."
        return GuideStep(tap, group.cards, f"meld-{view.position.ours.index(joined)}", then)
    return GuideStep(tap, group.cards, "new", "Now tap “New meld”.")

"""Which of a lesson's cues fit a moment of its deal, the most particular first."""

from collections.abc import Iterator

from trainer.content.deals.plan import Plan
from trainer.content.deals.script import Aim, Cue
from trainer.content.deals.story import LEARNER, learners_events, met, this_turn
from trainer.engine.cards import Rank
from trainer.engine.game import Event, Happened, View
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.play import Group, Groups
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.rules.melds import meld_to_join

_FOR_PARTNER = {Happened.CANASTA: Cue.PARTNER_CANASTA, Happened.TOOK_FOOT: Cue.PARTNER_FOOT}


def for_claim(view: View) -> list[Cue]:
    return [*[Cue.TAKE_FROZEN] * bool(view.position.freezing_card), Cue.TAKE_PILE]


def for_lay_down(view: View, aim: Aim | None, groups: Groups) -> Iterator[list[Cue]]:
    """For each group. The aim is told once, beside one that needs no words of its own if any."""
    own = [_for_a_later_canasta(view, group) for group in groups]
    leading = next((place for place, cues in enumerate(own) if not cues), 0)
    three = [Cue.THREE] * _drew_a_three(view)
    of_the_aim = Cue(aim) if aim else Cue.ADD
    for place, (group, cues) in enumerate(zip(groups, own, strict=True)):
        wild = any(card.is_wild for card in group.cards)
        if aim is Aim.OPEN and place:
            yield [Cue.OPEN_WILD] * wild + [Cue.OPEN_MORE]
        elif aim is Aim.CANASTA:
            yield three + cues + [Cue.CANASTA_WILD] * wild + [Cue.CANASTA]
        elif place == leading:
            yield [*three, of_the_aim]
        else:
            yield cues + [of_the_aim] * (place < leading)


def _drew_a_three(view: View) -> bool:
    drawn = next((e.cards for e in learners_events(view)[::-1] if e.kind is Happened.DREW), ())
    held = any(card.rank is Rank.RED_THREE and card in view.hand for card in drawn)
    return held or Happened.THREE_LAID_OUT in this_turn(view)


def _for_a_later_canasta(view: View, group: Group) -> list[Cue]:
    """Nothing, unless the learner has made one already and this finishes another that is needed."""
    size = len(joined) if (joined := meld_joined(view, group)) else 0
    needed = canastas_lacking(view.table.rules, view.position.ours) != NO_CANASTA
    if not (needed and met(Aim.CANASTA, view) and size < CANASTA <= size + len(group.cards)):
        return []
    wild = all(card.is_wild for card in (*group.on, *group.cards))
    return [Cue.WILD_CANASTA] * wild + [Cue.ANOTHER_CANASTA]


def for_discard(view: View, plan: Plan) -> list[Cue]:
    if view.position.partner_says is False:
        return [Cue.REFUSED]
    by_aim = {Aim.OPEN: [Cue.OPENED], Aim.FOOT: [Cue.LAST_CARD], Aim.GO_OUT: [Cue.LAST_CARD]}
    return [*(by_aim.get(plan.aim, []) if plan.aim else []), Cue.DISCARD]


def meld_joined(view: View, group: Group) -> Meld | None:
    named = next((card for card in (*group.on, *group.cards) if not card.is_wild), None)
    return meld_to_join(view.table.rules, view.position.ours, named and named.rank)


def for_event(view: View, event: Event) -> Cue | None:
    """If it is worth stopping for."""
    if event.seat == LEARNER:
        canastas = [one for one in learners_events(view) if one.kind is Happened.CANASTA]
        if canastas and event is canastas[0]:
            return Cue.CANASTA_MADE
        return Cue.TALON if event.kind is Happened.TALON else None
    if event.kind is Happened.DISCARDED and any(card.is_wild for card in event.cards):
        return Cue.FROZEN
    if view.table.side_of(event.seat) != view.side:
        return None
    laid = (one for one in view.events if one.kind is Happened.LAID and one.seat != LEARNER)
    if event == next(laid, None):
        return Cue.PARTNER_ADDS if len(event.melds) == len(view.position.ours) else None
    return _FOR_PARTNER.get(event.kind)

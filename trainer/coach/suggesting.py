"""A suggested play: the strongest computer player's, unless the coach would warn against it."""

from random import Random

from trainer.bots import Level, choose
from trainer.coach import facts, outlook
from trainer.coach.mistakes import cautions
from trainer.coach.reasons import reason_for
from trainer.coach.remarks import Suggestion
from trainer.engine.game import Action, Discard, Lay, Phase, View
from trainer.wording.cards import sentence

_STRONGEST = list(Level)[-1]
_SECOND_THOUGHTS = 4


def suggest(view: View) -> Suggestion:
    """The next step, and with a lay-down the discard that follows it."""
    if view.phase is Phase.OVER:
        return Suggestion((), ("This deal is over.",), "")
    if view.seat != view.table.to_act:
        return Suggestion((), ("It isn't your turn yet.",), "")
    steps = [(view, _sound_choice(view))]
    later = outlook.after(view, steps[0][1]) if isinstance(steps[0][1], Lay) else None
    if later and later.phase is Phase.DISCARD:
        last = _sound_choice(later)
        steps += [(later, last)] if isinstance(last, Discard) else []
    reasons = [reason_for(*step) for step in steps]
    advice = (
        f"{_order(action, view, then=bool(place))} {reason}".strip()
        for place, ((_, action), (_, reason)) in enumerate(zip(steps, reasons, strict=True))
    )
    return Suggestion(
        tuple(action for _, action in steps),
        tuple(dict.fromkeys(fact for said, _ in reasons for fact in said)),
        " ".join(advice),
    )


def _order(action: Action, view: View, *, then: bool) -> str:
    words = sentence(f"{'then ' if then else ''}{facts.to_do(action, view.table.rules)}")
    return words if words.endswith("”") else f"{words}."


def _sound_choice(view: View) -> Action:
    action = choose(view, _STRONGEST, Random(0))
    for _ in range(_SECOND_THOUGHTS):
        found = cautions(view, action)
        if not found:
            break
        action = found[0].better or plain_discard(view)
    return action


def plain_discard(view: View) -> Discard:
    risks = outlook.discard_risks(view.position)
    return Discard(min(risks, key=lambda risk: (risk.card.is_wild, risk.risk)).card)

"""A suggested play: the strongest computer player's, unless the coach would warn against it."""

from random import Random

from trainer.bots import Level, choose
from trainer.coach import facts, outlook, special
from trainer.coach.mistakes import cautions
from trainer.coach.reasons import holding_back, reason_for
from trainer.coach.remarks import Suggestion
from trainer.engine.game import Action, Discard, GameStage, Lay, View
from trainer.wording.cards import sentence

_SECOND_THOUGHTS = 4


def suggest(view: View) -> Suggestion:
    """The next step, and with a lay-down the discard that follows it."""
    if view.stage is GameStage.OVER:
        return Suggestion((), ("This deal is over.",), "")
    if view.seat != view.table.to_act:
        return Suggestion((), ("It isn't your turn yet.",), "")
    first = _sound_choice(view)
    steps = [(view, first)]
    later = outlook.after(view, first) if isinstance(first, Lay) else None
    if later and later.stage is GameStage.DISCARD:
        last = _sound_choice(later)
        steps += [(later, last)] if isinstance(last, Discard) else []
    actions = tuple(action for _, action in steps)
    parts = [(facts.to_do(one, seen.position), *reason_for(seen, one)) for seen, one in steps]
    if isinstance(first, Discard):
        said, reason = holding_back(view, first.card)
        parts.insert(0, ("lay nothing for now" if reason else "", said, reason))
    advice: list[str] = []
    for order, _, reason in parts:
        if order:
            words = sentence(f"then {order}" if advice else order)
            advice += [words if words.endswith("”") else f"{words}.", reason]
    near, hope = special.prospects(view, first)
    every_fact = [*(fact for _, said, _ in parts for fact in said), *near]
    return Suggestion(actions, _each_once(every_fact), " ".join(filter(None, [*advice, hope])))


def _each_once(said: list[str]) -> tuple[str, ...]:
    """Without those that a longer sentence begins with."""
    repeated = {one for one in said for other in said if other.startswith(f"{one[:-1]},")}
    return tuple(one for one in dict.fromkeys(said) if one not in repeated)


def _sound_choice(view: View) -> Action:
    action = choose(view, Level.EXPERT, Random(0))
    for _ in range(_SECOND_THOUGHTS):
        found = cautions(view, action)
        if not found:
            break
        action = found[0].better or plain_discard(view)
    return action


def plain_discard(view: View) -> Discard:
    risks = outlook.risks_for(view)
    return Discard(min(risks, key=lambda risk: (risk.card.is_wild, risk.risk)).card)

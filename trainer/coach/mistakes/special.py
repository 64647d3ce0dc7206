"""A special hand that is not shown, or is broken up when it lacks only one card."""

from trainer.coach import facts, outlook
from trainer.coach.facts import special
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.game import Action, Discard, GameStage, ShowHand, View, refusal


def special_hand_missed(view: View, _: Action) -> Caution | None:
    if refusal(view, ShowHand()):
        return None
    said, worth = special.held(view)
    return Caution(
        Mistake.SPECIAL_HAND_MISSED,
        "A special hand was there",
        (said, *facts.the_end(view)),
        "Show your hand. Few deals bring in as much.",
        ShowHand(),
        worth,
    )


def special_hand_broken(view: View, action: Action) -> Caution | None:
    if not isinstance(action, Discard) or view.stage is not GameStage.MELD:
        return None
    near = special.within_reach(view)
    if not near or near.missing > 1 or special.still_near(view, near, action.card):
        return None
    mine = outlook.risk_for(view, action.card)
    if outlook.end_is_near(view) or outlook.sheds_penalty(view.position, action.card):
        return None
    safe = (one for one in outlook.risks_for(view) if one.risk <= mine.risk + outlook.AS_SAFE)
    spare = next((one.card for one in safe if special.still_near(view, near, one.card)), None)
    if spare is None or spare.is_wild:
        return None
    return Caution(
        Mistake.SPECIAL_HAND_BROKEN,
        "A special hand broken up",
        special.lacks(view, near),
        f"Discard {facts.a_card(spare, view.table.rules)}, which the special hand doesn't need.",
        Discard(spare),
        near.rule.award // 10,
    )

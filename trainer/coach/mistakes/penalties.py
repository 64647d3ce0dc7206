"""Running into the fines for aces, sevens and unfinished wild melds, as the deal closes."""

from trainer.coach import facts, outlook
from trainer.coach.facts import limits
from trainer.coach.remarks import Caution, Mistake
from trainer.engine.game import Action, Discard, Lay, View
from trainer.engine.melds import CANASTA
from trainer.wording.cards import counted, figure, meld_name, sentence

# Above this, the card that would avoid the fine is dangerous to throw, and the call is close.
_SAFE_ENOUGH = 0.25
_FAR_FROM_A_CANASTA = 3


def penalty_held(view: View, action: Action) -> Caution | None:
    position = view.position
    if not isinstance(action, Discard) or not outlook.end_is_near(view):
        return None
    if outlook.sheds_penalty(position, action.card):
        return None
    for risk in outlook.risks_for(view):
        if outlook.sheds_penalty(position, risk.card) and risk.risk <= _SAFE_ENOUGH:
            return Caution(
                Mistake.PENALTY_HELD,
                "A penalty in the hand",
                (facts.caught_with(risk.card.rank, position), *facts.the_end(view)),
                f"Discard {facts.a_card(risk.card, position.rules)} now, while there is time.",
                Discard(risk.card),
                position.rules.held_aces_or_sevens_penalty // 3,
            )
    return None


def penalty_laid(view: View, action: Action) -> Caution | None:
    position = view.position
    if not isinstance(action, Lay) or not position.opened or not outlook.end_is_near(view):
        return None
    later = outlook.verdict_on(view, action).after
    for meld in later.ours[len(position.ours) :]:
        fine, short = outlook.fine_for(position.rules, meld), CANASTA - len(meld)
        if fine and short >= _FAR_FROM_A_CANASTA:
            name = meld_name(meld)
            return Caution(
                Mistake.PENALTY_LAID,
                "A meld with a penalty on it",
                (
                    sentence(f"{name} would be {counted(short, 'card')} short of a canasta."),
                    f"If that meld is unfinished at the end, it costs {figure(fine)}.",
                    *limits.unfinished(later),
                    *facts.the_end(view),
                ),
                f"Don't start {name} so late in the deal.",
                None,
                fine // 3,
            )
    return None

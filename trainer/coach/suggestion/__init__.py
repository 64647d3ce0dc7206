"""A suggested play: the Master's, in one sentence, with the runner-up and what that loses."""

from collections.abc import Iterable
from dataclasses import replace

from trainer.bots import Option
from trainer.coach import choices, facts, outlook, turn_names
from trainer.coach.remarks import Suggestion
from trainer.coach.suggestion import earlier_turns, reasons, runner_up
from trainer.coach.turns import WholeTurn
from trainer.engine.game import Discard, GameStage, Lay, View
from trainer.wording.cards import sentence

MOST_WORDS = 25
MOST_WORDS_OF_WHY = 55
_BY_JUDGEMENT = (
    "nothing stands out, but the computer leans this way",
    "the computer rates it highest",
)


def suggest(view: View) -> Suggestion:
    """The next step, and with a lay-down the discard that follows it."""
    if view.stage is GameStage.OVER:
        return Suggestion((), ("This deal is over.",), "")
    if view.seat != view.table.to_act:
        return Suggestion((), ("It isn't your turn yet.",), "")
    first, *rest = choices.ranked(view)
    return recommend(view, first, rest)


def recommend(view: View, first: Option, rest: Iterable[Option]) -> Suggestion:
    """The case for one option, against others that are in order of merit."""
    best = WholeTurn(view, _as_far_as_seen(view, first))
    others = [WholeTurn(view, option) for option in rest]
    rival = _rival(best, others)
    ground = reasons.ground_for(best, rival)
    second = runner_up.of(best, others, rival, ground)
    return Suggestion(
        best.option.actions[:1] if best.claims else best.option.actions,
        _short([*ground.facts, *second.facts, *reasons.working(best, rival)]),
        _plan(best, rival, ground.words),
        second.words,
    )


def _as_far_as_seen(view: View, option: Option) -> Option:
    """Without a discard that should wait for the cards that the lay-down brings."""
    if isinstance(option.action, Lay) and len(option.actions) > 1:
        later = outlook.after(view, option.action)
        if not later or later.stage is not GameStage.DISCARD:
            return replace(option, actions=option.actions[:1])
    return option


def _rival(best: WholeTurn, others: list[WholeTurn]) -> WholeTurn | None:
    """The other answer to this turn's main question. None if the question is only which card."""
    if ending := next((one for one in others if one.ends_deal != best.ends_deal), None):
        return ending
    if best.ends_deal:
        return None
    if not isinstance(best.option.action, Discard):
        melds = choices.melds(best.option)
        return next((one for one in others if not melds or not choices.melds(one.option)), None)
    # A lay-down that was there last turn too has been spoken of, unless it is too big to pass over.
    kept = (
        one
        for one in others
        if best.thrown and all(c.rank is not best.thrown.rank for c in one.laid)
    )
    tempting = (
        one for one in kept if one.laid and (one.opens or one.canastas or not one.wilds_laid)
    )
    return next(
        (one for one in tempting if one.canastas or earlier_turns.is_new(best.view, one.laid)), None
    )


def _plan(best: WholeTurn, rival: WholeTurn | None, reason: str) -> str:
    orders = [turn_names.name(best), turn_names.name(best, brief=True)]
    if rival and rival.option.goes_out:
        orders = [f"play on, {turn_names.doing(order, capital=False)}" for order in orders]
    elif rival and rival.laid and isinstance(best.option.action, Discard):
        orders = [f"lay nothing, and {order}" for order in orders]
    reason = reason or earlier_turns.in_turn(best.view, _BY_JUDGEMENT)
    each = [*(f"{order}: {reason}." for order in orders), f"{orders[1]}."]
    return sentence(next(one for one in each if len(one.split()) <= MOST_WORDS))


def _short(said: Iterable[str]) -> tuple[str, ...]:
    """Each thing once, and as many as can be read at a glance."""
    kept: list[str] = []
    for one in dict.fromkeys(said):
        repeats = facts.is_odds(one) and any(map(facts.is_odds, kept))
        if not repeats and (not kept or len(" ".join([*kept, one]).split()) <= MOST_WORDS_OF_WHY):
            kept.append(one)
    return tuple(kept)

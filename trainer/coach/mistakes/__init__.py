"""Clear mistakes. Each check takes a view and one legal action, and is silent on a close call."""

from collections.abc import Callable, Iterable

from trainer.coach import choices, outlook
from trainer.coach.mistakes import discards, draws, endgame, foot, melds, penalties, special
from trainer.coach.remarks import Caution
from trainer.engine.game import Action, Claim, Discard, Draw, GameStage, Lay, View, refusal

_Check = Callable[[View, Action], Caution | None]

_AT_THE_DRAW: tuple[_Check, ...] = (draws.pile_left, endgame.game_given)
# A turn has one lay-down, so these speak at the lay-down, or at a discard that passes it up.
_AT_THE_LAY_DOWN: tuple[_Check, ...] = (
    special.special_hand_missed,
    endgame.win_missed,
    endgame.game_given,
    endgame.cards_left,
    melds.canasta_missed,
    melds.canasta_spoilt,
    melds.hand_stripped,
    melds.opening_missed,
    penalties.penalty_laid,
    foot.foot_missed,
    foot.natural_needed,
    foot.partner_caught,
)
_AT_THE_DISCARD: tuple[_Check, ...] = (
    discards.pile_given,
    discards.wild_thrown,
    discards.fit_thrown,
    penalties.penalty_held,
    foot.red_three_kept,
    special.special_hand_broken,
)


def caution(view: View, actions: Iterable[Action]) -> Caution | None:
    """A word on the worst clear mistake in what the seat is about to do.

    Illegal actions get none, since the referee explains those. Nor does whatever follows a draw.
    """
    found: list[Caution] = []
    for action in actions:
        if refusal(view, action):
            return None
        found += cautions(view, action)
        if not (later := outlook.after(view, action)):
            break
        view = later
    return max(found, key=lambda one: one.weight, default=None)


def cautions(view: View, action: Action) -> list[Caution]:
    """Every clear mistake in one legal action, the worst first. The Master must agree."""
    found = suspicions(view, action)
    return [one for one in found if choices.gain_from(view, action, one.better) > choices.NOISE]


def suspicions(view: View, action: Action) -> list[Caution]:
    """What the checks find, by rule of thumb."""
    if view.bound or not isinstance(action, Draw | Claim | Lay | Discard):
        return []
    checks = {GameStage.DRAW: _AT_THE_DRAW, GameStage.MELD: _AT_THE_LAY_DOWN}.get(view.stage, ())
    if isinstance(action, Discard) and len(view.hand) > 1:
        checks += _AT_THE_DISCARD
    found = (one for check in checks if (one := check(view, action)))
    open_to_us = (one for one in found if not (one.better and refusal(view, one.better)))
    return sorted(open_to_us, key=lambda one: -one.weight)

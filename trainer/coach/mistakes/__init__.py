"""Clear mistakes. Each check takes a view and one legal action, and is silent on a close call."""

from collections.abc import Callable, Iterable

from trainer.coach import outlook
from trainer.coach.mistakes import discarding, drawing, ending, melding, penalties
from trainer.coach.remarks import Caution
from trainer.engine.game import Action, Claim, Discard, Draw, Lay, Phase, View, refusal

_Check = Callable[[View, Action], Caution | None]

_AT_THE_DRAW: tuple[_Check, ...] = (drawing.pile_left, ending.game_given)
# A turn has one lay-down, so these speak at the lay-down, or at a discard that passes it up.
_AT_THE_LAY_DOWN: tuple[_Check, ...] = (
    ending.special_hand_missed,
    ending.win_missed,
    ending.game_given,
    ending.cards_left,
    melding.canasta_missed,
    melding.canasta_spoilt,
    melding.hand_stripped,
    melding.opening_missed,
    penalties.penalty_laid,
)
_AT_THE_DISCARD: tuple[_Check, ...] = (
    discarding.pile_given,
    discarding.wild_thrown,
    discarding.fit_thrown,
    penalties.penalty_held,
)


def caution(view: View, actions: Iterable[Action]) -> Caution | None:
    """A word on the worst clear mistake in what the seat is about to do.

    Illegal actions get none, since the referee explains those. Nor does whatever follows a draw.
    """
    found: list[Caution] = []
    now: View | None = view
    for action in actions:
        if now is None:
            break
        if refusal(now, action):
            return None
        found += cautions(now, action)
        now = outlook.after(now, action)
    return max(found, key=lambda one: one.weight, default=None)


def cautions(view: View, action: Action) -> list[Caution]:
    """Every clear mistake in one legal action, the worst first."""
    if view.bound or not isinstance(action, Draw | Claim | Lay | Discard):
        return []
    checks = {Phase.DRAW: _AT_THE_DRAW, Phase.MELD: _AT_THE_LAY_DOWN}.get(view.phase, ())
    if isinstance(action, Discard) and len(view.hand) > 1:
        checks += _AT_THE_DISCARD
    found = (one for check in checks if (one := check(view, action)))
    open_to_us = (one for one in found if not (one.better and refusal(view, one.better)))
    return sorted(open_to_us, key=lambda one: -one.weight)

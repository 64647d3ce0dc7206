"""A marked choice in words, and the few of a deal that are most worth a second look."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, islice

from trainer.bots import Option
from trainer.coach import turn_names
from trainer.coach.contrast import why_better
from trainer.coach.facts import to_do
from trainer.coach.mistakes import cautions
from trainer.coach.outlook import cards_taken
from trainer.coach.remarks import Mistake
from trainer.coach.review.history import Decision
from trainer.coach.review.marks import LEAST_COST, ChoiceMark, Severity, mark_of, marks, rounded
from trainer.coach.slips import Slip
from trainer.coach.turns import WholeTurn
from trainer.engine.game import Action, Claim, Discard, Lay, ShowHand, View
from trainer.wording.cards import counted
from trainer.wording.events import a_canasta

MOST_MOMENTS = 3
_NO_ONE_REASON = "No one thing that you could count explains it: it is the computer’s judgement."


class Feat(StrEnum):
    PILE_TAKEN = "pile-taken"
    CANASTA_MADE = "canasta-made"
    OPENED = "opened"
    WENT_OUT = "went-out"
    SAFE_DISCARD = "safe-discard"
    HAND_SHOWN = "hand-shown"
    FOOT_REACHED = "foot-reached"


class CloseCall(StrEnum):
    DISCARD = "close-discard"


# None is a mistake that can't be put in words.
MomentKind = Mistake | Slip | Feat | CloseCall | None


@dataclass(frozen=True, slots=True)
class Moment:
    decision: Decision
    kind: MomentKind
    title: str
    facts: tuple[str, ...]
    # What the worse of the two plays loses.
    advice: str
    # The first step of the better play, which but for a mistake is the learner's own.
    better: Action | None
    # The estimated points between the two plays.
    weight: int
    # Their names, the better first, as in "discard a nine".
    plays: tuple[str, ...] = ()
    # How a mistake falls short of the better play.
    slip: Slip | None = None

    @property
    def point(self) -> MomentKind:
        return self.slip or self.kind

    @property
    def well_played(self) -> bool:
        return isinstance(self.kind, Feat)


def moments(decisions: Iterable[Decision], most: int = MOST_MOMENTS) -> list[Moment]:
    """A mistake that the coach has a warning for has that `Mistake` as its kind."""
    return list(filter(None, map(_by_its_warning, main_moments(marks(list(decisions)), most))))


def moment_of(decision: Decision) -> Moment | None:
    return _by_its_warning(moment_for(mark_of(decision)))


def _by_its_warning(moment: Moment | None) -> Moment | None:
    if moment is None or isinstance(moment.kind, Feat | CloseCall):
        return moment
    found = cautions(moment.decision.view, moment.decision.action)
    kind = found[0].mistake if found else moment.kind
    return replace(moment, kind=kind) if kind else None


def main_moments(marked: Sequence[ChoiceMark], most: int = MOST_MOMENTS) -> list[Moment]:
    """The dearest mistakes and the best play, in the order of play. No two are from one turn."""
    dear = _told(sorted((mark for mark in marked if mark.cost), key=lambda mark: -mark.cost))
    good = _told(sorted(filter(_gain, marked), key=lambda mark: -_gain(mark)))
    chosen: list[Moment] = []

    def fresh(told: Iterator[Moment]) -> Iterator[Moment]:
        return (one for one in told if not any(_repeats(one, other) for other in chosen))

    in_turn = chain(islice(fresh(dear), max(1, most - 1)), islice(fresh(good), 1))
    for moment in islice(chain(in_turn, fresh(dear), fresh(good)), most):
        chosen.append(moment)
    return sorted(chosen, key=lambda moment: moment.decision.step)


def _told(marked: Iterable[ChoiceMark]) -> Iterator[Moment]:
    """One at a time, as the risks of a discard take a while to count."""
    return filter(None, map(moment_for, marked))


def _repeats(one: Moment, other: Moment) -> bool:
    if one.decision.turn == other.decision.turn:
        return True
    return one.kind == other.kind and (one.well_played or one.better == other.better)


def moment_for(mark: ChoiceMark) -> Moment | None:
    """A mistake, a good play or a close call. None where there is nothing to say."""
    if mark.cost:
        return _mistake(mark)
    if _gain(mark):
        return _well_played(mark)
    best, decision = mark.best, mark.decision
    if best is not mark.chosen and all(isinstance(o.action, Discard) for o in (best, mark.chosen)):
        advice = f"To {turn_names.name(WholeTurn(decision.view, best))} is about as good."
        return Moment(decision, CloseCall.DISCARD, "A close call", (), advice, decision.action, 0)
    return None


def kind_of_mistake(mark: ChoiceMark) -> Slip | None:
    why = why_better(mark.decision.view, mark.best, mark.chosen)
    return why.kind if why else None


def _mistake(mark: ChoiceMark) -> Moment:
    decision, better, cost = mark.decision, mark.best.action, mark.cost
    plays = names(mark, mark.best, mark.chosen)
    if not (why := why_better(decision.view, mark.best, mark.chosen)):
        title = "There was a better play"
        return Moment(decision, None, title, (), _NO_ONE_REASON, better, cost, plays)
    slip = why.kind
    return Moment(decision, slip, slip.label, why.facts, why.sentence, better, cost, plays, slip)


def names(mark: ChoiceMark, one: Option, other: Option) -> tuple[str, str]:
    """In full, so that each makes sense by itself."""
    view = mark.decision.view
    return _name(view, one, other), _name(view, other, one)


def _name(view: View, option: Option, other: Option) -> str:
    action = option.action
    if option.goes_out and not other.goes_out and not isinstance(action, Claim):
        return turn_names.name(WholeTurn(view, option))
    passes_up = isinstance(action, Discard) and not isinstance(other.action, Discard)
    return f"{'lay nothing, and ' * passes_up}{to_do(action, view.position)}"


def _passed_up(mark: ChoiceMark) -> Option | None:
    """What a player who missed the point might have done instead."""
    chosen = mark.chosen
    if chosen.goes_out:
        return next((other for other in mark.others if not other.goes_out), None)
    if isinstance(chosen.action, Discard):
        plain = [
            o for o in mark.others if isinstance(o.action, Discard) and not o.action.card.is_wild
        ]
        return plain[len(plain) // 2] if plain else None
    if isinstance(chosen.action, Claim | Lay | ShowHand):
        return next((o for o in mark.others if not isinstance(o.action, type(chosen.action))), None)
    return None


def _gain(mark: ChoiceMark) -> int:
    other = None if mark.cost or mark.held_again else _passed_up(mark)
    gain = mark.chosen.value - other.value if other else 0
    return rounded(gain) if gain >= LEAST_COST[Severity.SMALL] else 0


def _well_played(mark: ChoiceMark) -> Moment | None:
    decision, other = mark.decision, _passed_up(mark)
    why = other and why_better(decision.view, mark.chosen, other)
    feat = why and _feat(WholeTurn(decision.view, mark.chosen), why.kind)
    if not (other and why and feat):
        return None
    plays = names(mark, mark.chosen, other)
    return Moment(decision, *feat, why.facts, why.sentence, decision.action, _gain(mark), plays)


def _feat(turn: WholeTurn, avoided: Slip) -> tuple[Feat, str] | None:
    position = turn.view.position
    if isinstance(turn.option.action, ShowHand):
        return Feat.HAND_SHOWN, "You showed a special hand"
    if turn.option.goes_out and not turn.claims:
        return Feat.WENT_OUT, "You chose to go out"
    if turn.claims:
        size = cards_taken(position)
        cards = counted(size, "card")
        took = f"a pile of {cards}" if size == len(position.pile) else f"{cards} from the pile"
        return Feat.PILE_TAKEN, f"You took {took}"
    if not turn.laid:
        safe = avoided is Slip.RISKY_DISCARD
        return (Feat.SAFE_DISCARD, "You chose a safer discard") if safe else None
    if turn.reaches_foot:
        return Feat.FOOT_REACHED, "You reached your foot"
    if turn.canastas:
        return Feat.CANASTA_MADE, f"You made {a_canasta(turn.canastas[0])}"
    return (Feat.OPENED, "You opened") if turn.opens else None

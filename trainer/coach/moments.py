"""The moments of a deal that mattered most, each judged from the learner's view at the time."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.analysis.discards import DiscardRisk
from trainer.coach import facts, outlook
from trainer.coach.history import Decision
from trainer.coach.mistakes import cautions
from trainer.coach.reasons import reason_for
from trainer.coach.remarks import Mistake
from trainer.engine.cards import Card
from trainer.engine.game import Action, Claim, Discard, Lay, ShowHand
from trainer.engine.melds import new_canastas
from trainer.engine.scoring.side import canasta_bonus
from trainer.wording.cards import counted
from trainer.wording.events import a_canasta

MOST_MOMENTS = 3
_WORTH_GUARDING = 6
_WORTH_TAKING = 3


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


MomentKind = Mistake | Feat | CloseCall


@dataclass(frozen=True, slots=True)
class Moment:
    decision: Decision
    kind: MomentKind
    title: str
    facts: tuple[str, ...]
    advice: str
    # The coach's choice, which but for a mistake is the learner's own. None is to lay nothing.
    better: Action | None
    weight: int

    @property
    def well_played(self) -> bool:
        return isinstance(self.kind, Feat)


def moments(decisions: Iterable[Decision], most: int = MOST_MOMENTS) -> list[Moment]:
    """In the order of play. No two are from one turn, and a kind counts for less once it is in."""
    left = [moment for decision in decisions if (moment := moment_of(decision))]
    chosen: list[Moment] = []
    while left and len(chosen) < most:
        best = max(left, key=lambda m: m.weight / 2 ** sum(m.kind is c.kind for c in chosen))
        chosen.append(best)
        left = [moment for moment in left if not _repeats(moment, best)]
    return sorted(chosen, key=lambda moment: moment.decision.step)


def _repeats(one: Moment, other: Moment) -> bool:
    if one.decision.turn == other.decision.turn:
        return True
    return isinstance(one.kind, Mistake) and (one.kind, one.better) == (other.kind, other.better)


def moment_of(decision: Decision) -> Moment | None:
    """A clear mistake, a good play or a close call. None where little hung on the choice."""
    if found := cautions(decision.view, decision.action):
        one = found[0]
        return Moment(
            decision, one.mistake, one.title, one.facts, one.advice, one.better, one.weight
        )
    match decision.action:
        case Claim() | Lay():
            return _good_meld(decision)
        case Discard() if outlook.reaches_foot(decision.view.position):
            # The lay-down that left this card was the good play.
            return None
        case Discard(card) if not card.is_wild:
            return _discard(decision, card)
        case ShowHand():
            return _feat(decision, Feat.HAND_SHOWN, "You showed a special hand", 2_000)
    return None


def _feat(decision: Decision, feat: Feat, title: str, stake: int) -> Moment:
    said, reason = reason_for(decision.view, decision.action)
    # There is more to learn from a mistake than from a good play of the same size.
    return Moment(decision, feat, title, said, reason, decision.action, stake // 2)


def _good_meld(decision: Decision) -> Moment | None:
    view = decision.view
    position = view.position
    verdict = outlook.verdict_on(view, decision.action)
    canastas = new_canastas(position.ours, verdict.after.ours)
    bonus = sum(canasta_bonus(position.rules, meld) for meld in canastas)
    if verdict.goes_out:
        return _feat(decision, Feat.WENT_OUT, "You went out", 300 + bonus)
    doubtful = outlook.invites_penalty(position, verdict.after)
    if outlook.reaches_foot(verdict.after) and not doubtful:
        return _feat(decision, Feat.FOOT_REACHED, "You reached your foot", 400 + bonus)
    size = outlook.cards_taken(position) if verdict.play.claim else 0
    gain = size - 2 * len(outlook.burdens(position))
    if size and gain >= _WORTH_TAKING and not doubtful and not outlook.end_is_near(view):
        cards = counted(size, "card")
        took = f"a pile of {cards}" if size == len(position.pile) else f"{cards} from the pile"
        return _feat(
            decision, Feat.PILE_TAKEN, f"You took {took}", outlook.PILE_CARD * gain + bonus
        )
    if canastas:
        return _feat(decision, Feat.CANASTA_MADE, f"You made {a_canasta(canastas[0])}", bonus)
    if not position.opened and not doubtful:
        return _feat(decision, Feat.OPENED, "You opened", 120)
    return None


def _discard(decision: Decision, card: Card) -> Moment | None:
    view, position, action = decision.view, decision.view.position, decision.action
    mine = outlook.risk_for(view, card)
    rivals = [risk for risk in outlook.risks_for(view) if not risk.card.is_wild]
    safest, *_, worst = sorted([mine, *rivals], key=lambda risk: risk.risk)
    size, near = mine.stake.cards, facts.the_end(decision.view)

    def moment(kind: MomentKind, title: str, other: DiscardRisk, advice: str) -> Moment:
        said = (*facts.two_discards(mine, other, position), *near)
        stake = outlook.PILE_CARD * size * abs(other.risk - mine.risk)
        return Moment(
            decision, kind, title, said, advice, action, round(stake / (4 if near else 2))
        )

    if mine.risk > safest.risk + outlook.AS_SAFE:
        advice = "Safety is not everything: weigh it against what each card is worth to your hand."
        if near:
            advice = "This late in a deal, a pile can be a burden to the player who takes it."
        elif size < _WORTH_GUARDING:
            advice = "With a small pile little is at stake, and a safe discard can wait."
        return moment(CloseCall.DISCARD, "A choice of discards", safest, advice)
    if worst.risk > mine.risk + outlook.AS_SAFE:
        whole = size > len(position.pile)
        big = whole and size >= _WORTH_GUARDING
        title = "You guarded a big pile" if big else "You found a safe discard"
        advice = "The bigger the pile, the more a safe discard is worth."
        advice = advice if whole else "A safe discard keeps those cards from the next player."
        return moment(Feat.SAFE_DISCARD, title, worst, advice)
    return None

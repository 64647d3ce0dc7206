"""Where two goes at the same cards first went different ways, and which choice was the better."""

from collections.abc import Hashable
from dataclasses import dataclass

from trainer.coach.contrast import why_better
from trainer.coach.review.history import Decision, History
from trainer.coach.review.marks import LEAST_COST, ChoiceMark, Severity, mark_of, rounded
from trainer.coach.review.moments import names
from trainer.engine.cards import Cards
from trainer.engine.game import Ask, Deal
from trainer.engine.melds import table_identity


@dataclass(frozen=True, slots=True)
class Divergence:
    """Two choices, made in the same position."""

    mine: ChoiceMark
    theirs: ChoiceMark

    @property
    def choices(self) -> tuple[str, str]:
        """Mine and theirs, as in "discard a king"."""
        mine, theirs = self.mine.chosen, self.theirs.chosen
        return names(self.mine, mine, theirs)[0], names(self.theirs, theirs, mine)[0]

    @property
    def gain(self) -> int | None:
        """What mine is thought to be worth beside theirs: 0 if they are about as good.

        None if either is a question to partner, on which the computer puts no figure.
        """
        if Ask() in (self.mine.decision.action, self.theirs.decision.action):
            return None
        gain = self.mine.chosen.value - self.theirs.chosen.value
        return rounded(gain) if abs(gain) >= LEAST_COST[Severity.SMALL] else 0

    @property
    def reason(self) -> str:
        """For the better of the two, where there is one and it can be put in words."""
        view = self.mine.decision.view
        if not (gain := self.gain) or view.position != self.theirs.decision.view.position:
            return ""
        better, worse = (self.mine, self.theirs) if gain > 0 else (self.theirs, self.mine)
        why = why_better(view, better.chosen, worse.chosen)
        return why.sentence if why else ""


def first_divergence(mine: History, theirs: History, seat: int) -> Divergence | None:
    """None if every choice was the same.

    A turn that leaves the same cards in the same places is the same, whatever its steps.
    """
    first: tuple[Decision, Decision] | None = None
    my_choices, their_choices = ({d.step: d for d in go.decisions(seat)} for go in (mine, theirs))
    for my_turn, their_turn in zip(mine.all_turns, theirs.all_turns, strict=False):
        pairs = zip(
            (my_choices[step] for step in my_turn if step in my_choices),
            (their_choices[step] for step in their_turn if step in their_choices),
            strict=False,
        )
        differing = next(((a, b) for a, b in pairs if _did(mine, a) != _did(theirs, b)), None)
        if _lie(mine.states[my_turn[-1] + 1]) != _lie(theirs.states[their_turn[-1] + 1]):
            # A question to partner moves no card, but can change what is done later.
            found = differing or first
            return Divergence(*map(mark_of, found)) if found else None
        first = first or differing
    return None


def _did(history: History, decision: Decision) -> tuple[object, ...]:
    after = history.states[decision.step + 1]
    return type(decision.action), after.table.turn.partner_says, _lie(after)


def _lie(deal: Deal) -> Hashable:
    """Where the cards are. Suits matter only at a table with sequences."""

    def faces(cards: Cards) -> Hashable:
        return cards if deal.table.rules.sequences else tuple(card.rank for card in cards)

    melds = tuple(map(table_identity, deal.table.melds))
    return deal.stage, tuple(map(faces, (*deal.hands, deal.table.pile))), melds

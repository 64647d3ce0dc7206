"""Who plays which part in a guided deal, and how far it has got."""

from dataclasses import dataclass
from itertools import takewhile

from trainer.content.deals.script import Aim, GuidedDeal, Twist
from trainer.engine.cards import Rank
from trainer.engine.game import Event, Happened, View
from trainer.engine.rulebook import Rules

LEARNER = 0
# Whoever passes the pile over in so many turns has made up their mind.
_CHANCES_AT_THE_PILE = 4
# After so many of the learner's turns the cards fall as they lie, so that the deal comes to an end.
_LONGEST = 12

_SIGNS = {
    Aim.OPEN: (Happened.LAID, Happened.CLAIMED),
    Aim.TAKE_PILE: (Happened.CLAIMED,),
    Aim.CANASTA: (Happened.CANASTA,),
    Aim.GO_OUT: (Happened.WENT_OUT, Happened.WENT_OUT_CONCEALED),
}


@dataclass(frozen=True)
class Story:
    aims: tuple[Aim, ...]
    twists: tuple[Twist, ...]
    # The ranks of the canasta, the second meld, the pair and the first discard.
    main: Rank
    second: Rank
    pair: Rank
    spare: Rank

    @classmethod
    def of(cls, deal: GuidedDeal) -> "Story":
        main, second, pair, spare = (card.rank for card in deal.ranks)
        aims = [*deal.played, *deal.aims]
        if Aim.GO_OUT in aims and Aim.FOOT not in aims:
            aims.insert(aims.index(Aim.GO_OUT), Aim.FOOT)
        return cls(tuple(aims), deal.twists, main, second, pair, spare)

    def reaches_the_foot(self, rules: Rules) -> bool:
        """Whether a whole hand must go down before the story ends, and perhaps a second."""
        return rules.foot_size > 0 and Aim.FOOT in self.aims

    def pending(self, view: View) -> list[Aim]:
        """The aims still to meet, in order."""
        aims = [aim for aim in self.aims if not met(aim, view)]
        if turns(view) > _CHANCES_AT_THE_PILE and aims[-1:] != [Aim.TAKE_PILE]:
            return [aim for aim in aims if aim is not Aim.TAKE_PILE]
        return aims

    def is_over(self, view: View) -> bool:
        return view.table.ending is not None or not self.pending(view)


def met(aim: Aim, view: View) -> bool:
    if aim is Aim.FOOT:
        return not view.table.feet[LEARNER]
    mine = learners_events(view)
    if aim is Aim.MELD:
        since_opening = next((len(event.melds) for event in mine if event.melds), None)
        return since_opening is not None and len(view.table.melds[LEARNER]) > since_opening
    return any(event.kind in _SIGNS[aim] for event in mine)


def learners_events(view: View) -> list[Event]:
    return [event for event in view.events if event.seat == LEARNER]


def turns(view: View) -> int:
    """How many the learner has finished."""
    return sum(event.kind is Happened.DISCARDED for event in learners_events(view))


def has_run_too_long(view: View) -> bool:
    return turns(view) >= _LONGEST


def this_turn(view: View) -> set[Happened]:
    """What the learner has done since their last discard."""
    latest_first = (event.kind for event in reversed(learners_events(view)))
    return set(takewhile(lambda kind: kind is not Happened.DISCARDED, latest_first))

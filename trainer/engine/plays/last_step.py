"""Whether a finished lay-down may end as it does: staying in, or going out."""

from functools import lru_cache

from trainer.engine.cards import Cards, Rank
from trainer.engine.melds import SHORTEST_MELD
from trainer.engine.plays import choices as mark
from trainer.engine.plays import endings
from trainer.engine.plays.wanted import Wanted
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import (
    NO_CANASTA,
    Canastas,
    bars_going_out,
    canastas_in,
    canastas_needed,
)
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import Shape, allows_eighth_card


@lru_cache(maxsize=256)
def _rare_marks(rules: Rules, lay_down: bool) -> int:
    unfinished = endings.UNFINISHED * bars_going_out(rules, None, Shape(0, SHORTEST_MELD))
    return unfinished | mark.EIGHTH_CARD * (lay_down and allows_eighth_card(rules))


class LastStep:
    """Says what the tally must keep track of for the ending, and then judges it."""

    def __init__(self, demands: Demands, wanted: Wanted, pick_up: Cards, *, claiming: bool) -> None:
        position, keep = demands.position, demands.keep
        self._demands, self._wanted = demands, wanted
        self._picks_up_wild = len(pick_up) == 1 and pick_up[0].is_wild
        self._stays_in: dict[Canastas, bool] = {}
        self._goes_out: dict[tuple[int, int, Canastas, int], bool] = {}
        self.needs_discard = demands.discard_left and not wanted.overlook_ending
        self._throws_wilds = self.needs_discard and demands.may_be_thrown(
            Rank.TWO, claiming=claiming, dead=False
        )
        # Whether a claim may leave one card that has to be melded.
        self._melds_last = claiming and len(pick_up) < keep and self._ends_well(NO_CANASTA, 0)
        self.any_meld_will_do = self._melds_last and not self._ends_well(NO_CANASTA, 1)

        rules = position.rules
        self.marks = mark.BLACK_THREES | mark.DISCARD_LEFT * self.needs_discard
        self.marks |= _rare_marks(rules, not claiming or wanted.overlook_claiming)
        self.canastas = needed = canastas_needed(rules) if keep or demands.canastas else NO_CANASTA
        spoiling = self._melds_last and (needed.mixed > 0 or self.any_meld_will_do)
        if self._melds_last:
            self.marks |= endings.last_card_marks(any_meld=self.any_meld_will_do, spoiling=spoiling)
        self._surplus, self._may_lack = NO_CANASTA, needed.total
        if spoiling or wanted.canastas:
            # The tally counts down from more than going out needs, as a surplus matters.
            total = wanted.canastas and wanted.canastas + canastas_in(rules, position.ours).total
            most = max(needed.total, total)
            self.canastas = needed._replace(total=most, natural=needed.natural + spoiling)
            self._surplus, self._may_lack = self.canastas.less(needed), most - total

    def allows(self, kept: int, marks: int, lacking: Canastas, wilds_left: int) -> bool:
        """`kept` are the cards left besides the wild cards of the hand."""
        if lacking.total > self._may_lack:
            return False
        if self._wanted.overlook_ending:
            return True
        left = kept + wilds_left
        if marks & mark.BLACK_THREES and not self._demands.allows_black_threes(left):
            return False
        if left < self._demands.keep:
            ending = (kept, marks, lacking, left)
            if (allowed := self._goes_out.get(ending)) is None:
                allowed = self._goes_out[ending] = self._may_go_out(*ending)
            return allowed
        if self.needs_discard and left:
            can_throw = marks & mark.DISCARD_LEFT or (wilds_left and self._throws_wilds)
            if not can_throw:
                return False
        return not marks & mark.EIGHTH_CARD and self._may_stay_in(lacking)

    def _may_stay_in(self, lacking: Canastas) -> bool:
        if lacking not in self._stays_in:
            keep = self._demands.keep
            self._stays_in[lacking] = self._ends_well(lacking.less(self._surplus), keep)
        return self._stays_in[lacking]

    def _may_go_out(self, kept: int, marks: int, lacking: Canastas, left: int) -> bool:
        if self._ends_well(lacking.less(self._surplus), left, bool(marks & endings.UNFINISHED)):
            return True
        if not (self._melds_last and left and self._may_stay_in(lacking)):
            return False
        places = endings.with_last_card(marks, wild=not kept or self._picks_up_wild)
        return any(
            self._ends_well(lacking.less(gain).less(self._surplus), 0, unfinished)
            for gain, unfinished in places
        )

    def _ends_well(self, lacking: Canastas, left: int, unfinished: bool = False) -> bool:
        return not any(self._demands.ending_faults(lacking, left, unfinished=unfinished))

"""The Master's options for the rest of a turn, each valued as the margin of the whole deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from trainer.bots.discards import discard_reason
from trainer.bots.estimates.endgame import deciding_the_game
from trainer.bots.estimates.outlook import Outlook
from trainer.bots.levels import Style
from trainer.bots.master import candidates
from trainer.bots.master.candidates import RankStep
from trainer.bots.master.encoder import Numbers
from trainer.bots.master.final_margin import FinalMargin
from trainer.bots.master.hand_features import AT, PLACE, count, hand_features_for, row
from trainer.bots.master.networks import Forecaster, Weights
from trainer.bots.master.special import nearness
from trainer.bots.master.table_features import table_features
from trainer.bots.options import Option, Reason, best_of, report_illegal
from trainer.bots.plans import Planner, claim_option, laying_reason
from trainer.engine.cached import cached_property
from trainer.engine.cards import Card, Rank, without
from trainer.engine.game import Action, Claim, Discard, Draw, Lay, Pass, View
from trainer.engine.judge import judge
from trainer.engine.play import Groups, Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rules.discard import is_barred
from trainer.engine.rules.going_out import cards_to_keep
from trainer.engine.rules.pile import holds_enough_naturals
from trainer.engine.rules.stock import is_last_discard, opening_talon

_DRAWING = row(drawing=1)
# Steps are added up while each loses less than this, since some pay only together.
_SLACK = 15
# A lay-down that looks this much worse than none is not followed up.
_HOPELESS = 40


@dataclass(frozen=True, slots=True)
class ForecastOption(Option):
    """With what the networks were shown for it, which is what training learns from."""

    shown: tuple[Forecaster, Numbers] | None = None


class MasterPlanner:
    """It has the methods of `Planner`, whose search it borrows where a hand may be emptied."""

    style = Style(consults=False)

    def __init__(self, view: View, weights: Weights, *, thorough: bool = False) -> None:
        self.view, self.thorough = view, thorough
        self._weights = weights
        self._features = hand_features_for(view.table.rules)
        self._forecasters: dict[int, Forecaster] = {}

    @cached_property
    def expert(self) -> Planner:
        return Planner(Outlook(self.view, self.style), thorough=self.thorough)

    @cached_property
    def _final(self) -> FinalMargin:
        return FinalMargin(self.view)

    def draws(self, position: Position) -> list[Option]:
        claims = (self.claiming(position, groups) for groups in self._claims(position))
        options = [option for option in claims if option]
        if not position.stock:
            value = self._final.margin(position.hand, position.ours)
            return [*options, Option((Pass(),), value, Reason.END_DEAL)]
        if options or self.thorough:
            return [*options, self.drawing(position)]
        return [Option((Draw(),), 0, Reason.DRAW)]

    def drawing(self, position: Position) -> Option:
        vector = self._vector(position) + _DRAWING
        if self.view.table.special_hand_counts(self.view.seat):
            vector += nearness(position.rules, count(position.hand))
        return self._options(position, vector[None], [((Draw(),), Reason.DRAW, 0)])[0]

    def _claims(self, position: Position) -> list[Groups]:
        found = candidates.simplest(position) if holds_enough_naturals(position) else []
        if len(found) > 1:
            after = judge(position, Play(claim=found[0])).after
            whole = (*position.hand, *position.pile[-1:], *position.pick_up)
            before = replace(after, hand=whole, ours=position.ours)
            _, best = _best(self._scan(before, found, self.finishes(after)), found)
            found = [best, *found[: self.thorough]]
        if found and (self.thorough or _could_empty_by_claim(position)):
            others = (option.action for option in self.expert.draws(position))
            found += [action.groups for action in others if isinstance(action, Claim)]
        return list(dict.fromkeys(found))

    def claiming(self, position: Position, groups: Groups) -> Option | None:
        """This claim, and the best rest of the turn."""
        return claim_option(position, groups, self.lay_downs, self.finishes)

    def lay_downs(self, position: Position) -> list[Option]:
        """Each discard with nothing laid, and each lay-down with its best discard."""
        options = self.finishes(position)
        last = self._is_last(position)
        found = [] if last else self._promising(position, options)
        if last or self._asks_expert(position):
            found += self._expert_for(position).lay_down_groups(position)
        laid = (self.laying(position, groups) for groups in dict.fromkeys(found))
        return [*options, *filter(None, laid)]

    def _asks_expert(self, position: Position) -> bool:
        """Whether to try its lay-downs too."""
        return self.thorough or candidates.could_empty(position)

    def _expert_for(self, position: Position) -> Planner:
        return self.expert.after_claim if self._plans_a_claim(position) else self.expert

    def _promising(self, position: Position, discards: list[Option]) -> list[Groups]:
        """An opening if one is needed, and then the best step at each rank, while they pay."""
        floor = max((option.value for option in discards), default=-np.inf)
        start: Groups = ()
        after, value = position, floor
        if not position.opened:
            if not (openings := candidates.simplest(position)):
                return []
            value, start = _best(self._scan(position, openings, discards), openings)
            after = judge(position, Play(lay=start)).after
        found = [start] if start else []
        if steps := list(candidates.steps(after, opening=bool(start))):
            each = [start + candidates.groups_of(after.hand, [step]) for step in steps]
            values = self._scan(position, each, discards)
            sums = [start + more for more in _sums(after, steps, values, value - _SLACK)]
            if len(sums) > 1:
                each, values = sums, self._scan(position, sums, discards)
            more, groups = _best(values, each)
            if more > value or not start:
                value, found = more, [groups, *found]
        if not self.thorough and value < floor - _HOPELESS:
            return []
        # Each step is legal at its own meld. Whether they make a lay-down is for the judge.
        return [groups for groups in found if judge(position, Play(lay=groups)).legal]

    def _scan(
        self, position: Position, lay_downs: list[Groups], discards: list[Option]
    ) -> list[float]:
        """A quick value for each, with the best of these discards that it leaves in hand."""
        ranked = (option.action for option in sorted(discards, key=lambda option: -option.value))
        liked = [PLACE[action.card.rank] for action in ranked if isinstance(action, Discard)]
        held, keep = count(position.hand), max(1, cards_to_keep(position))
        throws, possible = [], []
        for groups in lay_downs:
            laid = count(cards_of(groups))
            left = (place for place in (*liked, *range(len(held))) if held[place] > laid[place])
            throws.append(next(left, 0))
            possible.append(len(position.hand) - sum(laid) >= keep)
        vectors = self._features.laying(position.ours, lay_downs) + self._features.throws[throws]
        vectors += self._vector(position)
        vectors[:, AT["talon"]] = self._talon(position, opening=not position.opened)
        return [*np.where(possible, self._forecast(position, vectors), -np.inf).tolist()]

    def laying(self, position: Position, groups: Groups) -> Option | None:
        """This lay-down, and the best discard."""
        verdict = judge(position, Play(lay=groups))
        if not verdict.legal:
            report_illegal(Lay(groups), verdict.faults)
            return None
        after = verdict.after
        if verdict.goes_out:
            return self._out((Lay(groups),), after, concealed=verdict.concealed)
        if not (best := best_of(self.finishes(after))):
            return None
        rest = best.actions if position.may_discard else ()
        hurried = self.thorough and self.expert.is_hurried
        reason = laying_reason(position, after, hurried=hurried)
        return replace(best, actions=(Lay(groups), *rest), reason=reason)

    def finishes(self, position: Position) -> list[Option]:
        """The ways to end a turn without laying any more."""
        hand, rules = position.hand, position.rules
        if not position.may_discard:
            return [Option((Pass(),), self._final.margin(hand, position.ours), Reason.END_DEAL)]
        if not hand and position.foot_waiting:
            vector = self._vector(position)
            return self._options(position, vector[None], [((), Reason.INTO_FOOT, 0)])
        if len(hand) < cards_to_keep(position, laying=False):
            allowed = not hand or judge(position, Play(discard=hand[0])).legal
            return [self._out((), position)] if allowed else []
        cards = [c for c in {c.rank: c for c in hand}.values() if not is_barred(position, c)]
        if self._is_last(position):
            values = (self._final.margin(without(hand, [card]), position.ours) for card in cards)
            return [
                Option((Discard(card),), value, Reason.SAFE_DISCARD)
                for card, value in zip(cards, values, strict=True)
            ]
        if not cards:
            return []
        places = [PLACE[card.rank] for card in cards]
        vectors = self._vector(position) + self._features.throws[places]
        vectors[:, AT["talon"]] = self._talon(position, opening=position.opened_this_turn)
        if rules.special_hands and not position.opened:
            held = count(hand)
            vectors += [nearness(rules, [*held[:p], held[p] - 1, *held[p + 1 :]]) for p in places]
        risks = [self._risk(position, card) if self.thorough else 0 for card in cards]
        labels = [
            ((Discard(card),), discard_reason(position, card, risk), risk)
            for card, risk in zip(cards, risks, strict=True)
        ]
        return self._options(position, vectors, labels)

    def special_hand(self, award: int) -> float:
        return self._final.special_hand(award)

    def _options(
        self,
        position: Position,
        vectors: Numbers,
        labels: Sequence[tuple[tuple[Action, ...], Reason, float]],
    ) -> list[Option]:
        values, forecaster = self._forecast(position, vectors).tolist(), self._forecaster(position)
        return [
            ForecastOption(actions, value, reason, risk, False, (forecaster, vector))
            for (actions, reason, risk), value, vector in zip(labels, values, vectors, strict=True)
        ]

    def _forecast(self, position: Position, vectors: Numbers) -> Numbers:
        return self._forecaster(position)(vectors)

    def _forecaster(self, position: Position) -> Forecaster:
        """One for the pile as it lies, and one for what a claim leaves of it."""
        size = len(position.pile)
        if size not in self._forecasters:
            self._forecasters[size] = Forecaster(self._weights, table_features(self.view, position))
        return self._forecasters[size]

    def _vector(self, position: Position) -> Numbers:
        return self._features.hand(position.hand) + self._features.table(position.ours)

    def _plans_a_claim(self, position: Position) -> bool:
        """Whether the position follows one that is not yet made at the table."""
        return self.view.position.stage is Stage.DRAW and position.stage is Stage.MELD

    def _claimed(self, position: Position) -> bool:
        return self._plans_a_claim(position) or bool(self.view.table.turn.claim)

    def _is_last(self, position: Position) -> bool:
        last = is_last_discard(position.rules, position.stock, claimed=self._claimed(position))
        return last or not position.may_discard

    def _talon(self, position: Position, *, opening: bool) -> int:
        return opening_talon(position) if opening and not self._claimed(position) else 0

    def _risk(self, position: Position, card: Card) -> float:
        return self._expert_for(position).danger.risk_of(card)

    def _out(
        self, actions: tuple[Action, ...], after: Position, *, concealed: bool = False
    ) -> Option:
        value = self._final.margin((), after.ours, out=after.may_discard, concealed=concealed)
        value += self._for_the_game(after)
        last = tuple(map(Discard, after.hand))
        return Option((*actions, *last), value, Reason.GO_OUT, goes_out=True)

    def _for_the_game(self, after: Position) -> float:
        """The networks know only of this deal, and ending it may win the game or lose it."""
        score = self.expert.final.of((), after.ours) + after.rules.going_out_bonus
        return deciding_the_game(self.expert.outlook, score)


def _could_empty_by_claim(position: Position) -> bool:
    with_top = replace(position, hand=position.hand + position.pile[-1:])
    return len(position.pile) <= cards_to_keep(position) and candidates.could_empty(with_top)


def _best(values: list[float], lay_downs: list[Groups]) -> tuple[float, Groups]:
    most = max(values)
    return most, lay_downs[values.index(most)]


def _sums(
    position: Position, steps: list[RankStep], values: list[float], least: float
) -> Iterator[Groups]:
    """The best step, then that and the next best at another rank, and so on."""
    wilds = sum(card.is_wild for card in position.hand)
    chosen: dict[Rank | None, RankStep] = {}
    for value, step in sorted(zip(values, steps, strict=True), key=lambda pair: -pair[0]):
        if value >= least and step.rank not in chosen and step.way.wilds <= wilds:
            chosen[step.rank], wilds = step, wilds - step.way.wilds
            yield candidates.groups_of(position.hand, chosen.values())

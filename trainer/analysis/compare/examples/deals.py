"""Examples for the options that no one position shows: a first turn, a first asking, the pad."""

from dataclasses import dataclass, replace
from typing import Any

from trainer.analysis.compare.differences import PlayExample
from trainer.analysis.compare.examples.plays import TRIALS
from trainer.analysis.compare.examples.sides import SideTrial
from trainer.engine.cards import Cards, without
from trainer.engine.game import Draw, Refusal
from trainer.engine.game.flow import act
from trainer.engine.game.start import new_deal
from trainer.engine.impossibilities import impossibilities
from trainer.engine.judge import judge
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Entry, Score, Side, score, tally_of
from trainer.engine.suits import add_suits

# The first shuffle whose first player has no three to lay out makes the plainest example.
_SHUFFLES = range(200)
_SIZES = ("packs", "hand_size", "foot_size", "draw")
_NOTED = {"exact_cut_bonus": Entry.EXACT_CUT, "point_penalties": Entry.IRREGULAR_DRAWS}
SHOWN_BY_A_DEAL = {*_SIZES, *_NOTED}


@dataclass(frozen=True, slots=True)
class FirstDraw:
    """The first player's cards, as they stand after a draw from the stock."""

    rules: Rules
    dealt: Cards
    drawn: Cards
    foot: int
    stock: int


@dataclass(frozen=True, slots=True)
class DealExample:
    draws: tuple[FirstDraw, FirstDraw]


@dataclass(frozen=True, slots=True)
class PadExample:
    """The same cards at two tables, and something that only the score pad is told of."""

    side: Side
    noted: Entry
    scores: tuple[Score, Score]


def deal_example(a: Rules, b: Rules, option: str) -> DealExample | PadExample | PlayExample | None:
    if option == "first_answer_is_no":
        return _first_asking(a, b)
    if option in _NOTED:
        here, there = (_score_with(rules, _NOTED[option]) for rules in (a, b))
        return PadExample(SideTrial().at(a), _NOTED[option], (here, there))
    if option in _SIZES and (ours := _first_draw(a)) and (theirs := _first_draw(b)):
        return DealExample((ours, theirs))
    return None


def _first_asking(a: Rules, b: Rules) -> PlayExample | None:
    """Partner is willing at both tables, and says yes where that is allowed."""
    for trial in TRIALS["first_answer_is_no"](a, b):
        bare, play = trial.at(a)
        here, there = (
            replace(add_suits(bare), rules=rules, partner_says=not rules.first_answer_is_no)
            for rules in (a, b)
        )
        verdicts = judge(here, play), judge(there, play)
        if verdicts[0].legal != verdicts[1].legal and not impossibilities(here):
            return PlayExample((here, there), verdicts[verdicts[1].legal].play, verdicts)
    return None


def _score_with(rules: Rules, noted: Entry) -> Score:
    once: dict[str, Any] = {noted: 1}
    return score(rules, replace(tally_of(SideTrial().at(rules)), **once))


def _first_draw(rules: Rules) -> FirstDraw | None:
    for seed in _SHUFFLES:
        deal = new_deal(rules, seed)
        seat, drawn = deal.to_act, act(deal, Draw())
        if isinstance(drawn, Refusal) or drawn.deciding or any(drawn.table.threes):
            continue
        hand = deal.hands[seat]
        more = without(drawn.hands[seat], hand)
        return FirstDraw(rules, hand, more, len(drawn.feet[seat]), len(drawn.stock))
    return None

"""How two tables' rules differ, with an example of each difference that the engine has checked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from trainer.analysis.compare.examples.plays import TRIALS, any_trials
from trainer.analysis.compare.examples.sides import ENDINGS
from trainer.analysis.compare.relevance import in_effect, is_relevant
from trainer.engine.cards import VALUES, Rank
from trainer.engine.impossibilities import impossibilities
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import SHORTEST_MELD
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.rulebook import OPTIONS, Rules
from trainer.engine.scoring import Score, Side, score_side, side_impossibilities
from trainer.engine.suits import add_suits

CHEAPEST_MELD = SHORTEST_MELD * VALUES[Rank.FOUR]
# Options of the deal's flow, which neither a verdict nor a side's score reveals.
NO_HAND_SHOWS = {
    *("packs", "hand_size", "draw", "six_players", "upcard", "cards_under_turn_card", "talons"),
    *("announce_three_cards", "stock_gone", "last_card_three", "unreplaced_three_ends_deal"),
    *("ask_before_drawing", "target", "exact_cut_bonus", "point_penalties", "settlement"),
}
# Too large a part of a game to go unsaid just because the other table has no wild melds.
_PLAINLY_OFF = {"wild_canastas_to_go_out", "wild_pair_takes_pile"}
# Both tables may allow the play, and yet it does something else at each.
_CHANGES_THE_RESULT = {"several_sets", "pile_cards_taken"}


@dataclass(frozen=True, slots=True)
class PlayExample:
    """The same cards at two tables, where only this option makes the play turn out otherwise."""

    positions: tuple[Position, Position]
    play: Play
    verdicts: tuple[Verdict, Verdict]

    @property
    def allowed_at_both(self) -> bool:
        return all(verdict.legal for verdict in self.verdicts)


@dataclass(frozen=True, slots=True)
class ScoreExample:
    """The same cards at the end of a deal, whose totals this option alone sets apart."""

    sides: tuple[Side, Side]
    scores: tuple[Score, Score]


Example = PlayExample | ScoreExample


@dataclass(frozen=True, slots=True)
class Difference:
    option: str
    # None for the options that no verdict or score shows, such as the number of cards dealt.
    example: Example | None = None
    # Where the tables' other rules leave no hand that shows this option alone, the example is
    # played at just one of them (0 or 1), as it stands and with the other's value of the option.
    played_at: int | None = None
    # The values differ, but no hand can tell them apart.
    in_name_only: bool = False


@lru_cache(maxsize=256)
def differences(a: Rules, b: Rules) -> tuple[Difference, ...]:
    """An option that is irrelevant at one of the tables is left to the option that makes it so."""
    return tuple(
        difference(a, b, option)
        for option in OPTIONS
        if getattr(a, option) != getattr(b, option)
        and in_effect(a, option) != in_effect(b, option)
        and all(_has_a_say(rules, option) for rules in (a, b))
    )


def _has_a_say(rules: Rules, option: str) -> bool:
    return is_relevant(rules, option) or (option in _PLAINLY_OFF and not getattr(rules, option))


def in_name_only(tables: Iterable[Rules], option: str) -> bool:
    """Whether no hand could tell these tables' values of the option apart."""
    return option == "minimum_below_zero" and all(
        rules.minimum(-1) <= CHEAPEST_MELD for rules in tables
    )


def no_hand_shows(a: Rules, b: Rules, option: str) -> bool:
    """A hand shows whether there is a foot, but not its size."""
    return option in NO_HAND_SHOWS or (option == "foot_size" and bool(a.foot_size and b.foot_size))


def difference(a: Rules, b: Rules, option: str) -> Difference:
    if in_name_only((a, b), option):
        return Difference(option, in_name_only=True)
    if no_hand_shows(a, b, option):
        return Difference(option)
    find_example = _score_example if option in ENDINGS else _play_example
    a_as_b, b_as_a = _swapped(a, b, option)
    for played_at, tables in ((None, (a, b)), (0, (a, a_as_b)), (1, (b_as_a, b))):
        if example := find_example(*tables, option):
            return Difference(option, example, played_at)
    return Difference(option)


def _swapped(a: Rules, b: Rules, option: str) -> tuple[Rules, Rules]:
    """Each table with the other's value of the option."""
    return a.changed(**{option: getattr(b, option)}), b.changed(**{option: getattr(a, option)})


def _play_example(a: Rules, b: Rules, option: str) -> PlayExample | None:
    swapped = _swapped(a, b, option)
    for trial in TRIALS.get(option, any_trials)(a, b):
        bare, play = trial.at(min(a, b, key=lambda rules: rules.packs))
        dressed = add_suits(bare)
        here, there = replace(dressed, rules=a), replace(dressed, rules=b)
        if impossibilities(here) or impossibilities(there):
            continue
        verdicts = judge(here, play), judge(there, play)
        if verdicts[0].legal == verdicts[1].legal:
            if option in _CHANGES_THE_RESULT and _result(verdicts[0]) != _result(verdicts[1]):
                return PlayExample((here, there), verdicts[0].play, verdicts)
            continue
        refusing = int(verdicts[0].legal)
        if judge(replace(here, rules=swapped[refusing]), play).legal:
            return PlayExample((here, there), verdicts[1 - refusing].play, verdicts)
    return None


def _result(verdict: Verdict) -> tuple[int, int]:
    return len(verdict.after.ours), len(verdict.after.pile)


def _score_example(a: Rules, b: Rules, option: str) -> ScoreExample | None:
    swapped = _swapped(a, b, option)
    for ending in ENDINGS[option](a, b):
        here, there = ending.at(a), ending.at(b)
        if side_impossibilities(here) or side_impossibilities(there):
            continue
        scores = score_side(here), score_side(there)
        ours, theirs = (score.total for score in scores)
        as_theirs, as_ours = (score_side(ending.at(rules)).total for rules in swapped)
        if ours != theirs and (as_theirs == theirs or as_ours == ours):
            return ScoreExample((here, there), scores)
    return None

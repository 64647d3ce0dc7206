"""Ways to make a question of a situation. Each gives up unless the engine finds a trap in it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from trainer.analysis.fixes import distance, nearest_play
from trainer.content.drills.likely_plays import Situation, all_it_can, wilds_elsewhere
from trainer.content.drills.question import Question, choices
from trainer.content.drills.words import plays as words
from trainer.content.drills.words.why_legal import doubt_settled
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds.goals import TO_THE_FOOT, GoalSearch
from trainer.engine.faults import Rule
from trainer.engine.judge import Verdict, judge
from trainer.engine.play import Play, cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rules.melds import has_several_sets
from trainer.wording.cards import joined
from trainer.wording.plays import how_to_fix

QuestionMaker = Callable[[Situation], Question | None]

MOST_ANSWERS = 6
# An opening further short than this tempts nobody.
_NEAR_MISS = 25
_MOST_TRIES = 12
# For these, the legal try that a situation leads with teaches more than an illegal one.
_EASILY_MISSED = (*TO_THE_FOOT, Goal.TWO_CANASTAS, Goal.MIXED_CANASTA)


def _judged(position: Position, tries: Iterable[Play]) -> Iterator[Verdict]:
    plays = (play for play in tries if play.discard or cards_of(play.groups))
    return (judge(position, play) for play in islice(plays, _MOST_TRIES))


def is_trap(verdict: Verdict) -> bool:
    """Just one thing is wrong with it."""
    # A canasta that is dead is often closed as well.
    if [fault.rule for fault in verdict.faults] == [Rule.DEAD_RANK, Rule.MELD_CLOSED]:
        return True
    if len(verdict.faults) != 1:
        return False
    (fault,) = verdict.faults
    if fault.rule is Rule.BELOW_MINIMUM:
        # All the cards laid, even those that don't count.
        return (fault.need or 0) - verdict.after.rules.points(fault.cards) <= _NEAR_MISS
    return fault.rule is not Rule.NOT_IN_HAND


def _trap(situation: Situation) -> Verdict | None:
    return next(filter(is_trap, _judged(situation.position, situation.tries)), None)


def refused(situation: Situation) -> Question | None:
    """Is this allowed? It isn't."""
    position, trap = situation.position, _trap(situation)
    if not trap:
        return None
    fault = trap.faults[0]
    said = joined(words.slip(fault, position), _mended(position, trap.play))
    expect = " ".join(fault.rule for fault in trap.faults)
    return Question(Kind.LEGAL, said, situation.hint, position, play=trap.play, expect=expect)


def _mended(position: Position, play: Play) -> str:
    fix = nearest_play(position, play)
    if not fix:
        return words.no_other_way(position)
    return how_to_fix(position, play, fix) if distance(play, fix) <= 1 else ""


def allowed(situation: Situation) -> Question | None:
    """Is this allowed? It is, though there is cause to doubt it."""
    position = situation.position
    verdicts = list(_judged(position, situation.tries))
    for verdict in verdicts:
        if verdict.legal and (doubt := doubt_settled(position, verdict)):
            near = (v for v in verdicts if is_trap(v) and distance(verdict.play, v.play) <= 1)
            rival = next(near, None)
            said = joined(doubt, words.contrast(position, rival) if rival else "")
            return Question(
                Kind.LEGAL, said, situation.hint, position, play=verdict.play, expect="legal"
            )
    return None


def find_some(situation: Situation) -> Question | None:
    """Find them all, where there are a few."""
    position = situation.position
    plays = Plays(position)
    if not 0 < plays.count <= MOST_ANSWERS:
        return None
    # Once a side has opened, few would think of other melds as more ways to take the pile.
    if position.opened and position.stage is Stage.DRAW and any(len(p.groups) > 1 for p in plays):
        return None
    if trap := _trap(situation):
        said = words.temptation(position, trap)
    elif position.stage is Stage.DRAW:
        # Here the tempting answer is that there is none.
        doubts = (doubt_settled(position, judge(position, one.play)) for one in plays)
        said = next(filter(None, doubts), "")
    else:
        return None
    if not said:
        return None
    return Question(Kind.FIND_ALL, said, situation.hint, position, expect=str(plays.count))


def find_none(situation: Situation) -> Question | None:
    """Find them all, where there is none."""
    position = situation.position
    trap = None if Plays(position) else _trap(situation)
    if not trap:
        return None
    said = words.temptation_in_vain(position, trap)
    return Question(Kind.FIND_ALL, said, situation.hint, position, expect="0")


def reaching(goal: Goal, kind: Kind = Kind.PLAY) -> QuestionMaker:
    """Meet a goal, where a likely try is illegal or falls short."""

    def ask(situation: Situation) -> Question | None:
        position = situation.position
        search = GoalSearch(position, goal, kind is Kind.TURN)
        answer = next(search.solutions(), None)
        if not answer or (goal is Goal.MOST_POINTS and len(answer.play.lay) < 2):
            return None
        said = _wrong_way(search, answer, situation.tries)
        if not said and goal is Goal.TAKE_PILE:
            said = doubt_settled(position, answer)
        return Question(kind, said, situation.hint, position, goal) if said else None

    return ask


def _wrong_way(search: GoalSearch, answer: Verdict, tries: list[Play]) -> str:
    position = search.position
    # A try that merely lacks its discard is no wrong way.
    search = replace(search, whole_turn=False) if search.whole_turn else search
    verdicts = list(_judged(position, chain(tries, wilds_elsewhere(position, answer.play))))
    if has_several_sets(position.rules):
        # Nearly any wild card could be moved onto a full meld, and nobody is tempted to.
        verdicts[len(tries) :] = [v for v in verdicts[len(tries) :] if not _overfills(v)]
    trap = next(filter(is_trap, verdicts), None)
    short = next((v for v in verdicts if v.legal and search.shortfall(v)), None)
    first = short is not None and short is verdicts[0] and search.goal in _EASILY_MISSED
    if short and (not trap or first or search.goal is Goal.OPEN_FEWEST):
        gap = _gap(search, short, answer) or search.shortfall(short)
        return words.second_best(position, short, gap)
    return words.temptation(position, trap) if trap else ""


def _overfills(verdict: Verdict) -> bool:
    return any(fault.rule is Rule.MELD_CLOSED for fault in verdict.faults)


def _gap(search: GoalSearch, tried: Verdict, answer: Verdict) -> str:
    laid, best = (cards_of(v.play.groups) for v in (tried, answer))
    if search.goal is Goal.MOST_POINTS:
        return words.fewer_points(laid, best, search.position.rules)
    if search.goal is Goal.OPEN_FEWEST:
        return words.more_cards(search.position, laid, answer)
    if search.goal is Goal.FOOT_AT_ONCE and not tried.after.hand:
        return words.FOOT_MUST_WAIT
    if search.goal in (Goal.GO_OUT, *TO_THE_FOOT):
        return words.left_holding(tried.after.hand)
    if search.goal is Goal.TWO_CANASTAS:
        return words.ONLY_ONE_CANASTA
    if search.goal is Goal.MIXED_CANASTA:
        return words.no_mixed_canasta(search.position)
    return words.no_such_canasta(search.position, tried)


def can_go_out(situation: Situation) -> Question | None:
    """Yes or no, where the hand comes close either way."""
    position = situation.position
    search = GoalSearch(position, Goal.GO_OUT, whole_turn=True)
    if answer := next(search.solutions(), None):
        wrong = _wrong_way(search, answer, situation.tries)
        said = wrong and joined(words.the_way_out(position, answer), wrong)
    elif not search.best.settled:
        return None
    else:
        verdict = judge(position, all_it_can(position))
        # A lay-down that leaves nothing to throw is no try at going out.
        tempts = is_trap(verdict) and verdict.faults[0].rule is not Rule.NO_DISCARD_LEFT
        said = words.temptation(position, verdict) if tempts else ""
        if verdict.legal and verdict.play.lay and len(verdict.after.hand) == 2:
            said = words.not_quite_out(position, verdict)
    if not said:
        return None
    yes, no = words.YES_OR_NO
    offered = choices("goes-out" if answer else "stays-in", {"goes-out": yes, "stays-in": no})
    asked = words.can_you_go_out(position)
    return Question(Kind.QUESTION, said, situation.hint, position, words=asked, choices=offered)


def anything(situation: Situation) -> Question:
    """The last resort, which needs no trap and so fits any position under any rules."""
    position, hint = situation.position, situation.hint
    trap = _trap(situation)
    said = words.temptation(position, trap) if trap else ""
    if Plays(position).count <= MOST_ANSWERS:
        return Question(Kind.FIND_ALL, said, hint, position)
    goal = Goal.MOST_POINTS if position.opened else Goal.OPEN_FEWEST
    goal = Goal.TAKE_PILE if position.stage is Stage.DRAW else goal
    return Question(Kind.PLAY, said, hint, position, goal)

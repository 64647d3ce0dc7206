"""What to offer an author who has given only the cards: themes, a level and a title.

These are rules of thumb, read off the engine's answers. The author has the last word.
"""

from collections.abc import Iterator

from trainer.content.exercise import Goal, Kind, Pick
from trainer.content.kinds import DecisionTask, DiscardTask, FindAllTask, GoalTask, ScoreTask, Task
from trainer.content.kinds.goals import PLANS
from trainer.content.kinds.play import GivenPlayTask
from trainer.content.themes import Theme
from trainer.engine.cards import Rank
from trainer.engine.faults import Rule
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.play import cards_of
from trainer.engine.position import Position, Stage
from trainer.wording.cards import sentence, spoken

_MOST_THEMES = 3
_LOOKED_AT = 10

_FAULTS = {
    Theme.MELDS: (Rule.MELD_TOO_SHORT, Rule.MIXED_RANKS, Rule.NOT_OUR_MELD),
    Theme.WILD_CARDS: (Rule.TOO_FEW_NATURALS, Rule.TOO_MANY_WILDS, Rule.RULE_OF_FIVE),
    Theme.OPENING: (Rule.BELOW_MINIMUM, Rule.NO_PURE_MELD, Rule.CANASTA_IN_OPENING),
    Theme.TAKING_THE_PILE: (Rule.PILE_BLOCKED, Rule.TOP_CARD_UNUSED, Rule.ONE_CARD_HAND),
    Theme.CANASTAS: (Rule.MELD_CLOSED, Rule.WILD_ON_CANASTA, Rule.DEAD_RANK),
    Theme.THREES: (Rule.RED_THREE, Rule.BLACK_THREES),
    Theme.GOING_OUT: (
        *(Rule.CANNOT_GO_OUT, Rule.MUST_DISCARD, Rule.UNFINISHED_MELD),
        *(Rule.PARTNER_SAID_NO, Rule.PARTNER_SAID_YES, Rule.PARTNER_NOT_IN_FOOT),
    ),
    Theme.DISCARDS: (Rule.DISCARD_BARRED, Rule.NO_DISCARD_LEFT),
    Theme.SEVENS_AND_ACES: (Rule.WILD_IN_SEVENS, Rule.WILD_IN_ACES),
    Theme.WILD_MELDS: (Rule.WILD_MELD, Rule.WILD_MELD_UNFINISHED),
    Theme.SEQUENCES: (Rule.BAD_SEQUENCE,),
}
_OF_KIND = {
    Kind.DISCARD: Theme.DISCARDS,
    Kind.SCORE: Theme.SCORING,
    Kind.JUDGEMENT: Theme.TACTICS,
    Kind.DECISION: Theme.TACTICS,
    Kind.QUESTION: Theme.AT_THE_TABLE,
}
_OF_GOAL: dict[Goal | None, Theme] = {
    Goal.OPEN: Theme.OPENING,
    Goal.OPEN_FEWEST: Theme.OPENING,
    Goal.MAKE_CANASTA: Theme.CANASTAS,
    Goal.NATURAL_CANASTA: Theme.CANASTAS,
    Goal.MIXED_CANASTA: Theme.CANASTAS,
    Goal.TWO_CANASTAS: Theme.CANASTAS,
    Goal.THREE_CANASTAS: Theme.CANASTAS,
    Goal.SAMBA: Theme.SEQUENCES,
    Goal.WILD_CANASTA: Theme.WILD_MELDS,
    Goal.INTO_FOOT: Theme.FOOT,
    Goal.FOOT_AT_ONCE: Theme.FOOT,
    Goal.GO_OUT: Theme.GOING_OUT,
    Goal.GO_OUT_CONCEALED: Theme.GOING_OUT,
    Goal.DISCARD: Theme.DISCARDS,
}
_OF_GOAL.update({plan: _OF_GOAL[then] for plan, then in PLANS.items()})
_OF_PICK: dict[Pick | None, Theme] = {Pick.WILDS: Theme.WILD_CARDS, Pick.LAID_OUT: Theme.THREES}
_LEVEL_OF_KIND = {Kind.JUDGEMENT: 2, Kind.DECISION: 3}
_HARDER_GOALS = (Goal.OPEN_FEWEST, Goal.MOST_POINTS, Goal.GO_OUT_CONCEALED)
_ASKED = {
    Kind.FIND_ALL: "find every way",
    Kind.LEGAL: "is this allowed?",
    Kind.DISCARD: "what do you throw?",
}


def suggest_themes(task: Task) -> list[Theme]:
    """At least one, the likeliest first."""
    return list(dict.fromkeys([*_themes(task), Theme.MELDS]))[:_MOST_THEMES]


def _themes(task: Task) -> Iterator[Theme]:
    exercise, position, verdicts = task.exercise, task.scene, _verdicts(task)
    named = (_OF_KIND.get(exercise.kind), _OF_GOAL.get(exercise.goal), _OF_PICK.get(exercise.pick))
    yield from filter(None, named)
    if position is None:
        return
    broken = [fault.rule for verdict in verdicts for fault in verdict.faults]
    yield from (theme for rule in broken for theme, rules in _FAULTS.items() if rule in rules)
    if position.stage is Stage.DRAW and position.pile:
        if position.opened and position.frozen and not position.pile_blocked:
            yield Theme.FROZEN_PILE
        yield Theme.TAKING_THE_PILE
    # A decision's plays are rivals, and other tasks' are all answers.
    deciding = isinstance(task, DecisionTask)
    if verdicts and (any if deciding else all)(verdict.goes_out for verdict in verdicts):
        yield Theme.GOING_OUT
    if deciding and position.stage is Stage.MELD and len({v.play.lay for v in verdicts}) == 1:
        yield Theme.DISCARDS
    changed = [meld for v in verdicts for meld in v.after.ours if meld not in position.ours]
    yield from _themes_of_melds(position, changed)


def _themes_of_melds(position: Position, melds: list[Meld]) -> Iterator[Theme]:
    rules, kinds = position.rules, {meld.kind for meld in melds}
    ranks = {meld.rank for meld in melds}
    marks = {
        Theme.SEQUENCES: MeldKind.SEQUENCE in kinds,
        Theme.WILD_MELDS: MeldKind.WILD in kinds,
        Theme.OPENING: not position.opened,
        Theme.THREES: Rank.BLACK_THREE in ranks,
        Theme.SEVENS_AND_ACES: (rules.pure_sevens and Rank.SEVEN in ranks)
        or (rules.pure_aces and Rank.ACE in ranks),
        Theme.CANASTAS: any(meld.is_canasta for meld in melds),
        Theme.WILD_CARDS: any(card.is_wild for card in position.hand),
    }
    return (theme for theme, marked in marks.items() if marked)


def _verdicts(task: Task) -> list[Verdict]:
    if isinstance(task, GivenPlayTask):
        return [task.verdict]
    if isinstance(task, DecisionTask):
        return task.verdicts
    if isinstance(task, GoalTask):
        return task.solutions[:_LOOKED_AT]
    if isinstance(task, FindAllTask):
        return [judge(task.position, one.play) for one in task.plays[:_LOOKED_AT]]
    return []


def suggest_level(task: Task) -> int:
    """By what solving takes: one fact or rule, several or a sum, or else a search or a count."""
    if isinstance(task, FindAllTask):
        ways = task.listing.count
        return max(_graded(ways, 2, 4), 1 + (ways > 0 and not task.position.opened))
    if isinstance(task, ScoreTask):
        return 1 + (len(task.score.items) > 2)
    if isinstance(task, DiscardTask):
        # Against a frozen pile, their melds mislead and only counting tells.
        return 2 + bool(task.position.frozen or task.position.next_holds)
    if verdicts := _verdicts(task):
        return _by_play(task, verdicts[0])
    return _LEVEL_OF_KIND.get(task.exercise.kind, 1)


def _by_play(task: Task, verdict: Verdict) -> int:
    play, opening = verdict.play, not task.position.opened
    if isinstance(task, GivenPlayTask):
        return 1 + (len(play.groups) + opening + bool(play.claim) > 2)
    steps = len(play.groups) + any(card.is_wild for card in cards_of(play.groups)) + opening
    steps += bool(play.claim and play.lay) + (task.exercise.goal in _HARDER_GOALS)
    return _graded(steps + (task.exercise.kind is Kind.TURN), 3, 5)


def _graded(amount: int, middling: int, tricky: int) -> int:
    return 1 + (amount >= middling) + (amount >= tricky)


def suggest_title(task: Task) -> str:
    """It tells one puzzle from the next by its cards, and gives nothing away."""
    position, kind = task.scene, task.exercise.kind
    if isinstance(task, ScoreTask):
        return "Count the score"
    if position is None or kind in (Kind.JUDGEMENT, Kind.QUESTION):
        words = " ".join(task.question.split())
        return (words if len(words) <= 60 else f"{words[:59].rsplit(' ', 1)[0]}…") or "A question"
    if position.stage is Stage.DRAW and position.top:
        cards = f"{spoken([position.top])} on the pile"
    else:
        ranks = [card.rank for card in position.hand]
        commonest = max(ranks, key=ranks.count, default=None)
        cards = f"{spoken(c for c in position.hand if c.rank is commonest)} in hand"
    if isinstance(task, GoalTask):
        asked = task.usual_question().rstrip(".").partition(",")[0].lower()
    else:
        asked = _ASKED.get(kind, "your turn")
    return sentence(f"{cards}: {asked}")

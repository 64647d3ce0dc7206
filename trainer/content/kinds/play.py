"""Make a play that meets a goal. Any play that meets it is right."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import islice

from trainer.analysis.fixes import distance
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds.goals import GOING_OUT, TASKS, TO_THE_FOOT, GoalSearch
from trainer.content.kinds.grades import Grade, Outcome, Remark, reasons, refusal
from trainer.content.kinds.task import Task
from trainer.engine.cached import cached_property
from trainer.engine.faults import Rule
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import table_identity
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Stage
from trainer.files.problems import InputError, Problem
from trainer.files.scalars import read_number
from trainer.wording.cards import counted, listed, meld_name
from trainer.wording.faults import explain
from trainer.wording.plays import describe, praise

# Solutions compared to tell whether two rulebooks give the same answer.
_COMPARED = 60
_NOTHING_YET = Grade.saying(Outcome.NOTE, "Play some cards first, then tap Check.")
_BEYOND_SEARCH = (
    "These cards can be played in too many ways to try them all, and no answer was found in time."
    " Give an answer of your own, or take some cards away."
)
_MAY_BE_BETTER = "There are too many ways to try them all, so an even better play may exist."


class GoalTask(Task):
    needs = ("position", "goal")
    takes = ("play",)

    @cached_property
    def search(self) -> GoalSearch:
        assert self.exercise.goal
        own = self.exercise.play.to_play() if self.exercise.play else None
        return GoalSearch(self.position, self.exercise.goal, self.exercise.kind is Kind.TURN, own)

    @property
    def ends_turn(self) -> bool:
        """Whether the learner is to be offered a discard."""
        going_out = self.search.goal in GOING_OUT and self.position.stage is Stage.MELD
        return self.search.to_the_discard or going_out

    @cached_property
    def solutions(self) -> list[Verdict]:
        return list(islice(self.search.solutions(), _COMPARED))

    @cached_property
    def _model_answer(self) -> Verdict:
        own = self.search.known
        return judge(self.position, own) if own else self.solutions[0]

    @property
    def answer(self) -> Hashable:
        thrown = self.search.goal is Goal.DISCARD
        return frozenset(
            (table_identity(v.after.ours), thrown and v.play.discard and v.play.discard.rank)
            for v in self.solutions
        )

    @property
    def in_short(self) -> str:
        count = self.search.count
        return f"at least {len(self.solutions)}" if count is None else str(count)

    def may_be(self, expected: str) -> bool:
        if self.search.count is None:
            with suppress(InputError):
                return read_number(expected) >= len(self.solutions)
        return super().may_be(expected) or self.expects_too_few

    @property
    def expects_too_few(self) -> bool:
        """Release 0.1.0 stopped counting at 60, and sooner in a turn. Its files must still open."""
        with suppress(InputError):
            expected, count = read_number(self.exercise.expect), self.search.count or 0
            stopped = self.search.whole_turn or count > _COMPARED
            return stopped and 0 < expected < count and expected <= _COMPARED
        return False

    @property
    def is_beyond_search(self) -> bool:
        """Whether no answer was found in time, though there may be one."""
        return not self.search.best.settled and not self.search.best.verdict

    def usual_question(self) -> str:
        goal = self.search.goal
        finish = self.search.whole_turn and goal not in (*GOING_OUT, *TO_THE_FOOT)
        return f"{TASKS[goal]}{', and finish your turn' if finish else ''}."

    def flaws(self) -> Iterator[Problem]:
        position, goal, problem = self.position, self.search.goal, self.exercise.problem
        if goal in (Goal.OPEN, Goal.OPEN_FEWEST) and position.opened:
            yield problem("This is solved already: our side has opened.", "goal")
        elif goal is Goal.TAKE_PILE and position.stage is not Stage.DRAW:
            yield problem('The pile is taken before drawing. Add "stage: draw".', "position")
        elif goal in TO_THE_FOOT and not position.foot_waiting:
            yield problem("This can't be solved: no foot is waiting here.", "goal")
        elif goal in GOING_OUT and position.foot_waiting:
            yield problem('Nobody goes out while their foot is waiting. Add "foot: 0".', "position")
        elif self.search.best.settled and not self.search.best.verdict:
            yield problem(f"This can't be solved. No legal play meets the goal {goal}.", "goal")
        elif self.is_beyond_search and not self.exercise.play:
            yield problem(_BEYOND_SEARCH, "position")
        elif self.exercise.play:
            own = self._model_answer
            if not own.legal:
                why = explain(own.faults[0], position)
                yield problem(f"The answer given is not legal. {why}", "play")
            elif short := self.search.shortfall(own):
                yield problem(f"The answer given does not meet the goal. {short}", "play")

    def grade(self, play: Play) -> Grade:
        if play == Play():
            return _NOTHING_YET
        verdict = judge(self.position, play)
        if not verdict.legal:
            return refusal(self.position, verdict)
        return self._grade_legal(verdict, self.search.shortfall(verdict))

    def _grade_legal(self, verdict: Verdict, short: str) -> Grade:
        outcome = Outcome.SHORT if short else Outcome.SOLVED
        return Grade.saying(outcome, praise(self.position, verdict), short or self._caveat)

    @property
    def _caveat(self) -> str:
        best_wanted = self.search.goal in (Goal.OPEN_FEWEST, Goal.MOST_POINTS)
        return _MAY_BE_BETTER if best_wanted and not self.search.best.settled else ""

    def own_hints(self) -> list[str]:
        groups = self._model_answer.play.groups
        if not groups:
            return []
        melds = dict.fromkeys(meld_name(group.named) for group in groups)
        return [
            f"One answer lays {counted(len(cards_of(groups)), 'card')}.",
            f"Look at {listed(list(melds))}.",
        ]

    def solution(self) -> Grade:
        position, verdict = self.position, self._model_answer
        lines = (describe(verdict.play, position.ours, position.rules), praise(position, verdict))
        the_only_one = len(self.solutions) == 1 and self.search.count == 1
        title = "The answer" if the_only_one else "One answer"
        return Grade.saying(Outcome.SHOWN, *lines, self._caveat, title=title, show=verdict.play)


class GivenPlayTask(Task):
    """An exercise about one play that the author gives."""

    @cached_property
    def verdict(self) -> Verdict:
        assert self.exercise.play
        return judge(self.position, self.exercise.play.to_play())

    @property
    def answer(self) -> Hashable:
        return frozenset((fault.rule, fault.how, fault.need) for fault in self.verdict.faults)

    @property
    def in_short(self) -> str:
        return " ".join(dict.fromkeys(fault.rule for fault in self.verdict.faults)) or "legal"

    def flaws(self) -> Iterator[Problem]:
        if self.verdict.play == Play():
            yield self.exercise.problem("This play has no cards in it.", "play")

    @property
    def described(self) -> str:
        return describe(self.verdict.play, self.position.ours, self.position.rules)

    @property
    def can_be_laid(self) -> bool:
        """Whether the play can so much as be tried on the card table."""
        beyond = (Rule.NOT_IN_HAND, Rule.OUT_OF_ORDER, Rule.NOT_OUR_MELD)
        no_pile = self.verdict.play.claim and not self.position.pile
        return not no_pile and not any(fault.rule in beyond for fault in self.verdict.faults)

    def ruling(self, outcome: Outcome, title: str) -> Grade:
        verdict = self.verdict
        remarks = reasons(self.position, verdict) or (Remark(praise(self.position, verdict)),)
        return Grade(outcome, remarks, title, verdict.faults, verdict.play, ends=True)

    def solution(self) -> Grade:
        return self.ruling(Outcome.SHOWN, "Allowed" if self.verdict.legal else "Not allowed")


class TryTask(GivenPlayTask):
    """Let the learner make the mistake, and then show why it is one."""

    needs = ("position", "goal", "play")

    def usual_question(self) -> str:
        return f"Try this, and see what happens. {self.described}"

    def flaws(self) -> Iterator[Problem]:
        yield from super().flaws()
        if not self.can_be_laid:
            why = explain(self.verdict.faults[0], self.position)
            yield self.exercise.problem(f"This can't be tried at the table. {why}", "play")

    def grade(self, play: Play) -> Grade:
        if play == Play():
            return _NOTHING_YET
        verdict = judge(self.position, play)
        if not distance(self.verdict.play, verdict.play):
            title = "Well done" if verdict.legal else "As you see, that is not allowed"
            return self.ruling(Outcome.SOLVED, title)
        said = reasons(self.position, verdict) or (Remark("That is allowed."),)
        meant = Remark(f"Now for the play we had in mind. {self.described}")
        return Grade(Outcome.NOTE, (*said, meant), "A different play", verdict.faults)


class DrawTask(Task):
    needs = ("position", "goal")
    answer = Goal.DRAW

    def usual_question(self) -> str:
        return f"{TASKS[Goal.DRAW]}."

    def flaws(self) -> Iterator[Problem]:
        if self.position.stage is not Stage.DRAW or self.position.stock == 0:
            yield self.exercise.problem('A draw needs "stage: draw" and a stock.', "position")

    def grade(self, play: Play | None) -> Grade:
        """None is a draw from the stock."""
        if play is None:
            drawn = counted(self.rules.draw, "card")
            return Grade.saying(Outcome.SOLVED, f"You take {drawn} from the top of the stock.")
        verdict = judge(self.position, play)
        if not verdict.legal:
            return refusal(self.position, verdict)
        return Grade.saying(Outcome.NOTE, "This time, draw from the stock.")

    def solution(self) -> Grade:
        return Grade.saying(Outcome.SHOWN, self.usual_question(), title="The answer")

"""A choice among real plays, which the computer may have told apart by playing the hand out."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from trainer.content.decisions.digest import digest, seal_of
from trainer.content.decisions.model import EstimateModel
from trainer.content.decisions.relevance import Stakes
from trainer.content.decisions.seats import OtherPlayer, other_players, seat_flaws
from trainer.content.exercise import Choice
from trainer.content.kinds.choice import ChoiceTask
from trainer.content.kinds.grades import Grade, Outcome, Remark
from trainer.engine.cached import cached_property
from trainer.engine.judge import Verdict, judge
from trainer.engine.play import Play
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rulebook
from trainer.files.problems import Problem, quoted
from trainer.rulebooks import shipped
from trainer.wording.cards import figure, listed
from trainer.wording.faults import explain
from trainer.wording.options import WORDING

MOST_CHOICES = 4
_PLAYERS = 4
# Of the rules that differ.
_NAMED = 3
# A margin of fewer standard errors than this may be luck.
_CLEAR = 2
WITHOUT_IT = 'Take out "estimate" to offer the answer as your own advice.'


class DecisionTask(ChoiceTask):
    """Without an `estimate` it is the author's advice, like a judgement."""

    needs = ("position", "choices")
    takes = ("partner", "previous", "estimate")

    def usual_question(self) -> str:
        return "What is your best play?"

    @cached_property
    def choices(self) -> list[Choice]:
        """Shuffled by the cards, so that the order is the same everywhere and says nothing."""
        hand = self.position.hand
        offered = (choice for choice in self.exercise.choices if choice.applies(self.rules))
        return sorted(offered, key=lambda choice: digest([hand, choice.play]))

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """On each choice's play. Drawing is the play with nothing in it."""
        plays = (choice.play.to_play() if choice.play else Play() for choice in self.choices)
        return [judge(self.position, play) for play in plays]

    @property
    def others(self) -> list[OtherPlayer]:
        return other_players(self.exercise, self.position)

    @cached_property
    def estimate(self) -> EstimateModel | None:
        """None too where it has lapsed, so that nothing can show its figures."""
        return None if self.why_estimate_lapsed() else self.exercise.estimate

    @property
    def played_under(self) -> Rulebook | None:
        estimate = self.exercise.estimate
        return shipped().get(estimate.rules) if estimate else None

    @property
    def answer(self) -> Hashable:
        if not self.exercise.estimate:
            return super().answer
        return tuple((verdict.goes_out, len(verdict.after.hand)) for verdict in self.verdicts)

    @property
    def in_short(self) -> str:
        return ""

    def flaws(self) -> Iterator[Problem]:
        yield from super().flaws()
        yield from seat_flaws(self.exercise, self.position)
        yield from self._flaws_in_plays()
        yield from self._flaws_in_estimate()

    def _flaws_in_plays(self) -> Iterator[Problem]:
        position, problem = self.position, self.exercise.problem
        if len(self.choices) > MOST_CHOICES:
            yield problem(f"A decision has at most {MOST_CHOICES} choices.", "choices")
        made = set()
        for choice, verdict in zip(self.choices, self.verdicts, strict=True):
            name = quoted(choice.text)
            if not choice.play:
                yield problem(f'{name} needs a "play".', *self._place_of(choice))
            elif verdict.faults:
                why = explain(verdict.faults[0], position)
                yield choice.problem(f"{name} is not allowed. {why}", "play")
            elif verdict.play == Play() and (position.stage is Stage.MELD or position.stock == 0):
                why = "The stock is gone" if position.stock == 0 else "The player has drawn already"
                yield choice.problem(f"{name} draws from the stock. {why}.", "play")
            elif digest(choice.play) in made:
                yield choice.problem(f"{name} is the same play as another choice.", "play")
            made.add(digest(choice.play))

    def _place_of(self, choice: Choice) -> tuple[str, int]:
        return "choices", self.exercise.choices.index(choice)

    def _flaws_in_estimate(self) -> Iterator[Problem]:
        estimate, problem = self.exercise.estimate, self.exercise.problem
        if not estimate:
            return
        if not self.estimate:
            yield problem(f"{self.why_estimate_lapsed()} {WITHOUT_IT}", "estimate")
            return
        if sum(choice.right for choice in self.choices) > 1:
            yield problem("With an estimate, only one choice is right.", "choices")
        for choice in self.choices:
            if not choice.right and choice.behind < max(1, _CLEAR * choice.error):
                message = f"{quoted(choice.text)} is not clearly behind the best choice."
                yield problem(message, *self._place_of(choice))

    def why_estimate_lapsed(self) -> str:
        """Nothing where it holds, or where there is none."""
        estimate, book = self.exercise.estimate, self.played_under
        if not estimate:
            return ""
        if not book:
            return f"No built-in rulebook has the id {quoted(estimate.rules)}."
        if estimate.seal != seal_of(self.exercise):
            return "The cards, plays or figures have changed since the computer made its estimate."
        played, here = book.rules_or_usual(_PLAYERS), self.rules
        made = f"The computer made its estimate under {book.name}"
        if (played.seats, played.sides) != (here.seats, here.sides):
            return f"{made}, for two pairs of partners."
        differences = Stakes(self.position, self.verdicts, self.others, played).differences()
        titles = [quoted(WORDING[option].title) for option in differences[:_NAMED]]
        return f"{made}, and these rules differ on {listed(titles)}." if titles else ""

    def grade(self, choice: Choice) -> Grade:
        if not self.estimate:
            return super().grade(choice)
        if choice.right:
            return Grade(Outcome.SOLVED, self._remarks(choice.why), "That is the best of these")
        loss = f"The computer’s estimate: this costs about {rounded(choice.behind)} points."
        reason = [Remark(choice.why)] if choice.why else []
        return Grade(
            Outcome.SHORT, (*reason, Remark(loss, self._method(choice))), "There is a better play"
        )

    def solution(self) -> Grade:
        shown = super().solution()
        return replace(shown, title="The best of these") if self.estimate else shown

    def _remarks(self, *lines: str) -> tuple[Remark, ...]:
        if not self.estimate:
            return super()._remarks(*lines)
        second = min((one for one in self.choices if not one.right), key=lambda one: one.behind)
        other = "other choice" if len(self.choices) == 2 else "next best"
        margin = rounded(second.behind)
        gain = f"The computer’s estimate: about {margin} points ahead of the {other}."
        return (*(Remark(line) for line in lines if line), Remark(gain, self._method(second)))

    def _method(self, choice: Choice) -> str:
        estimate, book = self.estimate, self.played_under
        assert estimate and book
        elsewhere = f" under {book.name}" if book.id != self.rules.book.id else ""
        return (
            f"Give or take {rounded(_CLEAR * choice.error)}. Not a rule: it comes from playing "
            f"the hand out {figure(estimate.playouts)} times{elsewhere}"
        )


def rounded(points: int) -> str:
    """No finer than playing out can tell."""
    step = 10 if points < 200 else 50
    return figure(max(step, round(points / step) * step))

"""Choose the discard that is least likely to give the pile away."""

from collections.abc import Hashable, Iterator

from trainer.analysis.discards import DiscardRisk, analyse_discards, safest
from trainer.content.kinds.grades import Grade, Outcome, Remark, refusal
from trainer.content.kinds.task import Task
from trainer.engine.cached import cached_property
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Stage
from trainer.files.problems import Problem
from trainer.wording.cards import card_name, joined, listed, sentence
from trainer.wording.discards import AGAINST_KEEPERS, likely_percent, percent, why

# A discard this close to the safest is as good.
NEAR_TIE = 0.03
# Estimates this close may be shown as the same figure.
_SAME_ESTIMATE = 0.01


class DiscardTask(Task):
    @cached_property
    def risks(self) -> tuple[DiscardRisk, ...]:
        return analyse_discards(self.position)

    @cached_property
    def _worth_throwing(self) -> list[DiscardRisk]:
        """A wild card is too dear to be the answer while there is another."""
        legal = [risk for risk in self.risks if risk.legal]
        return [risk for risk in legal if not risk.card.is_wild] or legal

    @cached_property
    def safest(self) -> list[DiscardRisk]:
        """By the count. Only these are named by `expect`, so a new estimate breaks no file."""
        return sorted(safest(self._worth_throwing, NEAR_TIE), key=lambda risk: risk.risk)

    @cached_property
    def safe_by_estimate(self) -> list[DiscardRisk]:
        """The others that do as well against players who keep their pairs. They are right too."""
        bar = min((risk.likely for risk in self.safest), default=0.0) + _SAME_ESTIMATE
        others = (risk for risk in self._worth_throwing if risk not in self.safest)
        return sorted((risk for risk in others if risk.likely <= bar), key=lambda risk: risk.likely)

    @property
    def right(self) -> list[DiscardRisk]:
        return self.safest + self.safe_by_estimate

    @property
    def answer(self) -> Hashable:
        # An explanation counts unseen cards and quotes chances, so those must agree too.
        chances = tuple(risk.legal and round(risk.risk * 20) for risk in self.risks)
        return self.rules.packs, frozenset(risk.card.rank for risk in self.safest), chances

    @property
    def in_short(self) -> str:
        return " ".join(risk.card.rank for risk in self.safest)

    @property
    def in_words(self) -> str:
        return joined(self._by_the_count, self._by_the_estimate)

    @property
    def _by_the_count(self) -> str:
        how = " by the count" if self.safe_by_estimate else ""
        return f"The safest{how} is {_any_of(self.safest)}."

    @property
    def _by_the_estimate(self) -> str:
        if not self.safe_by_estimate:
            return ""
        return (
            f"{sentence(_any_of(self.safe_by_estimate))} is right too: the computer estimates that"
            f" it does as well {AGAINST_KEEPERS}."
        )

    def usual_question(self) -> str:
        wilds = any(risk.legal and risk.card.is_wild for risk in self.risks)
        return f"Which is the safest discard{', without spending a wild card' if wilds else ''}?"

    def flaws(self) -> Iterator[Problem]:
        problem = self.exercise.problem
        if self.position.stage is not Stage.MELD:
            yield problem('A discard comes after the draw. Take out "stage: draw".', "position")
        elif not self.safest:
            yield problem("This can't be solved. No card may be discarded.", "position")
        elif any(risk.rough for risk in self.risks):
            return
        elif len(self.safest) == sum(not risk.card.is_wild for risk in self.risks):
            yield problem("Every discard is about as safe as every other.", "position")

    def grade(self, play: Play) -> Grade:
        if not play.discard:
            return Grade.saying(Outcome.NOTE, "Tap a card, then Discard, then Check.")
        verdict = judge(self.position, play)
        if not verdict.legal:
            return refusal(self.position, verdict)
        mine = next(risk for risk in self.risks if risk.card.rank is play.discard.rank)
        if mine in self.safest:
            return Grade.saying(Outcome.SOLVED, why(mine, self.position))
        if mine in self.safe_by_estimate:
            return Grade.saying(Outcome.SOLVED, self._right_after_all(mine))
        if mine not in self._worth_throwing and mine.risk:
            again = "Find the safest card that isn't wild."
            return Grade.saying(
                Outcome.NOTE, f"{why(mine, self.position)} {again}", title="Keep your wild cards"
            )
        if mine not in self._worth_throwing:
            dear = (
                "Nobody can take that wild card, but you would miss it. Find the safest other card."
            )
            return Grade.saying(Outcome.NOTE, dear, title="Safe, but dear")
        remarks = (Remark(why(mine, self.position)), *self.solution().remarks)
        return Grade(Outcome.SHORT, remarks, "There is a safer card", ends=True)

    def _right_after_all(self, mine: DiscardRisk) -> str:
        best = min(self.safest, key=lambda risk: risk.likely)
        name = card_name(best.card)
        return (
            f"By the count the {name} is safer: {percent(best)}, to your card's {percent(mine)}."
            f" But {AGAINST_KEEPERS}, the computer estimates {likely_percent(mine)} for yours and"
            f" {likely_percent(best)} for the {name}. So either is right."
        )

    def own_hints(self) -> list[str]:
        wrong = [risk for risk in self._worth_throwing if risk not in self.right]
        if not wrong:
            return []
        riskiest = max(wrong, key=lambda risk: risk.risk)
        return [f"Keep the {card_name(riskiest.card)}. {why(riskiest, self.position)}"]

    def solution(self) -> Grade:
        best = self.safest[0]
        said = joined(self._by_the_count, why(best, self.position), self._by_the_estimate)
        return Grade.saying(Outcome.SHOWN, said, title="The answer", show=Play(discard=best.card))


def _any_of(risks: list[DiscardRisk]) -> str:
    return listed([f"the {card_name(risk.card)}" for risk in risks], "or")

"""Exercises answered by choosing: one of some answers, or some of a row of cards."""

import json
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import ClassVar
from zlib import crc32

from trainer.content.exercise import Choice, Kind, Pick
from trainer.content.kinds.grades import Grade, Outcome, Remark
from trainer.content.kinds.task import Button, Task
from trainer.engine.cached import cached_property
from trainer.engine.cards import Card, Cards
from trainer.engine.impossibilities import beyond_the_packs
from trainer.engine.plays import Plays
from trainer.engine.rulebook import Rules
from trainer.files.problems import Problem
from trainer.notation.card_words import COUNT_WORDS, PLURAL_WORDS, RANK_WORDS
from trainer.wording.cards import counted, number, sentence, spoken


def is_rewording(old: str, new: str) -> bool:
    """A guess, for a choice that was edited with no id to know it by."""
    return keeps_figures(old, new) and bool(_words(old) & _words(new))


def keeps_figures(old: str, new: str) -> bool:
    """With other figures or ranks in the place of the old ones, it is another answer."""
    before, now = _figures_and_ranks(old), _figures_and_ranks(new)
    return before <= now or now <= before


def _figures_and_ranks(text: str) -> set[str]:
    meanings = {**PLURAL_WORDS, **RANK_WORDS, **COUNT_WORDS}
    named = (word for word in _words(text) if word in meanings or word[-1].isdecimal())
    return {str(meanings.get(word, word)) for word in named}


def _words(text: str) -> set[str]:
    return set(re.findall(r"-?\d+|\w+", text.lower().replace(",", "")))


class ChoiceTask(Task):
    """A question of fact, or a judgement, whose answer is the author's and is shown as advice."""

    needs: ClassVar[tuple[str, ...]] = ("choices",)
    takes: ClassVar[tuple[str, ...]] = ("position", "cards")

    @cached_property
    def choices(self) -> list[Choice]:
        return [choice for choice in self.exercise.choices if choice.applies(self.rules)]

    @property
    def buttons(self) -> list[Button]:
        return [Button(choice.id, choice.text, self._slot(choice)) for choice in self.choices]

    def _slot(self, choice: Choice) -> str:
        if "id" in choice.model_fields_set:
            return ""
        others = ["" if one is choice else one.id for one in self.exercise.choices]
        return f"{crc32(json.dumps(others).encode()):08x}"

    @property
    def is_advice(self) -> bool:
        return self.exercise.kind is not Kind.QUESTION

    @property
    def answer(self) -> Hashable:
        # Advice holds only where the same plays are open to the hand.
        return self.scene and Plays(self.scene).count

    @property
    def in_short(self) -> str:
        return str(self.answer)

    def flaws(self) -> Iterator[Problem]:
        right = sum(choice.right for choice in self.choices)
        if not self.question:
            yield self.exercise.problem('This needs a "question".', "kind")
        if not right:
            yield self.exercise.problem('No choice is marked "right: yes".', "choices")
        elif right == len(self.choices):
            yield self.exercise.problem("There is no wrong choice to make.", "choices")
        if len({choice.text for choice in self.choices}) < len(self.choices):
            yield self.exercise.problem("Two of the choices read the same.", "choices")

    def grade(self, choice: Choice) -> Grade:
        if choice.right:
            title = "That is the advice" if self.is_advice else "Well done"
            return Grade(Outcome.SOLVED, self._remarks(choice.why), title)
        title = "The advice is different" if self.is_advice else "Not quite"
        return Grade.saying(Outcome.SHORT, choice.why or "Have another look.", title=title)

    def solution(self) -> Grade:
        right = next(choice for choice in self.choices if choice.right)
        title = "The advice" if self.is_advice else "The answer"
        return Grade(Outcome.SHOWN, self._remarks(right.text, right.why), title)

    def _remarks(self, *lines: str) -> tuple[Remark, ...]:
        remarks = tuple(Remark(line) for line in lines if line)
        if not self.is_advice:
            return remarks
        whose = self.exercise.advice_from or "the author of this puzzle"
        return (*remarks, Remark("This is advice, not a rule of play.", f"From {whose}"))


_PICKS: dict[Pick, tuple[str, Callable[[Card, Rules], bool]]] = {
    Pick.WILDS: ("wild card", lambda card, _: card.is_wild),
    Pick.NATURALS: ("natural card", lambda card, _: card.is_natural),
    Pick.LAID_OUT: ("card that is laid out", lambda card, rules: rules.is_laid_out(card)),
    Pick.WORTH_5: ("card worth 5", lambda card, rules: rules.values[card.rank] == 5),
    Pick.WORTH_10: ("card worth 10", lambda card, rules: rules.values[card.rank] == 10),
    Pick.WORTH_20: ("card worth 20", lambda card, rules: rules.values[card.rank] == 20),
    Pick.WORTH_50: ("card worth 50", lambda card, rules: rules.values[card.rank] == 50),
}


class PickTask(Task):
    needs = ("cards",)
    takes = ("pick", "answer")

    @cached_property
    def wanted(self) -> Cards:
        pick = self.exercise.pick
        if pick is None:
            return self.exercise.answer
        return tuple(card for card in self.exercise.cards if _PICKS[pick][1](card, self.rules))

    @property
    def answer(self) -> Hashable:
        return self.wanted

    def usual_question(self) -> str:
        return f"Tap every {_PICKS[self.exercise.pick][0]}." if self.exercise.pick else ""

    def flaws(self) -> Iterator[Problem]:
        cards = self.exercise.cards
        if any(beyond_the_packs(self.rules, {"cards": cards})):
            yield self.exercise.problem("The packs don't hold all these cards.", "cards")
        if not self.question:
            yield self.exercise.problem('This needs a "question".', "kind")
        if not self.wanted or Counter(self.wanted) - Counter(cards):
            yield self.exercise.problem("The cards to pick are not among these.", "cards")

    def grade(self, picked: Cards) -> Grade:
        if not picked:
            return Grade.saying(Outcome.NOTE, "Tap some cards first, then tap Check.")
        wrong = tuple((Counter(picked) - Counter(self.wanted)).elements())
        missing = (Counter(self.wanted) - Counter(picked)).total()
        if not wrong and not missing:
            return Grade.saying(Outcome.SOLVED, f"{sentence(spoken(picked))}.")
        lines = [f"Leave out {spoken(wrong)}."] if wrong else []
        if missing:
            lines.append(f"There {'is' if missing == 1 else 'are'} {number(missing)} more to find.")
        return Grade(Outcome.SHORT, tuple(map(Remark, lines)), "Not quite", cards=wrong)

    def own_hints(self) -> list[str]:
        return [f"You are looking for {counted(len(self.wanted), 'card')}."]

    def solution(self) -> Grade:
        remark = Remark(f"{sentence(spoken(self.wanted))}.")
        return Grade(Outcome.SHOWN, (remark,), "The answer", cards=self.wanted)

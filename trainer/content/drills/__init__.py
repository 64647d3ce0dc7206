"""Endless drills, and the puzzle of the day."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from trainer.content.drills.daily import for_everybody
from trainer.content.drills.dealer import Dealer
from trainer.content.drills.pack import MisdealError
from trainer.content.drills.question import Question
from trainer.content.drills.recipes import RECIPES
from trainer.content.drills.stable_random import StableRandom
from trainer.content.drills.words.plays import SAME_FOR_ALL
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rules
from trainer.wording.cards import joined

__all__ = ["drill", "drill_themes", "puzzle_of_the_day", "question_on"]

# Effort is counted in shuffles, never in time, so that a seed gives the same drill everywhere.
_SHUFFLES_A_RECIPE = 16
_MOST_RECIPES = 4


def drill_themes(rules: Rules) -> Sequence[Theme]:
    return tuple(theme for theme in Theme if any(RECIPES[theme](rules)))


def drill(theme: Theme, rules: Rules, seed: int) -> Puzzle:
    """House rules that leave a theme with no trap to set get a general question instead."""
    question = question_on(theme, rules, seed) or for_everybody(seed, rules)[1]
    return question.puzzle(f"drill-{theme}-{seed}", theme.label, theme)


def question_on(theme: Theme, rules: Rules, seed: int) -> Question | None:
    rng = StableRandom(f"{theme} {seed}")
    for recipe in rng.shuffled(RECIPES[theme](rules))[:_MOST_RECIPES]:
        for _ in range(_SHUFFLES_A_RECIPE):
            with suppress(MisdealError):
                if (question := recipe(Dealer(rules, rng))) and question.is_possible:
                    return question
    return None


def puzzle_of_the_day(day: date, rules: Rules) -> Puzzle:
    """The same cards for everyone. The answer is by their own rules."""
    theme, question = for_everybody(day.toordinal(), rules)
    question = replace(question, explanation=joined(question.explanation, SAME_FOR_ALL))
    return question.puzzle(f"day-{day}", "Puzzle of the day", theme)

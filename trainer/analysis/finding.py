"""Find a learner's rulebook from what they know of their table, in as few questions as may be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import log2

from trainer.analysis.bearing import has_bearing, in_effect
from trainer.analysis.differences import PlayExample, difference
from trainer.engine.rulebook import OPTIONS, Rulebook, Rules

MOST_QUESTIONS = 8

# How likely a beginner is to know the answer, against `_OBSCURE` for the other options.
_FAMILIAR = {
    **dict.fromkeys(("packs", "hand_size", "draw", "sequences", "canastas_to_go_out"), 1.0),
    **dict.fromkeys(("wild_share", "natural_canastas_to_go_out", "natural_pair_always"), 0.9),
    **dict.fromkeys(("wild_melds", "target", "pure_sevens", "top_card_onto_canasta"), 0.7),
    **dict.fromkeys(("max_wilds", "wilds_on_canasta", "canasta_waives_minimum"), 0.6),
    **dict.fromkeys(("closed_canastas", "rule_of_five", "special_hands"), 0.6),
}
_OBSCURE = 0.2


@dataclass(frozen=True)
class Question:
    option: str
    # For each answer, the tables that give it.
    answers: tuple[tuple[Rules, ...], ...]

    def table(self, answer: int) -> Rules:
        """Rules with that answer's value, from which to word it."""
        rules = self.answers[answer][0]
        return rules.changed(**{self.option: in_effect(rules, self.option)})

    @property
    def example(self) -> PlayExample | None:
        """A play that some of these tables allow and others don't."""
        found = difference(self.answers[0][0], self.answers[1][0], self.option).example
        return found if isinstance(found, PlayExample) else None


@dataclass(frozen=True)
class Search:
    # The tables that fit every answer so far, in the order of the shelf.
    tables: tuple[Rules, ...]
    asked: tuple[str, ...] = ()

    @classmethod
    def among(cls, books: Iterable[Rulebook], players: int | None = None) -> "Search":
        """Without `players`, each rulebook is taken at its usual number."""
        return cls(tuple(b.rules(players) for b in books if players in (None, *b.players)))

    @property
    def question(self) -> Question | None:
        """The most telling question left, or None when the search is over."""
        if len(self.asked) >= MOST_QUESTIONS:
            return None
        questions = (
            Question(option, _split(self.tables, option))
            for option in OPTIONS
            if option not in self.asked and all(has_bearing(t, option) for t in self.tables)
        )
        return max((q for q in questions if len(q.answers) > 1), key=_telling, default=None)

    def answered(self, question: Question, answer: int | None) -> "Search":
        """`answer` is a place in `question.answers`, or None for "I'm not sure"."""
        tables = self.tables if answer is None else question.answers[answer]
        return replace(self, tables=tables, asked=(*self.asked, question.option))


def _split(tables: tuple[Rules, ...], option: str) -> tuple[tuple[Rules, ...], ...]:
    groups: dict[object, list[Rules]] = {}
    for rules in tables:
        value = in_effect(rules, option)
        key = frozenset(value.items()) if isinstance(value, Mapping) else value
        groups.setdefault(key, []).append(rules)
    figures = sorted(key for key in groups if type(key) is int)
    return tuple(tuple(groups[key]) for key in dict.fromkeys([*figures, *groups]))


def _telling(question: Question) -> float:
    """What the answer tells, in bits, by the chance that the learner has one."""
    total = sum(map(len, question.answers))
    bits = sum(len(tables) / total * log2(total / len(tables)) for tables in question.answers)
    return bits * _FAMILIAR.get(question.option, _OBSCURE)

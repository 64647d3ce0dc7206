"""Find a learner's rulebook from what they know of their table, in as few questions as may be."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from math import log2

from trainer.analysis.answers import Unlisted, answer_of, choices_of
from trainer.analysis.bearing import has_bearing
from trainer.analysis.differences import PlayExample, difference, in_name_only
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
    # Any table at all has a true answer among these, whether or not it is on the shelf.
    answers: tuple[Hashable, ...]
    # The tables still in the running.
    tables: tuple[Rules, ...]

    @property
    def example(self) -> PlayExample | None:
        """A play that some of these tables allow and others don't."""
        played = [rules for rules in self.tables if has_bearing(rules, self.option)]
        groups = list(_by_answer(played, self.option).values())
        if len(groups) < 2:
            return None
        found = difference(groups[0][0], groups[1][0], self.option).example
        return found if isinstance(found, PlayExample) else None


@dataclass(frozen=True)
class Search:
    # In the order of the shelf.
    candidates: tuple[Rules, ...]
    # Each option asked about, with its answer.
    told: tuple[tuple[str, Hashable], ...] = ()

    @classmethod
    def among(cls, books: Iterable[Rulebook], players: int | None = None) -> "Search":
        """Without `players`, each rulebook is taken at every number, its usual one first."""
        return cls(
            tuple(
                book.rules(count)
                for book in books
                for count in dict.fromkeys((book.usual_players, *book.players))
                if players in (None, count)
            )
        )

    @property
    def tables(self) -> tuple[Rules, ...]:
        """One table of each rulebook that fits the answers best."""
        first: dict[Rulebook, Rules] = {}
        for rules in self._nearest():
            first.setdefault(rules.book, rules)
        return tuple(first.values())

    @property
    def question(self) -> Question | None:
        """The most telling question left, or None when the search is over."""
        if len(self.told) >= MOST_QUESTIONS:
            return None
        tables, asked = self._nearest(), dict(self.told)
        telling = {option: _telling(tables, option) for option in OPTIONS if option not in asked}
        option = max(telling, key=telling.__getitem__)
        return Question(option, self._answers(option), tables) if telling[option] else None

    def answered(self, question: Question, answer: Hashable) -> "Search":
        return replace(self, told=(*self.told, (question.option, answer)))

    def misfits(self, rules: Rules) -> dict[str, Hashable]:
        """The answers given that are not this table's, by option."""
        return {
            option: answer
            for option, answer in self.told
            if answer not in (Unlisted.NOT_SURE, answer_of(rules, option))
        }

    def _nearest(self) -> tuple[Rules, ...]:
        misfits = {rules: len(self.misfits(rules)) for rules in self.candidates}
        fewest = min(misfits.values())
        return tuple(rules for rules in self.candidates if misfits[rules] == fewest)

    def _answers(self, option: str) -> tuple[Hashable, ...]:
        given = _by_answer(self.candidates, option)
        figures = sorted(answer for answer in given if type(answer) is int)
        listed = (answer for answer in given if answer is not Unlisted.SOMETHING_ELSE)
        return tuple(dict.fromkeys([*choices_of(option), *figures, *listed, *Unlisted]))


def _by_answer(tables: Iterable[Rules], option: str) -> dict[Hashable, list[Rules]]:
    groups: dict[Hashable, list[Rules]] = {}
    for rules in tables:
        groups.setdefault(answer_of(rules, option), []).append(rules)
    return groups


def _telling(tables: tuple[Rules, ...], option: str) -> float:
    """What the answer tells of the rulebook, in bits, by the chance that the learner has one."""
    groups = _by_answer(tables, option)
    if Unlisted.SOMETHING_ELSE in groups or in_name_only(tables, option):
        return 0
    bits = sum(
        len(group) / len(tables) * log2(_books(tables) / _books(group)) for group in groups.values()
    )
    return bits * _FAMILIAR.get(option, _OBSCURE)


def _books(tables: Iterable[Rules]) -> int:
    return len({rules.book for rules in tables})

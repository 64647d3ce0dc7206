"""Find a learner's rulebook from what they know of their table, in as few questions as may be."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from math import log2

from trainer.analysis.compare.answers import Unlisted, answer_of, choices_of
from trainer.analysis.compare.differences import PlayExample, difference, in_name_only
from trainer.analysis.compare.relevance import in_effect, is_relevant
from trainer.engine.rulebook import OPTIONS, Rulebook, Rules

MOST_QUESTIONS = 8

# How likely a beginner is to know the answer, against `_OBSCURE` for the other options.
_FAMILIAR = {
    **dict.fromkeys(("packs", "hand_size", "draw", "sequences", "canastas_to_go_out"), 1.0),
    **dict.fromkeys(("natural_canastas_to_go_out", "natural_pair_always"), 0.9),
    "wild_share": 0.75,
    **dict.fromkeys(("wild_melds", "target", "pure_sevens", "top_card_onto_canasta"), 0.7),
    **dict.fromkeys(("max_wilds", "wilds_on_canasta", "canasta_waives_minimum"), 0.6),
    **dict.fromkeys(("closed_canastas", "rule_of_five", "special_hands"), 0.6),
    "foot_size": 1.0,
}
_OBSCURE = 0.2


@dataclass(frozen=True)
class FinderQuestion:
    option: str
    # The tables still in the running, grouped by what they would say.
    answers: tuple[tuple[Rules, ...], ...]
    # Any table at all has a true answer among these, whether or not it is a known one.
    choices: tuple[Hashable, ...] = ()

    def table(self, answer: int) -> Rules:
        """Rules with that answer's value, from which to word it."""
        rules = self.answers[answer][0]
        return rules.changed(**{self.option: _value(rules, self.option)})

    @property
    def example(self) -> PlayExample | None:
        """A play that some of these tables allow and others don't."""
        played = [[one for one in group if is_relevant(one, self.option)] for group in self.answers]
        groups = list(filter(None, played))
        if len(groups) < 2:
            return None
        found = difference(groups[0][0], groups[1][0], self.option).example
        return found if isinstance(found, PlayExample) and not found.allowed_at_both else None


@dataclass(frozen=True)
class Finder:
    # One table of each rulebook that fits the answers best, in the order given.
    tables: tuple[Rules, ...]
    asked: tuple[str, ...] = ()
    # Each answer that the learner was sure of, after its option.
    told: tuple[tuple[str, Hashable], ...] = ()
    # Every table that the search began with. A later answer may bring one back.
    every_table: tuple[Rules, ...] = ()

    @classmethod
    def among(cls, books: Iterable[Rulebook], players: int | None = None) -> "Finder":
        """Without `players`, each rulebook is taken at every number, its usual one first."""
        every_table = tuple(
            book.rules(count)
            for book in books
            for count in dict.fromkeys((book.usual_players, *book.players))
            if players in (None, count)
        )
        return cls(_one_a_book(every_table), every_table=every_table)

    @property
    def question(self) -> FinderQuestion | None:
        """The most telling question left, or None when the search is over."""
        if len(self.asked) >= MOST_QUESTIONS or not self.tables:
            return None
        tables = self._nearest()
        telling = {one: _telling(tables, one) for one in OPTIONS if one not in self.asked}
        option = max(telling, key=telling.__getitem__)
        if not telling[option]:
            if "foot_size" in self.asked or not tables[0].foot_size:
                return None
            # Dealing 11 cards to two players is too little to show that a table plays with a foot.
            option, tables = "foot_size", self._candidates
        groups = _by_answer(tables, option).values()
        return FinderQuestion(option, tuple(map(tuple, groups)), self._choices(option))

    def having_chosen(self, question: FinderQuestion, choice: Hashable) -> "Finder":
        """`choice` is one of `question.choices`."""
        told = () if choice is Unlisted.NOT_SURE else ((question.option, choice),)
        asked = (*self.asked, question.option)
        after = replace(self, asked=asked, told=self.told + told, every_table=self._candidates)
        return replace(after, tables=_one_a_book(after._nearest()))

    def answered(self, question: FinderQuestion, answer: int | None) -> "Finder":
        """`answer` is a place in `question.answers`, or None for "I'm not sure"."""
        if answer is None:
            return self.having_chosen(question, Unlisted.NOT_SURE)
        return self.having_chosen(question, answer_of(question.answers[answer][0], question.option))

    def misfits(self, rules: Rules) -> dict[str, Hashable]:
        """The answers given that are not this table's, by option."""
        return {option: told for option, told in self.told if told != answer_of(rules, option)}

    @property
    def _candidates(self) -> tuple[Rules, ...]:
        return self.every_table or self.tables

    def _nearest(self) -> tuple[Rules, ...]:
        misfits = {rules: len(self.misfits(rules)) for rules in self._candidates}
        fewest = min(misfits.values())
        return tuple(rules for rules in self._candidates if misfits[rules] == fewest)

    def _choices(self, option: str) -> tuple[Hashable, ...]:
        given = _by_answer(self._candidates, option)
        figures = sorted(answer for answer in given if type(answer) is int)
        listed = (answer for answer in given if answer is not Unlisted.SOMETHING_ELSE)
        return tuple(dict.fromkeys([*choices_of(option), *figures, *listed, *Unlisted]))


def _one_a_book(tables: Iterable[Rules]) -> tuple[Rules, ...]:
    first: dict[Rulebook, Rules] = {}
    for rules in tables:
        first.setdefault(rules.book, rules)
    return tuple(first.values())


def _value(rules: Rules, option: str) -> object:
    """The value of the option that is nearest to what the table would say."""
    said = answer_of(rules, option)
    return said if said in choices_of(option) else in_effect(rules, option)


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
    # Answers that share a value differ by another rule, which has a plainer question of its own.
    values = [_value(group[0], option) for group in groups.values()]
    if any(values.count(value) > 1 for value in values):
        return 0
    bits = sum(
        len(group) / len(tables) * log2(_books(tables) / _books(group)) for group in groups.values()
    )
    return bits * _FAMILIAR.get(option, _OBSCURE)


def _books(tables: Iterable[Rules]) -> int:
    return len({rules.book for rules in tables})

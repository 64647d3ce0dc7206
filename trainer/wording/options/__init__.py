"""Every option in plain words: its title, topic, question and choices, and the rule it makes."""

from collections.abc import Hashable, Mapping
from typing import Any

from trainer.analysis.compare.answers import Unlisted, UntilCanasta
from trainer.analysis.compare.relevance import is_relevant
from trainer.engine.hand_shapes import SpecialHandRule
from trainer.engine.options import Options
from trainer.engine.rulebook import Rules
from trainer.wording.cards import figure
from trainer.wording.options import deal, going_out, melds, opening, pile, scoring
from trainer.wording.options.model import Topic, ValueWording, Wording

__all__ = [
    "WORDING",
    "Topic",
    "ValueWording",
    "Wording",
    "answer",
    "answer_label",
    "is_relevant",
    "is_unusual",
    "options_of",
    "state",
    "topic_of",
]

_BY_TOPIC = {
    Topic.DEAL: deal.DEAL,
    Topic.MELDS: melds.MELDS,
    Topic.OPENING: opening.OPENING,
    Topic.PILE: pile.PILE,
    Topic.GOING_OUT: going_out.GOING_OUT,
    Topic.STOCK: deal.STOCK,
    Topic.SCORING: scoring.SCORING,
}
WORDING: Mapping[str, Wording] = {
    option: wording for options in _BY_TOPIC.values() for option, wording in options.items()
}


def options_of(topic: Topic) -> tuple[str, ...]:
    return tuple(_BY_TOPIC[topic])


def topic_of(option: str) -> Topic:
    return next(topic for topic, options in _BY_TOPIC.items() if option in options)


def state(rules: Rules, option: str) -> str:
    """The rule as one sentence. It is worth saying only where `is_relevant(rules, option)`."""
    choice = WORDING[option].choices.get(_value(rules, option))
    says = choice.says if choice else WORDING[option].says
    return says if isinstance(says, str) else says(rules)


def is_unusual(rules: Rules, option: str) -> bool:
    """Whether the table differs from Classic in it, and that makes a difference."""
    differs: bool = getattr(rules, option) != Options.model_fields[option].default
    return differs and is_relevant(rules, option)


def answer(rules: Rules, option: str) -> str:
    """The short answer to the option's question, such as "Yes" or "5,000"."""
    return answer_label(option, _value(rules, option))


def answer_label(option: str, value: Any) -> str:
    """The same for one of a `FinderQuestion`'s answers."""
    if isinstance(value, Unlisted):
        return "I’m not sure" if value is Unlisted.NOT_SURE else "None of these"
    if isinstance(value, UntilCanasta):
        return f"{value.most}, but more once it is a canasta"
    if choice := WORDING[option].choices.get(value):
        return choice.label
    if not isinstance(value, tuple):
        return figure(value)
    if all(isinstance(each, SpecialHandRule) for each in value):
        return "; ".join(f"{hand.name} {figure(hand.award)}" for hand in value)
    if all(isinstance(each, int) for each in value):
        return ", then ".join(map(figure, value))
    link = "from" if option == "minimums" else "for"
    return "; ".join(f"{figure(points)} {link} {figure(key)}" for key, points in value)


def _value(rules: Rules, option: str) -> Hashable:
    value = getattr(rules, option)
    return tuple(sorted(value.items())) if isinstance(value, dict) else value

"""A blank as a teacher sees it: `{minimum}` is shown, and typed, as "[opening minimum]"."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from trainer.content.authoring.lessons.fact_names import fact_in_words
from trainer.content.facts import BLANK, fact_name, fill_in
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError

# Those that a teacher is offered. Each is a figure that differs between tables.
FIGURES = (
    *("{minimum}", "{target}", "{hand_size}", "{natural_canasta_bonus}", "{mixed_canasta_bonus}"),
    *("{going_out_bonus}", "{concealed_bonus}", "{threes_worth_1}", "{eight_value}"),
    "{cards_in_all}",
)
OFFERED = (*FIGURES, "{draw:card}", "{packs:pack}", "{to_go_out}")
BRACKETED = re.compile(r"\[[^\[\]]{1,120}\]")


def shown(text: str) -> str:
    return BLANK.sub(_shown, text)


def _shown(blank: re.Match[str]) -> str:
    try:
        name, form = fact_in_words(fact_name(blank[1])), (blank[2] or "").lower()
    except InputError:
        return blank[0]
    if form == "words":
        return f"[{name}, in words]"
    return f"[{name}, as so many {form.replace('_', ' ')}s]" if form else f"[{name}]"


def written(typed: str, lesson: str) -> str:
    """The blanks on offer are known by their names, and so are any in the `lesson`'s text."""
    blanks = (*OFFERED, *(found[0] for found in BLANK.finditer(lesson)))
    known = {shown(blank): blank for blank in blanks}
    return BRACKETED.sub(lambda found: known.get(found[0].lower(), found[0]), typed)


def read_at(text: str, rules: Rules) -> str:
    """Filled in, unless these rules have no such figure."""
    with suppress(InputError):
        return fill_in(text, rules)
    return shown(text)


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {key: each_text(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return [each_text(part, change) for part in value]
    return change(value) if isinstance(value, str) else value

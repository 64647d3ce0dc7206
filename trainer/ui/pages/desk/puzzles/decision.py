"""The parts of the form that only a decision has: the other seats, the plays and the estimate."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from trainer.content.decisions.model import DRAW
from trainer.content.decisions.seats import PARTNER, PREVIOUS
from trainer.content.kinds import DecisionTask
from trainer.content.kinds.decision import rounded
from trainer.engine.rulebook import Rules
from trainer.files.lines import key_of, lookup
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.pages.desk.puzzles.play import PLAY_PARTS
from trainer.ui.table import CardRow, play_groups

_SEATS = {PARTNER: "Partner", PREVIOUS: "The player on your right"}
_FIGURES = ("behind", "error")


def other_seats(draft: Editable, rules: Rules) -> None:
    if rules.seats != 4 and not any(map(draft.manuscript.get, _SEATS)):
        return
    with st.expander("Partner, and the player on your right"):
        for key, name in _SEATS.items():
            fields.line(draft, (key, "cards"), f"{name}: how many cards in hand")
            fields.line(draft, (key, "holds"), f"{name}: known to hold", "Such as: K K")
            if rules.foot_size or draft.manuscript.get(key, "foot"):
                label = f"{name}: cards waiting in the foot"
                fields.line(draft, (key, "foot"), label, "0 once it is picked up")


def play_of_choice(
    draft: Editable, place: int, play: object, write: Callable[[object], None]
) -> None:
    parts = {part: lookup(play, part) if isinstance(play, Mapping) else None for part in PLAY_PARTS}

    def write_part(part: str, typed: str) -> None:
        write({key: value for key, value in (parts | {part: typed.strip()}).items() if value})

    def write_draw(ticked: bool) -> None:
        write(DRAW if ticked else None)

    name, answer = f"choice-{place}-play", f"Answer {place + 1}"
    draws = isinstance(play, str) and key_of(play) == DRAW
    with st.expander(f"The play for {answer.lower()}"):
        st.checkbox(
            f"{answer} draws from the stock", **fields.bound(draft, name, draws, write_draw)
        )
        for part, (label, hint) in () if draws else PLAY_PARTS.items():
            typed = fields.as_words(parts[part])
            box = fields.bound(draft, f"{name}-{part}", typed, partial(write_part, part))
            st.text_input(f"{answer}: {label.lower()}", placeholder=hint, autocomplete="off", **box)


def drop_estimate(draft: Editable) -> None:
    choices = [
        {key: value for key, value in one.items() if key_of(key) not in _FIGURES}
        if isinstance(one, Mapping)
        else one
        for one in fields.as_list(draft.manuscript.get("choices"))
    ]
    draft.edit({("estimate",): None, ("choices",): choices})


def answers_to(task: DecisionTask) -> tuple[str, list[CardRow], list[str]]:
    """A heading, each choice's cards, and whose the answer is."""
    rows = []
    for choice, verdict in zip(task.choices, task.verdicts, strict=True):
        cost = f": about {rounded(choice.behind)} points behind" if task.estimate else ""
        caption = choice.text + (": right" if choice.right else cost)
        rows.append(CardRow(play_groups(verdict.play), caption))
    if task.why_estimate_lapsed():
        return "", rows, []
    if not task.estimate:
        return "", rows, ["The answer here is yours. The engine checks that each play is allowed."]
    kept = "You may change any words. The estimate holds only for these cards and these plays."
    return "The computer’s estimate", rows, [kept]

"""What the engine makes of the puzzle as it stands: warnings, answers, and who is offered it."""

import streamlit as st

from trainer.content.authoring.puzzles.diagnostics import PuzzleAssessment
from trainer.content.kinds import (
    ChoiceTask,
    DecisionTask,
    DiscardTask,
    FindAllTask,
    GoalTask,
    PickTask,
    ScoreTask,
    Task,
)
from trainer.content.kinds.grades import reasons
from trainer.content.kinds.play import GivenPlayTask
from trainer.engine.position import Stage
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.pages.desk.puzzles import decision, layout
from trainer.ui.table import CardGroup, CardRow, play_groups, show_cards
from trainer.ui.widgets import text
from trainer.wording.cards import counted, figure, listed, number, sentence
from trainer.wording.discards import both_percents, what_is_estimated
from trainer.wording.plays import how_many, praise, why_none

_SHOWN = 12
_OFFERED = "editor-offered"
_WORDS = dict.fromkeys(("title", "question", "hint", "explanation", "theme", "level", "credit"))


def remedies(draft: Editable, checked: PuzzleAssessment) -> None:
    if checked.answer_moved and checked.posed:
        answer = checked.posed.home.in_short or None
        st.button("My words fit the new answer", on_click=draft.set, args=(("expect",), answer))
    task = checked.posed and checked.posed.home
    if isinstance(task, DecisionTask) and task.why_estimate_lapsed():
        st.button("Make it my own advice", on_click=decision.drop_estimate, args=(draft,))


def findings(checked: PuzzleAssessment) -> None:
    if checked.posed:
        answers_to(checked.posed.home)


def answers_to(task: Task) -> None:
    heading, rows, lines = _answers(task)
    if heading:
        text.heading(heading, 3)
    if isinstance(task, ScoreTask):
        layout.show_side(task)
    if rows:
        show_cards(rows, small=True)
    if lines:
        text.paragraph("\n\n".join(lines))


def headline(checked: PuzzleAssessment) -> str:
    return _answers(checked.posed.home)[0] if checked.posed else ""


def _answers(task: Task) -> tuple[str, list[CardRow], list[str]]:
    if isinstance(task, FindAllTask):
        if not task.plays:
            return "There is no such play", [], [why_none(task.position)]
        rows = [CardRow(play_groups(one.play)) for one in task.plays]
        count = "One answer" if len(rows) == 1 else f"{how_many(task.listing)} answers"
        return sentence(count), rows, _only_some(task.listing.count, len(rows))
    if isinstance(task, GoalTask) and task.solutions:
        rows = [CardRow(play_groups(verdict.play)) for verdict in task.solutions[:_SHOWN]]
        if task.search.whole_turn:
            return "The goal can be met", rows, ["Any other turn that meets it is right too."]
        if (found := task.search.count) is None:
            return "The goal can be met", rows, ["There are too many ways to count them all."]
        count = f"More than {_SHOWN} plays" if found > _SHOWN else counted(found, "play")
        verb = "meets" if found == 1 else "meet"
        return f"{count.capitalize()} {verb} the goal", rows, _only_some(found, len(rows))
    if isinstance(task, GivenPlayTask):
        verdict, position = task.verdict, task.position
        why = [remark.text for remark in reasons(position, verdict)]
        ruling = "The play is allowed" if verdict.legal else "The play is not allowed"
        return ruling, [CardRow(play_groups(verdict.play))], why or [praise(position, verdict)]
    if isinstance(task, DiscardTask) and task.position.stage is Stage.MELD and task.safest:
        others = sorted((r for r in task.risks if r.legal), key=lambda risk: risk.risk)
        rows = [
            CardRow([CardGroup((risk.card,), both_percents(risk)) for risk in risks], caption)
            for caption, risks in (
                ("Right", task.right),
                ("The others", [risk for risk in others if risk not in task.right]),
            )
            if risks
        ]
        chance = "Each figure is the chance that the next player can then take the pile."
        notes = [f"{chance} {what_is_estimated(others)}".strip()]
        notes += [task.in_words] if task.safe_by_estimate else []
        return sentence(counted(len(task.right), "safest discard")), rows, notes
    if isinstance(task, ScoreTask):
        lines = [remark.text for remark in task.solution().remarks]
        return f"The score is {figure(task.score.total)}", [], lines
    if isinstance(task, PickTask) and task.wanted:
        count = counted(len(task.wanted), "card").capitalize()
        return f"{count} to pick", [CardRow([task.wanted])], []
    if isinstance(task, DecisionTask):
        return decision.answers_to(task)
    if isinstance(task, ChoiceTask):
        return "", [], ["The answer here is yours. The engine checks only the cards."]
    return "", [], []


def _only_some(count: int, shown: int) -> list[str]:
    return [f"These are the first {shown}."] if count > shown else []


def offered(checked: PuzzleAssessment) -> None:
    if not (checked.sound and checked.posed):
        return
    books = checked.books
    # Worked out again only when something other than the words has changed.
    about = (checked.posed.puzzle.model_copy(update=_WORDS), dict(books))
    if st.session_state.get(_OFFERED, (None,))[0] != about:
        st.session_state[_OFFERED] = about, checked.offered
    offers = st.session_state[_OFFERED][1]
    under = [books[book].name for book, yes in offers.items() if yes]
    others = [books[book].name for book, yes in offers.items() if not yes]
    text.heading("Who is offered it", 3)
    players = checked.posed.puzzle.table().players
    table = f", at a table of {number(players)}." if players else "."
    if not others:
        text.paragraph(f"Learners under every rulebook{table}")
        return
    named = f"Learners who play {listed(under, 'or')}{table}"
    text.paragraph(named if under else "Only those who have its link.")
    text.paragraph(
        f"Under {listed(others)}, the answer or a rule that it relies on is different. Its link "
        "works for everyone, and says whose rules it uses.",
        small=True,
    )

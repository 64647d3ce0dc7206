"""The editor of puzzles."""

from collections.abc import Iterable

import streamlit as st

from trainer.content.authoring.manuscript import KeyPath, Manuscript
from trainer.content.authoring.puzzles.diagnostics import PuzzleAssessment, assess_puzzle, kind_of
from trainer.engine.rulebook import Rules
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.editor.base import Editor
from trainer.ui.pages.desk.editor.share import offer_link
from trainer.ui.pages.desk.puzzles import answers, labels, layout, new_puzzle
from trainer.ui.pages.desk.puzzles.draft import PuzzleDraft
from trainer.ui.pages.desk.puzzles.form import form
from trainer.ui.pages.desk.puzzles.preview import preview
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, share_link, text


class PuzzleEditor(Editor[PuzzleDraft, PuzzleAssessment]):
    draft_type = PuzzleDraft
    broken_status = "Hidden from learners until it is put right"

    ways_to_start = staticmethod(new_puzzle.ways_to_start)
    start = staticmethod(new_puzzle.start)
    form = staticmethod(form)
    findings = staticmethod(answers.findings)
    headline = staticmethod(answers.headline)
    preview = staticmethod(preview)
    by_changing = staticmethod(impact.by_changing_puzzle)
    by_hiding = staticmethod(impact.by_hiding_puzzle)

    def check(self, manuscript: Manuscript) -> PuzzleAssessment:
        return assess_puzzle(manuscript, settings.rulebooks())

    def rules(self, checked: PuzzleAssessment) -> Rules | None:
        return checked.posed.home.rules if checked.posed else None

    def show_version(self, checked: PuzzleAssessment) -> bool:
        if not checked.posed:
            return False
        task, puzzle = checked.posed.home, checked.posed.puzzle
        text.heading(checked.title, 3)
        text.paragraph(task.question)
        layout.show_given(task)
        answers.answers_to(task)
        said = [*(choice.text for choice in puzzle.choices), *puzzle.hint, puzzle.explanation]
        text.bullets(filter(None, said))
        return True

    def describe(self, checked: PuzzleAssessment) -> list[str]:
        kind = kind_of(checked.manuscript)
        return [labels.KINDS[kind][0]] if kind else []

    def parts(self, manuscript: Manuscript, paths: Iterable[KeyPath]) -> str:
        return labels.parts(paths)

    def send(self, draft: PuzzleDraft, checked: PuzzleAssessment) -> None:
        address = share_link.address_of("puzzles", id=draft.id)
        offer_link(draft, f"Anyone with this link can solve “{checked.title}”.", address)
        with st.container(horizontal=True, vertical_alignment="center"):
            links.link("desk", "Set it as homework", show="classes", add=f"puzzle:{draft.id}")
            links.link("puzzles", "Open it as a learner", id=draft.id)
            links.link("projector", "Show it on the projector", id=draft.id)

"""The way from a puzzle's own page into the editor, which only an organiser is shown."""

from contextlib import suppress

from trainer.store import RefusedError, StoreError, club
from trainer.store.club import DocumentKind
from trainer.ui.pages.desk.access import current_pass
from trainer.ui.visitor import learner
from trainer.ui.widgets import links


def link_to_editor(puzzle_id: str) -> None:
    with suppress(StoreError, RefusedError):
        if key := current_pass():
            entry = club.entry(learner.store(), key, DocumentKind.PUZZLE, puzzle_id)
            if entry and not entry.deleted:
                links.link("desk", "Edit this puzzle", show="puzzles", edit=puzzle_id)
            else:
                links.link("desk", "Edit a copy", **{"show": "puzzles", "from": puzzle_id})

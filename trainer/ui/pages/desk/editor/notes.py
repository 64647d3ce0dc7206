"""What a check has to say: as notices, and in a line for the bar."""

from collections.abc import Sequence

from trainer.content.authoring.assessment import Assessment, Note, NoteKind
from trainer.ui.widgets import text

_NOTICES: dict[NoteKind, tuple[text.NoticeKind, str]] = {
    NoteKind.FAULT: ("problem", "To put right"),
    NoteKind.TO_DO: ("note", "Still to do"),
    NoteKind.CAUTION: ("warning", "Worth a look"),
}


def show_notes(notes: Sequence[Note]) -> None:
    for kind, (notice, title) in _NOTICES.items():
        if said := [note.message for note in notes if note.kind is kind]:
            text.notice("\n\n".join(said), notice, title=title)


def first_obstacle(checked: Assessment) -> str:
    """The first thing that stops it being published."""
    return next(note.message for note in checked.notes if note.kind is not NoteKind.CAUTION)


def in_short(checked: Assessment, headline: str) -> str:
    if any(note.kind is NoteKind.FAULT for note in checked.notes):
        return "✕ Something to put right"
    if not checked.sound:
        return first_obstacle(checked)
    sign = "! Worth a look" if checked.notes else "✓ Checked"
    return f"{sign} · {headline}" if headline else sign

"""What a check has to say: as notices, and in a line for the bar."""

from collections.abc import Sequence

from trainer.content.authoring.assessment import Assessment, Note, Severity
from trainer.ui.widgets import text

_NOTICES: dict[Severity, tuple[text.NoticeKind, str]] = {
    Severity.FAULT: ("problem", "To put right"),
    Severity.TO_DO: ("note", "Still to do"),
    Severity.CAUTION: ("warning", "Worth a look"),
}


def show_notes(notes: Sequence[Note]) -> None:
    for severity, (kind, title) in _NOTICES.items():
        if said := [note.message for note in notes if note.severity is severity]:
            text.notice("\n\n".join(said), kind, title=title)


def first_obstacle(checked: Assessment) -> str:
    """The first thing that stops it being published."""
    return next(note.message for note in checked.notes if note.severity is not Severity.CAUTION)


def in_short(checked: Assessment, headline: str) -> str:
    if any(note.severity is Severity.FAULT for note in checked.notes):
        return "✕ Something to put right"
    if not checked.sound:
        return first_obstacle(checked)
    sign = "! Worth a look" if checked.notes else "✓ Checked"
    return f"{sign} · {headline}" if headline else sign

"""What a check has to say: as notices, and in a line for the bar."""

from collections.abc import Sequence

from trainer.content.authoring.assessment import Assessment, Note, Weight
from trainer.ui.widgets import text

_NOTICES: dict[Weight, tuple[text.NoticeKind, str]] = {
    Weight.FAULT: ("problem", "To put right"),
    Weight.TO_DO: ("note", "Still to do"),
    Weight.CAUTION: ("warning", "Worth a look"),
}


def show_notes(notes: Sequence[Note]) -> None:
    for weight, (kind, title) in _NOTICES.items():
        if said := [note.message for note in notes if note.weight is weight]:
            text.notice("\n\n".join(said), kind, title=title)


def first_obstacle(checked: Assessment) -> str:
    """The first thing that stops it being published."""
    return next(note.message for note in checked.notes if note.weight is not Weight.CAUTION)


def in_short(checked: Assessment, headline: str) -> str:
    if any(note.weight is Weight.FAULT for note in checked.notes):
        return "✕ Something to put right"
    if not checked.sound:
        return first_obstacle(checked)
    sign = "! Worth a look" if checked.notes else "✓ Checked"
    return f"{sign} · {headline}" if headline else sign

"""The way from a learner's page into the editor, which only an organiser is shown."""

from contextlib import suppress

from trainer.formats.documents import DocumentKind
from trainer.store import RefusedError, StoreError, club
from trainer.ui.pages.desk.access import current_pass
from trainer.ui.visitor import learner
from trainer.ui.visitor.organiser import has_signed_in
from trainer.ui.widgets import links


def link_to_editor(kind: DocumentKind, id: str) -> None:
    with suppress(StoreError, RefusedError):
        if has_signed_in() and (key := current_pass()):
            entry = club.entry(learner.store(), key, kind, id)
            if entry and not entry.deleted:
                links.link("desk", f"Edit this {kind}", show=f"{kind}s", edit=id)
            else:
                links.link("desk", "Edit a copy", **{"show": f"{kind}s", "from": id})

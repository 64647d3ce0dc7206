"""Earlier versions, to look at and to bring back."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice

import streamlit as st

from trainer.content.authoring.manuscript import KeyPath, Manuscript
from trainer.store import club
from trainer.store.club import Version
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.draft import DocumentDraft, EditorTab
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.visitor.clock import date_and_time
from trainer.ui.widgets import text

_PAGE = 15
# Each tap on a card is saved. Taps this close together are listed as one change.
_ONE_CHANGE = timedelta(minutes=2)
_TAPPED = {"position", "side", "cards", "answer", "show"}


def versions(editor: AnyEditor, draft: DocumentDraft) -> None:
    history = club.history(draft.store, draft.key, draft.kind, draft.id)
    if len(history) < 2:
        text.paragraph("There is no earlier version yet. Each change that you make is kept here.")
        return
    text.paragraph("Bringing a version back loses nothing: the present one is kept here too.")
    every = st.checkbox("List every tap on a card")
    published = draft.saved.published if draft.saved and draft.published else None
    most = st.session_state.setdefault("editor-versions-shown", _PAGE)
    listed = list(islice(_changes(editor, history, published, every=every), most + 1))
    for version, change in listed[:most]:
        marks = ["as it is now"] * (version is history[0])
        marks += ["learners see this one"] * (version.version == published)
        label = f"{date_and_time(version.saved_at)}: {change}" + "".join(f" · {m}" for m in marks)
        key = f"editor-version-{draft.id}-{version.version}"
        with st.expander(text.label(label), key=key, on_change="rerun") as panel:
            if panel.open:
                _version(editor, draft, version, latest=version is history[0])
    if len(listed) > most:
        more = {"editor-versions-shown": most + 2 * _PAGE}
        st.button("Show older versions", on_click=st.session_state.update, args=(more,))


def _changes(
    editor: AnyEditor, history: Sequence[Version], published: int | None, *, every: bool
) -> Iterator[tuple[Version, str]]:
    """Each version worth listing, with what was changed to make it."""
    after: tuple[Version, list[KeyPath]] | None = None
    now = editor.draft_type.read(history[0].text)
    for version, earlier in zip(history, [*history[1:], None], strict=True):
        before = editor.draft_type.read(earlier.text) if earlier else now
        paths = before.differences(now)
        tapped = bool(paths) and all(not _TAPPED.isdisjoint(path) for path in paths)
        again = after and after[1] == paths and after[0].saved_at - version.saved_at < _ONE_CHANGE
        if every or not (tapped and again) or version.version == published:
            change = f"changed {editor.parts(now, paths or [()])}"
            yield version, change if earlier else "the first version"
        after, now = (version, paths), before


def _version(editor: AnyEditor, draft: DocumentDraft, version: Version, *, latest: bool) -> None:
    manuscript = draft.read(version.text)
    if not latest:
        key = f"editor-restore-{version.version}"
        st.button("Bring this version back", key=key, on_click=_restore, args=(draft, manuscript))
    shown = editor.show_version(editor.check(manuscript))
    if not shown or st.checkbox("Show it as text", key=f"editor-as-{version.version}"):
        copy_box(version.text, key=f"editor-copy-{version.version}", what="the text")


def _restore(draft: DocumentDraft, manuscript: Manuscript) -> None:
    draft.restore(manuscript)
    seen = "It is the one that learners see." if draft.up_to_date else "It is the draft now."
    draft.notice = f"That version is back. {seen}"
    draft.show(EditorTab.WRITE)

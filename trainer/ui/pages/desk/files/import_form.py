"""An import: choose files, see what they would change, and only then change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from uuid import uuid4

import streamlit as st

from trainer import paths
from trainer.catalogue.imports import carry_out, holdings
from trainer.content.authoring.import_plan import Arrival, Fate, Holdings, plan_import
from trainer.files import limits
from trainer.files.archives import File
from trainer.files.problems import InputError
from trainer.store.club import ConflictError
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.files.export_form import count_by_kind
from trainer.ui.runtime.widget_state import empty_uploader, uploader_key
from trainer.ui.visitor import learner
from trainer.ui.widgets import text

_UPLOADER, _SHOWN, _DONE = "import", "import-shown", "import-done"
_HEADINGS = {
    Fate.REFUSE: "Refused",
    Fate.REPLACE: "Will be replaced",
    Fate.ADD: "Will be added",
    Fate.SAME: "Here already",
}
_AT_FIRST = 10
_MOVED = (
    "Something at the desk has changed since that list was made, so nothing was imported. "
    "Please look at the list again."
)


@dataclass(frozen=True)
class _Shown:
    uploads: list[str]
    holdings: Holdings
    plan: list[Arrival]
    # The key of its Import button, so that a second tap can't accept a list that nobody has seen.
    button: str


def show(key: DeskPass) -> None:
    text.heading("Import", 2)
    text.paragraph(
        "Bring in puzzles, lessons or house rules, as files or in a zip. "
        "You will see what would change before anything does."
    )
    uploads = st.file_uploader(
        "Files to import",
        accept_multiple_files=True,
        key=uploader_key(_UPLOADER),
        max_upload_size=limits.FILE_BYTES // 10**6,
    )
    if not uploads:
        st.session_state.pop(_SHOWN, None)
        if done := st.session_state.pop(_DONE, ""):
            text.notice(done, "good", title="Imported")
        return

    before: _Shown | None = st.session_state.get(_SHOWN)
    ids = [one.file_id for one in uploads]
    held = holdings(learner.store(), key, paths.data_folder())
    shown = before
    if shown is None or (shown.uploads, shown.holdings) != (ids, held):
        try:
            plan = _plan([File(one.name, one.getvalue()) for one in uploads], held)
        except InputError as error:
            text.notice(str(error), "problem", title="Nothing was imported")
            return
        button = before.button if before and before.plan == plan else f"import-{uuid4().hex}"
        shown = st.session_state[_SHOWN] = _Shown(ids, held, plan, button)

    if before and st.session_state.get(before.button):
        if before.button == shown.button:
            _carry_out(key, shown.plan)
        text.notice(_MOVED, "warning")
    _show_plan(shown.plan, shown.button)


def _plan(files: list[File], held: Holdings) -> list[Arrival]:
    bar = st.progress(0, "Checking each one…")
    reached = 0

    def progress(share: float) -> None:
        nonlocal reached
        if int(share * 50) > reached:
            reached = int(share * 50)
            bar.progress(share, "Checking each one…")

    try:
        return plan_import(files, held, progress)
    finally:
        bar.empty()


def _carry_out(key: DeskPass, plan: list[Arrival]) -> None:
    """Comes back only if somebody else saved first."""
    try:
        carry_out(learner.store(), key, plan)
    except ConflictError:
        return
    lines = [
        f"{verb} {count_by_kind(these)}."
        for fate, verb in ((Fate.ADD, "Added"), (Fate.REPLACE, "Replaced"))
        if (these := [arrival.piece for arrival in plan if arrival.fate is fate])
    ]
    if refused := [str(arrival.problems[0]) for arrival in plan if arrival.problems]:
        lines += [f"Left out: {problem}" for problem in refused[:_AT_FIRST]]
        lines += [f"And {len(refused) - _AT_FIRST} more."] * (len(refused) > _AT_FIRST)
    empty_uploader(_UPLOADER)
    st.session_state[_DONE] = "\n\n".join(lines)
    st.rerun()


def _show_plan(plan: list[Arrival], button: str) -> None:
    for fate, heading in _HEADINGS.items():
        these = sorted((a for a in plan if a.fate is fate), key=lambda arrival: not arrival.notes)
        if not these:
            continue
        with st.container(key=f"import-{fate.name.lower()}"):
            text.heading(f"{heading}: {len(these):,}", 3)
            _list(these[:_AT_FIRST])
            if these[_AT_FIRST:]:
                with st.expander(f"And {len(these) - _AT_FIRST:,} more"):
                    _list(these[_AT_FIRST:])
    changes = [arrival for arrival in plan if arrival.changes]
    if not changes:
        text.notice("There is nothing here to import.")
    else:
        lines = ["Nothing has changed yet."]
        if not all(arrival.piece.draft for arrival in changes):
            lines.append("Once you import them, learners can see all that are not drafts.")
        if any(arrival.fate is Fate.REPLACE for arrival in changes):
            lines.append("Whatever is replaced is kept as an earlier version.")
        text.notice(" ".join(lines))
    with st.container(horizontal=True):
        if changes:
            pieces = (arrival.piece for arrival in changes)
            st.button(f"Import {count_by_kind(pieces)}", key=button, type="primary")
        st.button("Cancel", key="import-cancel", on_click=empty_uploader, args=(_UPLOADER,))


def _list(arrivals: Sequence[Arrival]) -> None:
    st.html(f'<ul class="tx-text">{"".join(map(_item, arrivals))}</ul>')


def _item(arrival: Arrival) -> str:
    piece = arrival.piece
    if arrival.problems:
        name, about = arrival.document.file, ""
        lines = [f"{f'Line {p.line}: ' if p.line else ''}{p.message}" for p in arrival.problems]
    else:
        name, about = arrival.title, f" ({'draft ' * piece.draft}{piece.kind}, {piece.id})"
        lines = list(arrival.notes)
    more = "".join(f"<br>{escape(line)}" for line in lines)
    return f"<li><b>{escape(name)}</b>{escape(about)}{more}</li>"

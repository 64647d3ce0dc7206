"""A restore: choose a backup, see what it would replace, and only then replace it.

An undo is the same, from the copy that the last restore kept.
"""

from dataclasses import dataclass
from uuid import uuid4

import streamlit as st

from trainer.store import RefusedError
from trainer.store.backups import backup_file, desk_backups
from trainer.store.backups.desk_backups import BackupStatus, RestoredMeanwhileError, RestorePlan
from trainer.store.organiser import DeskPass, SignedOutError
from trainer.ui.pages.desk.backups.plan import show_plan
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.runtime.widget_state import is_untapped
from trainer.ui.visitor import learner
from trainer.ui.visitor.clock import date_and_time
from trainer.ui.widgets import text
from trainer.ui.widgets.panels import panel

_CHOSEN, _DONE, _NO = "restore-chosen", "restore-done", "restore-no"


@dataclass
class _Chosen:
    content: bytes
    plan: RestorePlan
    # The undo copy that it is, if any.
    undoing: str
    # The key of its button, so that a late second tap can't accept a plan that nobody has seen.
    button: str
    shown: bool = False


def is_deciding(status: BackupStatus) -> bool:
    """Leaving the page says no, and so does a restore from another window."""
    chosen: _Chosen | None = st.session_state.get(_CHOSEN)
    if chosen is None:
        return False
    left = chosen.shown and not is_untapped(_NO)
    if not left and chosen.plan.based_on == status.latest_restore:
        return True
    del st.session_state[_CHOSEN]
    if not left:
        text.notice(str(RestoredMeanwhileError()), "warning")
    return False


def offer_upload(key: DeskPass) -> None:
    text.heading("Restore a backup", 2)
    text.paragraph("You will see what it holds before anything changes, and you can undo it.")
    upload = st.file_uploader("A backup to restore", max_upload_size=backup_file.LARGEST)
    if upload:
        _choose(key, upload.getvalue())


def offer_undo(key: DeskPass, status: BackupStatus) -> None:
    if done := st.session_state.pop(_DONE, ""):
        text.notice(done, "good")
    if not status.undo_copies:
        return
    with panel("undo"):
        text.heading("Undo a restore", 2)
        text.paragraph(f"What a restore replaces is kept for {desk_backups.UNDO_LASTS.days} days.")
        for place, copy in enumerate(status.undo_copies):
            which = "an earlier" if place else "the last"
            if st.button(
                f"Undo {which} restore, of {date_and_time(copy.at)}", key=f"undo-{copy.id}"
            ):
                _choose(key, desk_backups.undo_copy(learner.store(), key, copy.id), copy.id)


def _choose(key: DeskPass, content: bytes, undoing: str = "") -> None:
    try:
        with st.spinner("Looking inside…"):
            plan = desk_backups.plan(learner.store(), key, content)
    except SignedOutError:
        raise
    except RefusedError as error:
        text.notice(str(error), "problem", title="Nothing has changed.")
        return
    st.session_state[_CHOSEN] = _Chosen(content, plan, undoing, f"restore-{uuid4().hex}")
    st.rerun()


def decide(key: DeskPass) -> None:
    chosen: _Chosen = st.session_state[_CHOSEN]
    with panel("restore-plan"):
        show_plan(chosen.plan, undoing=bool(chosen.undoing))
        # A large club takes some seconds, in which there must be nothing to tap again.
        agreed = bool(st.session_state.get(chosen.button))
        yes = "Yes, undo it" if chosen.undoing else "Yes, restore it"
        with st.container(horizontal=True):
            st.button("No, leave it as it is", key=_NO, type="primary", disabled=agreed)
            st.button(yes, key=chosen.button, disabled=agreed)
        chosen.shown = True
        if agreed:
            with st.spinner("Putting everything back. Please keep this page open…"):
                _restore(key, chosen)
    start_at_top(chosen.button)


def _restore(key: DeskPass, chosen: _Chosen) -> None:
    desk_backups.restore(learner.store(), key, chosen.content, chosen.plan.based_on, chosen.undoing)
    # The session may hold drafts and results that are no longer in the database.
    learner.forget_last_learner()
    done = "That restore is undone." if chosen.undoing else "The backup is restored."
    st.session_state[_DONE] = done
    st.rerun()

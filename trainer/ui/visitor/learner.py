"""Who is at this browser, and their record. A store that fails stops nobody from learning."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import streamlit as st

from trainer.paths import database_place
from trainer.progress.log.sittings import without_repeats
from trainer.store import Store, StoreError, for_a_learner, learners
from trainer.store.learners import Learner, attempts
from trainer.store.learners.attempts import Attempt
from trainer.store.learners.backlog import Author, Backlog
from trainer.ui.runtime.cookies import clear_session, recall, remember
from trainer.ui.visitor.read_cache import forget_all_but, read_once
from trainer.ui.widgets import text

_TOLD = "learner:told"
_FOLLOWED = "learner:followed"

_store_at = cache(Store)
_backlog_of = cache(Backlog)


def store() -> Store:
    """Shared by every visitor. Using it may raise `StoreError`: see `despite_store_errors`."""
    return _store_at(database_place())


@contextmanager
def despite_store_errors() -> Iterator[None]:
    """If the store fails, leaves the block and says so, once, without moving the page."""
    try:
        yield
    except StoreError as error:
        _tell(error)


def _tell(error: StoreError, comfort: str = "") -> None:
    if st.session_state.get(_TOLD) != error.trouble:
        st.session_state[_TOLD] = error.trouble
        message = "You can carry on, but your progress isn’t being saved just now."
        st.toast(text.label(f"{message} {for_a_learner(error)} {comfort}"), duration="infinite")


def browser_token() -> str:
    token = recall("browser")
    if not learners.is_token(token):
        token = learners.new_token()
    # Written again at each visit, so that it doesn't expire.
    remember("browser", token)
    return token


def current_learner() -> Learner | None:
    """None until they have tried something, and while the store is failing."""
    with despite_store_errors():
        return _at_this_browser()
    return None


def current_learner_id() -> str:
    """Empty if there is no `current_learner`."""
    learner = current_learner()
    return learner.id if learner else ""


def _at_this_browser() -> Learner | None:
    return read_once(learners.at_browser, store(), browser_token())


def ensure_learner() -> Learner:
    """The current learner, or a new one with no name. Raises `StoreError`."""
    return _at_this_browser() or learners.find_or_start(
        store(), browser_token(), recall("rulebook"), _players()
    )


def _players() -> int | None:
    return next((n for n in range(10) if str(n) == recall("players")), None)


def record(attempt: Attempt) -> None:
    """If the store fails, the learner is told, and it is saved as soon as it can be."""
    # An answer that can never be saved must fail here, not hold up all that come after it.
    json.dumps(dict(attempt.answer))
    author = Author(browser_token(), current_learner_id(), recall("rulebook"), _players())
    forget_all_but(learners.at_browser)
    try:
        _backlog_of(store()).add(author, attempt)
    except StoreError as error:
        _tell(error, "Your answers will be saved as soon as they can be.")
        return
    if st.session_state.pop(_TOLD, None):
        st.toast("Your progress is being saved again.", duration="long")


def my_attempts() -> list[Attempt]:
    """The tries that count towards their progress, oldest first."""
    return list(without_repeats(my_log()))


def my_log(item: str | None = None) -> list[Attempt]:
    """All that was logged, or all at one item, with whatever is still waiting to be saved."""
    return list(read_once(_log, store(), browser_token(), item))


def _log(kept_in: Store, token: str, item: str | None) -> list[Attempt]:
    learner_id = current_learner_id()
    # Read first, so that one which is saved meanwhile is not missed.
    waiting = _backlog_of(kept_in).waiting(token, learner_id)
    saved: list[Attempt] = []
    if learner_id:
        with despite_store_errors():
            saved = attempts.of_learner(kept_in, learner_id, item)
    have = {attempt.id for attempt in saved} if waiting else ()
    return saved + [one for one in waiting if one.id not in have and item in (None, one.item)]


def has_recorded(attempt_id: str) -> bool:
    learner_id = current_learner_id()
    unsaved = _backlog_of(store()).waiting(browser_token(), learner_id)
    waiting = any(attempt.id == attempt_id for attempt in unsaved)
    if learner_id and not waiting:
        with despite_store_errors():
            return attempts.has(store(), learner_id, attempt_id)
    return waiting


def follow_rules() -> None:
    """Once a visit, takes up the rules that the learner last chose on any device."""
    if st.session_state.get(_FOLLOWED):
        return
    st.session_state[_FOLLOWED] = True
    # A browser that is given its token only now has no learner to look up.
    returning = recall("browser") == browser_token()
    if returning and (learner := current_learner()) and learner.rulebook:
        remember("rulebook", learner.rulebook)
        remember("players", str(learner.players or ""))


def switch_to(learner: Learner | None) -> None:
    """Another who is known to this browser, or with None a new one. Raises `StoreError`."""
    learners.switch(store(), browser_token(), learner.id if learner else None)
    forget_last_learner()


def forget_last_learner() -> None:
    """For a change of learner: drops all that the pages remember of the last one."""
    clear_session()

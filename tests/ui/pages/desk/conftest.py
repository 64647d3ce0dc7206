"""`desk` is an empty club, with its store, a pass, and `open` for a tab of its organiser's."""

from types import SimpleNamespace

import pytest

from tests.support.tab import Tab
from trainer.paths import DATA_VARIABLE
from trainer.store import learners, organiser
from trainer.ui.visitor import learner


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    monkeypatch.setenv(organiser.KEY_VARIABLE, "a key for tests")
    monkeypatch.setattr(organiser, "_slow_hash", lambda key, salt: "hash")
    store = learner.store()
    organiser.set_up(store)
    key = organiser.sign_in(store, "a key for tests")
    yield SimpleNamespace(
        store=store,
        key=key,
        both=(store, key),
        open=lambda query: Tab(f"desk?{query}", {"desk": key.token}),
    )
    store.close()


@pytest.fixture
def ann(desk):
    """A learner, with `open` for a tab of hers."""
    token = learners.new_token()
    made = learners.find_or_start(desk.store, token)
    learners.rename(desk.store, made.id, "Ann")
    return SimpleNamespace(
        id=made.id,
        stored=lambda: learners.at_browser(desk.store, token),
        open=lambda link, **cookies: Tab(link, {"browser": token, **cookies}),
    )

"""`club` is a copy of the latest release's, and `visit` opens a page of it as its organiser."""

import pytest

from tests.fixtures.clubs import RELEASES, copy_of
from tests.support.tab import Tab
from trainer.paths import DATA_VARIABLE, DATABASE_FILE, DATABASE_VARIABLE
from trainer.store import Store, organiser
from trainer.ui.visitor import learner


@pytest.fixture
def release():
    return RELEASES[-1]


@pytest.fixture
def club(release, tmp_path, monkeypatch):
    club = copy_of(release, tmp_path / "Zoë’s club")
    for name in (DATABASE_VARIABLE, organiser.KEY_VARIABLE):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(DATA_VARIABLE, str(club.data))
    club.file = club.data / DATABASE_FILE
    club.store = Store(club.file, patience=0.01)
    monkeypatch.setattr(learner, "_store_at", lambda _: club.store)
    yield club
    club.store.close()


@pytest.fixture
def cookies(club):
    key = organiser.sign_in(club.store, club.key)
    return {"browser": club.browser, "desk": key.token, "coach": "No"}


@pytest.fixture
def visit(cookies):
    return lambda link: Tab(link, cookies)

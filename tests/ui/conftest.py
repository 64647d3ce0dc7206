"""`visit` opens a new tab of one learner's browser, whose cookie is `token`."""

import pytest

from tests.support.tab import Tab
from trainer.paths import DATA_VARIABLE
from trainer.store import learners
from trainer.ui.visitor import learner


@pytest.fixture(scope="module")
def club_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(DATA_VARIABLE, str(folder))
        yield folder
        learner.store().close()


@pytest.fixture
def token():
    return learners.new_token()


@pytest.fixture
def visit(token):
    return lambda link, **cookies: Tab(link, {"browser": token, **cookies})

"""`visit` opens a new tab of one learner's browser, whose cookie is `token`."""

import pytest

from tests.support.tab import Tab
from trainer.store import learners


@pytest.fixture
def token():
    return learners.new_token()


@pytest.fixture
def visit(token):
    return lambda link, **cookies: Tab(link, {"browser": token, **cookies})

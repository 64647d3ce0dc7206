import pytest

from trainer.paths import DATA_VARIABLE
from trainer.store.database import URL_VARIABLE
from trainer.store.organiser import KEY_VARIABLE


@pytest.fixture(scope="session", autouse=True)
def away_from_real_data(tmp_path_factory):
    """No test may open a developer's own database, or depend on what is in it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(DATA_VARIABLE, str(tmp_path_factory.mktemp("no-club")))
        for name in (URL_VARIABLE, KEY_VARIABLE):
            patch.delenv(name, raising=False)
        yield

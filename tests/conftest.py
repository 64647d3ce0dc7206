import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.internal.conjecture import engine, providers

from tests.support.examples import TIMES
from trainer.paths import DATA_VARIABLE, DATABASE_VARIABLE
from trainer.store.organiser import KEY_VARIABLE

BROWSER_TESTS = Path(__file__).parent / "browser"
# A database server, or the whole app, whose background work would slow the tests after it too.
SLOW_FIXTURES = {"postgres", "desk", "visit"}

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100 * TIMES,
    # These two would make a result depend on the machine's speed, and a failure slow to report.
    suppress_health_check=[HealthCheck.too_slow],
    phases=set(Phase) - {Phase.explain},
)
settings.load_profile("seeded")

# Hypothesis has no setting for these two. tests/test_strategies.py fails if either stops working.
# It mixes in the literals of whichever of our modules are loaded, so a test would get other
# examples alone than in the whole run.
providers._get_local_constants = providers.Constants
# It follows each example with about five near copies, which leaves one position in four new.
engine.ConjectureRunner.generate_mutations_from = lambda *_: None


def pytest_configure(config):
    folder = TemporaryDirectory(prefix="hypothesis")
    config.add_cleanup(folder.cleanup)
    set_hypothesis_home_dir(folder.name)
    # The engine's caches fill the heap, and sweeping it took a quarter of the quick run.
    gc.set_threshold(100_000)
    config.add_cleanup(gc.freeze)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker(pytest.mark.browser)
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        names = [value for value in parameters if isinstance(value, str)]
        if "postgresql" in names or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def away_from_real_data(tmp_path_factory):
    """No test may open a developer's own database, or depend on what is in it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(DATA_VARIABLE, str(tmp_path_factory.mktemp("no-club")))
        for name in (DATABASE_VARIABLE, KEY_VARIABLE):
            patch.delenv(name, raising=False)
        yield

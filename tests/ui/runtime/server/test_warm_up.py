import subprocess
import sys

import pytest

from trainer.paths import APP

CHECK = """
import gc, sys, threading
from trainer.ui.runtime.server.warm_up import warm_up

switch, threshold = sys.getswitchinterval(), gc.get_threshold()
warm_up()
assert sys.getswitchinterval() < switch and gc.get_threshold() > threshold
assert "trainer.ui.pages.home" in sys.modules
for thread in threading.enumerate():
    if "_read_the_catalogue" in thread.name:
        thread.join()
assert gc.get_freeze_count()
"""


@pytest.mark.slow
def test_the_first_visitor_finds_the_pages_imported_and_the_catalogue_frozen():
    done = subprocess.run(
        [sys.executable, "-c", CHECK], cwd=APP.parent, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr

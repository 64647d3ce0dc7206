"""How many examples a property tries. CANASTA_FUZZ=20 makes that twenty times as many."""

import os

from hypothesis import settings

TIMES = int(os.environ.get("CANASTA_FUZZ", "1"))


def examples(count):
    """In place of `@settings(max_examples=count)`, which CANASTA_FUZZ would not reach."""
    return settings(max_examples=count * TIMES)

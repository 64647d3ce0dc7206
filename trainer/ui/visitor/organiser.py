"""Whether to show this visitor the way to the desk. The desk itself always checks their pass."""

from trainer.ui.runtime.cookies import recall

PASS_COOKIE = "desk"


def has_signed_in() -> bool:
    return bool(recall(PASS_COOKIE))

"""Words typed at the desk and not yet sent outlive a restart, and are asked about at a reload."""

from trainer.ui.runtime.components import run_script


def guard_unsent_words() -> None:
    run_script("unsent")

"""The button that gives a backup."""

from datetime import UTC, datetime

import streamlit as st

from trainer import paths
from trainer.catalogue.live import club_folders
from trainer.files.folders import stamps
from trainer.store.backups import backup_file, desk_backups
from trainer.store.organiser import DeskPass
from trainer.ui.runtime.downloads import download_button
from trainer.ui.visitor import learner
from trainer.ui.visitor.clock import by_the_browser
from trainer.ui.widgets import text


def backup_button(key: DeskPass) -> bool:
    """Whether one has just been made."""
    # Not .gz, which Safari on a Mac would unpack.
    name = f"backup-{by_the_browser(datetime.now(UTC)):%Y-%m-%d}.canasta"
    made = b""

    def make() -> bytes:
        nonlocal made
        with st.spinner("Making the backup…"):
            made = desk_backups.download(learner.store(), key)
        return made

    download_button("Download a backup", make, name, "application/octet-stream", primary=True)
    if made:
        text.notice(
            f"Look for {name} among your downloads. Keep a copy somewhere else too, "
            "such as on a memory stick.",
            "good",
        )
    if made and stamps(club_folders(paths.data_folder()).values()):
        text.notice(
            "It lacks the puzzles, lessons or house rules that were put in by whoever set up the "
            "app. To keep those, export them under Files."
        )
    if backup_file.is_too_large(made):
        text.notice(
            f"It is over {backup_file.LARGEST} MB, which is too large to restore here. "
            "The manual shows another way, under “Backup and restore”.",
            "warning",
        )
    return bool(made)

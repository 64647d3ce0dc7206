"""Whether pupils can reach the app, whether its data will last, and when it was backed up."""

from datetime import UTC, datetime
from pathlib import Path

import streamlit as st

from trainer.store.backups import desk_backups
from trainer.store.organiser import DeskPass
from trainer.ui import host
from trainer.ui.pages.desk.backups.download import backup_button
from trainer.ui.pages.desk.check_up import findings
from trainer.ui.pages.desk.check_up.findings import Finding
from trainer.ui.pages.desk.data_loss import warn_of_loss
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.visitor import learner
from trainer.ui.widgets import share_link, text
from trainer.ui.widgets.panels import panel


def section(key: DeskPass) -> None:
    with panel("check-reach"):
        text.heading("Can pupils open it?", 2)
        _reachable()
    with panel("check-lasting"):
        text.heading("Will your work and theirs last?", 2)
        _lasts()
    with panel("check-backup"):
        text.heading("When was the last backup?", 2)
        _backed_up(key)


def _say(finding: Finding) -> None:
    text.notice(finding.words, finding.kind, title=finding.verdict)


def _reachable() -> None:
    address = share_link.public_address()
    listening = st.get_option("server.address")
    _say(findings.reachable(address, listens_to_the_room=listening in ("0.0.0.0", "::")))
    if not share_link.is_loopback(address):
        with st.expander("Its address, and a code to scan"):
            copy_box(address, key="check-up-address", what="the address")
            share_link.show_qr_code(address)


def _lasts() -> None:
    if host.why_data_may_be_lost():
        warn_of_loss()
    else:
        in_a_file = isinstance(learner.store().place, Path)
        _say(findings.lasts(in_a_file=in_a_file, hosted=host.is_hosted()))


def _backed_up(key: DeskPass) -> None:
    # Filled in last, so that it counts a backup which has just been made.
    above = st.container()
    backup_button(key)
    status = desk_backups.status(learner.store(), key)
    with above:
        _say(findings.backed_up(status, datetime.now(UTC)))

"""The check-up's three answers. Each is worked out here: the app asks no other computer."""

import ipaddress
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from trainer.store.backups.desk_backups import BackupStatus
from trainer.ui.visitor.clock import date_and_time
from trainer.ui.widgets.share_link import is_loopback
from trainer.ui.widgets.text import NoticeKind
from trainer.wording.cards import counted

BACK_UP_EVERY = timedelta(days=7)
# Endings of names that only a home's or a hall's own network knows.
_LOCAL_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")
_PUT_IT_ON_THE_WEB = (
    "To reach pupils at home, put Canasta Trainer on the web. It is free, and the manual shows "
    "how, under “Running it for a club”. A backup takes everything there with you."
)


@dataclass(frozen=True, slots=True)
class Finding:
    kind: NoticeKind
    verdict: str
    # Why, and what to do about it.
    words: str


def _is_on_local_network(address: str) -> bool:
    host = (urlsplit(address).hostname or "").rstrip(".")
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_NAMES)


def reachable(address: str, *, listens_to_the_room: bool) -> Finding:
    """`address` is the one in the links that the desk gives out."""
    if is_loopback(address) and listens_to_the_room:
        return Finding(
            "warning",
            "Not with the links that you make here.",
            "You opened the desk at an address that works only on this computer. For tablets "
            "in this room, open it at the address that was shown when it started."
            f"\n\n{_PUT_IT_ON_THE_WEB}",
        )
    if is_loopback(address):
        return Finding(
            "warning",
            "No. It opens only on this computer.",
            f"{_PUT_IT_ON_THE_WEB}\n\nFor tablets in this room, see “A room on one laptop” "
            "on the same page.",
        )
    if _is_on_local_network(address):
        return Finding(
            "warning",
            "Only in this room.",
            "A tablet must be on the same Wi-Fi, and the computer that runs Canasta Trainer "
            f"must be switched on.\n\n{_PUT_IT_ON_THE_WEB}",
        )
    try_it = "To be sure, scan the code below with a phone that is not on your Wi-Fi."
    if urlsplit(address).scheme == "https":
        return Finding("good", "Yes, from home too.", f"It has an address on the web. {try_it}")
    return Finding(
        "warning",
        "Yes, but not privately.",
        "Others could read your key on its way. Ask whoever set up this website for an address "
        f"that begins with https. {try_it}",
    )


def lasts(*, in_a_file: bool, hosted: bool) -> Finding:
    if not in_a_file:
        kept = "in a database of its own, which stays when the app restarts"
    elif hosted:
        kept = "on a disk that stays when the app restarts"
    else:
        kept = "on the computer that runs Canasta Trainer, even when that is switched off"
    return Finding(
        "good", "Yes.", f"It is kept {kept}. All that it needs is a backup now and then."
    )


def backed_up(status: BackupStatus, now: datetime) -> Finding:
    habit = "Download one each week, after your class."
    if status.last is None and not status.holds_anything:
        return Finding("note", "There is nothing to back up yet.", habit)
    if status.last is None:
        return Finding("warning", "None has been made here yet.", habit)
    age, on = now - status.last, date_and_time(status.last)
    ago = f"{counted(age.days, 'day')} ago".capitalize() if age.days > 0 else "Within the last day"
    if age.days > BACK_UP_EVERY.days:
        return Finding("warning", f"{ago}.", f"That was on {on}. It is time for another.")
    return Finding("good", f"{ago}.", f"That was on {on}. {habit}")

"""Whether the app is on a club's own computer or a host, and whether its data will last."""

import os
from pathlib import Path

import psutil
import streamlit as st

from trainer import paths
from trainer.store.organiser import chosen_key
from trainer.ui.runtime.host_frame import is_framed, own_address

# Streamlit Community Cloud runs an app from this folder.
_CLOUD_FOLDER = "/mount/src"
# Each is set by a host that wipes its disk. The first is from our own Dockerfile.
_HOSTS_VARIABLES = (
    paths.CONTAINER_VARIABLE,
    "RENDER",
    "DYNO",
    "K_SERVICE",
    "FLY_APP_NAME",
    "RAILWAY_PROJECT_ID",
    "SPACE_ID",
)
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host")
_PASSING_DISKS = ("overlay", "tmpfs", "ramfs")

WILL_BE_LOST = (
    "This website’s host wipes its disk whenever the app restarts, which can be any day. "
    "Your classes, your own lessons and your pupils’ progress will then be gone."
)
MAY_BE_LOST = (
    "Everything is kept on this website’s own disk, and many hosts wipe that at each restart. "
    "If yours does, your classes, your own lessons and your pupils’ progress will be gone."
)


def is_hosted() -> bool:
    """Whether its organiser has a host's settings to change, rather than a window it started in."""
    if _wipes_its_disk():
        return True
    if paths.LAUNCHER_VARIABLE in os.environ or not own_address():
        return False
    return bool(chosen_key()) or any(name in st.context.headers for name in _PROXY_HEADERS)


def on_community_cloud() -> bool:
    return paths.APP.is_relative_to(_CLOUD_FOLDER) or is_framed()


def why_data_may_be_lost() -> str:
    """In plain words, for the organiser. Nothing if the data will outlast a restart."""
    place = paths.database_place()
    if not isinstance(place, Path) or not is_hosted():
        return ""
    if not on_community_cloud() and _has_a_disk_of_its_own(place):
        return ""
    return WILL_BE_LOST if _wipes_its_disk() else MAY_BE_LOST


def _wipes_its_disk() -> bool:
    return on_community_cloud() or any(name in os.environ for name in _HOSTS_VARIABLES)


def _has_a_disk_of_its_own(file: Path) -> bool:
    """Such as a Docker volume, or one that a host rents out."""
    kinds = {disk.mountpoint: disk.fstype for disk in psutil.disk_partitions(all=True)}
    folders = (str(folder) for folder in file.resolve().parents[:-1])
    kind = next((kinds[folder] for folder in folders if folder in kinds), None)
    return kind is not None and kind not in _PASSING_DISKS

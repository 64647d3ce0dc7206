from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import streamlit as st

from trainer import paths
from trainer.store.organiser import KEY_VARIABLE
from trainer.ui import host
from trainer.ui.host import MAY_BE_LOST, WILL_BE_LOST
from trainer.ui.runtime import host_frame

LAUNCHED = {paths.LAUNCHER_VARIABLE: "1"}
CONTAINER = {paths.CONTAINER_VARIABLE: "yes"}
POSTGRESQL = {paths.DATABASE_VARIABLE: "postgresql://host/club"}
PROXIED = {"X-Forwarded-For": "192.0.2.1"}
CLOUD = "https://club.streamlit.app/~/+"


@pytest.fixture
def warning(monkeypatch):
    def under(settings, url="http://localhost:8501", headers=(), disk=None, app=paths.APP):
        monkeypatch.setattr("os.environ", {paths.DATA_VARIABLE: "/data/club"} | settings)
        monkeypatch.setattr(st, "context", SimpleNamespace(headers=headers))
        monkeypatch.setattr(host_frame, "recall", {"address": url}.get)
        monkeypatch.setattr(paths, "APP", app)
        kinds = {"/": "ext4"} | ({"/data": disk} if disk else {})
        disks = [SimpleNamespace(mountpoint=at, fstype=kind) for at, kind in kinds.items()]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
        return host.why_data_may_be_lost()

    return under


def test_a_club_s_own_computer_keeps_its_data(warning):
    assert not warning({})
    assert not warning(LAUNCHED | {KEY_VARIABLE: "a long phrase"}, headers=PROXIED)


def test_postgresql_lasts_anywhere(warning):
    assert not warning(POSTGRESQL, CLOUD)
    assert not warning(POSTGRESQL | CONTAINER)


def test_community_cloud_loses_a_file_wherever_it_is(warning):
    assert warning({}, CLOUD, disk="ext4") == WILL_BE_LOST
    assert warning({}, app=Path("/mount/src/canasta/app.py")) == WILL_BE_LOST


def test_a_container_needs_a_volume(warning):
    assert warning(CONTAINER) == warning(LAUNCHED | {"RENDER": "true"}) == WILL_BE_LOST
    assert warning(CONTAINER, disk="tmpfs") == WILL_BE_LOST
    assert not warning(CONTAINER, disk="ext4")


def test_a_host_that_is_not_known_is_not_trusted(warning):
    assert warning({}, headers=PROXIED) == warning({KEY_VARIABLE: "a long phrase"}) == MAY_BE_LOST

import os

import streamlit as st
from streamlit.runtime.secrets import Secrets
from streamlit.testing.v1.util import patch_config_options

from trainer.ui.runtime.host_secrets import load_new_secrets


def test_secrets_that_are_first_written_after_the_start_reach_the_environment(
    tmp_path, monkeypatch
):
    file = tmp_path / "secrets.toml"
    monkeypatch.setattr(st, "secrets", Secrets())
    monkeypatch.setenv("CANASTA_LATE", "")
    with patch_config_options({"secrets.files": [str(file)], "server.fileWatcherType": "none"}):
        load_new_secrets()
        file.write_text('CANASTA_LATE = "a phrase"', encoding="utf-8")
        load_new_secrets()
    assert os.environ["CANASTA_LATE"] == "a phrase"

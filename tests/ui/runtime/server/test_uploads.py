from types import SimpleNamespace

import pytest
from starlette.responses import Response
from streamlit import runtime

from tests.support.coroutines import finish
from trainer.ui.runtime.server.uploads import OwnUploads


def status_of(method, path):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": method, "path": path}
    finish(OwnUploads(Response(status_code=204))(scope, None, send))
    return sent[0]["status"]


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
@pytest.mark.parametrize("prefix", ["", "/canasta"])
def test_an_upload_for_another_process_is_not_found(monkeypatch, method, prefix):
    here = SimpleNamespace(is_active_session="ours".__eq__)
    monkeypatch.setattr(runtime, "get_instance", lambda: here)
    assert status_of(method, f"{prefix}/_stcore/upload_file/ours/file") == 204
    assert status_of(method, f"{prefix}/_stcore/upload_file/theirs/file") == 404

import pytest

from tests.ui.runtime.servers import STREAMLIT, get, serving


@pytest.mark.slow
def test_streamlit_run_serves_our_page_even_to_a_browser_that_has_cached_its_own(tmp_path):
    with serving(STREAMLIT, tmp_path) as (_, port):
        _, theirs, _ = get(port, "/learn")
        cached = {"Accept": "text/html", "If-None-Match": theirs["etag"]}
        for path in ("/", "/learn?lesson=melds"):
            status, _, page = get(port, path, **cached)
            assert status == 200
            assert "toArray" in page
            assert "Streamlit</title>" not in page
            assert "<title>Canasta Trainer</title>" in page
        assert get(port, "/learn/", Accept="text/html")[0] == 301
        assert get(port, "/_stcore/health", Accept="text/html")[2] == "ok"

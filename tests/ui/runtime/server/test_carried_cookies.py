from starlette.requests import HTTPConnection

from tests.support.coroutines import finish
from trainer.ui.runtime.server.carried_cookies import CarriedCookies


def as_streamlit_sees(**headers):
    seen = []

    async def app(scope, *_):
        seen.append(HTTPConnection(scope))

    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    finish(CarriedCookies(app)({"type": "websocket", "headers": raw}, None, None))
    return seen[0].cookies, seen[0].headers.get("sec-websocket-protocol")


def test_cookies_come_out_of_the_subprotocols_and_leave_streamlit_s_own_in_place():
    offered = "streamlit, token, canasta_browser.abc, canasta_rulebook.v1.2%20b, canasta_desk."
    assert as_streamlit_sees(sec_websocket_protocol=offered) == (
        {"canasta_browser": "abc", "canasta_rulebook": "v1.2%20b", "canasta_desk": ""},
        "streamlit, token",
    )


def test_cookies_that_a_proxy_does_pass_are_kept():
    offered = "streamlit, token, session, canasta_cards.large"
    assert as_streamlit_sees(cookie="theirs=1", sec_websocket_protocol=offered) == (
        {"theirs": "1", "canasta_cards": "large"},
        "streamlit, token, session",
    )
    assert as_streamlit_sees(cookie="canasta_cards=large") == ({"canasta_cards": "large"}, None)

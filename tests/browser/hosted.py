"""Stand-ins, on loopback, for Streamlit Community Cloud and a database that sleeps."""

import re
import select
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from trainer.launch import LOOPBACK
from trainer.ui.runtime.host_frame import FRAME_PATH

# As the host's does, it frames the app, mirrors its address, and floats a badge over it.
OUTER_PAGE = f"""<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<iframe name="app" title="App" style="position: fixed; inset: 0; width: 100%; height: 100%;
  border: 0" sandbox="allow-forms allow-modals allow-popups allow-same-origin allow-scripts
  allow-popups-to-escape-sandbox allow-downloads"></iframe>
<div id="badge" style="position: fixed; right: 0; bottom: 0; width: 137px; height: 46px;
  background: #ff4b4b"></div>
<script>
  document.querySelector("iframe").src = "{FRAME_PATH}" + location.pathname + location.search;
  onmessage = ({{ data }}) => {{
    const url = new URL(location);
    if (data.type === "SET_QUERY_PARAM") url.search = data.queryParams;
    if (data.type === "SET_CURRENT_PAGE_NAME") url.pathname = data.currentPageName;
    history.replaceState(null, "", url);
  }};
</script>""".encode()


def _relay(one, other):
    """Until either end closes."""
    while True:
        for ready in select.select([one, other], [], [])[0]:
            if not (data := ready.recv(1 << 16)):
                return
            (other if ready is one else one).sendall(data)


class _Listener(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64

    def __init__(self):
        super().__init__((LOOPBACK, 0), StreamRequestHandler)
        self.port = self.server_address[1]
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request, _):
        with suppress(OSError):
            self.answer(request)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class FramingHost(_Listener):
    """Passes on what is under the frame's path, without its cookies."""

    def __init__(self, server):
        super().__init__()
        self.behind, self.url = server.port, f"http://{LOOPBACK}:{self.port}"

    def answer(self, browser):
        with browser.makefile("rb", buffering=0) as lines:
            head = list(iter(lambda: lines.readline().decode().strip(), ""))
        if not head:
            return
        if f" {FRAME_PATH}/" not in head[0]:
            browser.sendall(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + OUTER_PAGE)
            return
        head[0] = head[0].replace(FRAME_PATH, "", 1)
        # One request to a connection, so that each is looked at.
        head = [re.sub("(?i)keep-alive", "close", line) for line in head if line[:7] != "Cookie:"]
        with socket.create_connection((LOOPBACK, self.behind)) as app:
            app.sendall("\r\n".join([*head, "", ""]).encode())
            _relay(browser, app)


class SleepyDatabase(_Listener):
    def __init__(self, postgres):
        super().__init__()
        self.socket_file, self.open, self.to_turn_away = f"{postgres.folder}/.s.PGSQL.5432", [], 0
        database = postgres.new_database().partition("?")[0].rpartition("/")[2]
        self.url = f"postgres://canasta:hush@{LOOPBACK}:{self.port}/{database}?sslmode=disable"

    def sleep(self, tries=3):
        """Drops every connection, and wakes only after some more have been tried."""
        self.to_turn_away = tries
        while self.open:
            with suppress(OSError):
                self.open.pop().shutdown(socket.SHUT_RDWR)

    def answer(self, app):
        if self.to_turn_away:
            self.to_turn_away -= 1
            return
        self.open.append(app)
        with socket.socket(socket.AF_UNIX) as database:
            database.connect(self.socket_file)
            _relay(app, database)

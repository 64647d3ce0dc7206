"""Loaded by each Python that has this folder on its path: no browser opens, and nothing leaves.

Whatever would have reached another host is written down and fails before it is sent.
"""

import os
import sys
import webbrowser
from pathlib import Path

_HERE = {None, "", "localhost", "127.0.0.1", "::1"}
_LOOK_UPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
_SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


def _watch(event, arguments):
    if event in _LOOK_UPS:
        host = arguments[0]
    elif event in _SENDS and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    with Path(os.environ["HOSTS_ASKED"]).open("a", encoding="utf-8") as log:
        print(host if host not in _HERE else "here", file=log)
    if host not in _HERE:
        raise OSError("Nothing may leave this computer.")


sys.addaudithook(_watch)
webbrowser.open = lambda _: True

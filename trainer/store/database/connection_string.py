"""Reads a PostgreSQL address just as it was pasted from a provider's page."""

import re
from urllib.parse import unquote

from sqlalchemy import URL, exc, make_url

from trainer.store.errors import StoreError, Trouble

# It may come inside a command or a setting: psql '…', DATABASE_URL="…" or jdbc:….
_ADDRESS = re.compile(r"postgres(?:ql)?(?:\+\w+)?://(.*?)[\s'\"‘’“”;]*$", re.I | re.M)
# Up to the last @, since nobody escapes the signs in a password that they typed in themselves.
_WITH_PASSWORD = re.compile(r"([^:/?]*):(.*)@(.*)")
_PLACEHOLDER = re.compile(r"[*•●]+|[\[<{].*password.*[\]>}]|your[_-]?password", re.I)
_FOR_OTHER_DRIVERS = ("pgbouncer", "supa", "schema", "connection_limit", "pool_timeout")


def read_connection_string(pasted: str) -> URL:
    """Raises `StoreError`, which never quotes it."""
    found = _ADDRESS.search(pasted)
    if not found:
        raise StoreError(Trouble.ADDRESS)
    rest, password = found[1], None
    if signed := _WITH_PASSWORD.fullmatch(rest):
        rest, password = f"{signed[1]}@{signed[3]}", unquote(signed[2])
    try:
        url = make_url(f"postgresql+psycopg://{rest}").set(password=password)
    except (exc.ArgumentError, ValueError):
        raise StoreError(Trouble.ADDRESS) from None
    # An @ in the host may be the end of a password, which must not reach the log.
    if "@" in (url.host or ""):
        raise StoreError(Trouble.ADDRESS)
    if _PLACEHOLDER.fullmatch(password or str(url.query.get("password", ""))):
        raise StoreError(Trouble.NO_PASSWORD)
    return url.difference_update_query(_FOR_OTHER_DRIVERS)

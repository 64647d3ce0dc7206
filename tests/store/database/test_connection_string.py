"""Addresses as providers show them. None of them is connected to."""

import psycopg
import pytest
from sqlalchemy import exc

from tests.store.support import fails_with
from trainer.store import Trouble
from trainer.store.database.connection_string import read_connection_string
from trainer.store.errors import in_plain_words

SECURE = "sslmode=require&channel_binding=require"
PLAIN = f"postgresql://owner:npg_Ab1@ep-1-pooler.db.example/club?{SECURE}"


@pytest.mark.parametrize(
    "pasted",
    [
        PLAIN,
        PLAIN.replace("postgresql", "postgres"),
        PLAIN.replace("postgresql", "postgresql+asyncpg"),
        f"psql '{PLAIN}'",
        f'  psql "{PLAIN}"\n',
        f"“{PLAIN}”",
        f"# Connect through the pooler\nDATABASE_URL='{PLAIN}'\nOTHER=1",
        f"{PLAIN}&pgbouncer=true&connection_limit=1",
    ],
)
def test_the_address_is_found_in_whatever_was_pasted(pasted):
    url = read_connection_string(pasted)
    assert url.translate_connect_args() == {
        "username": "owner",
        "password": "npg_Ab1",
        "host": "ep-1-pooler.db.example",
        "database": "club",
    }
    assert url.query == {"sslmode": "require", "channel_binding": "require"}
    assert url.drivername == "postgresql+psycopg"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("p@ss/w#rd?:", "p@ss/w#rd?:"), ("p%40ss", "p@ss"), ("100% it's", "100% it's"), ("42", "42")],
)
def test_a_password_need_not_be_escaped(typed, meant):
    url = read_connection_string(f"postgres://postgres.abc:{typed}@pooler.example:6543/postgres")
    assert (url.username, url.password) == ("postgres.abc", meant)
    assert (url.host, url.port) == ("pooler.example", 6543)


def test_a_name_and_password_may_come_last():
    url = read_connection_string("jdbc:postgresql://db.example:5432/club?user=a&password=c")
    assert (url.host, url.query) == ("db.example", {"user": "a", "password": "c"})


@pytest.mark.parametrize(
    "left_in", ["[YOUR-PASSWORD]", "%5BYOUR-PASSWORD%5D", "<password>", "********", "••••"]
)
def test_a_placeholder_for_the_password_is_noticed(left_in):
    with fails_with(Trouble.NO_PASSWORD):
        read_connection_string(PLAIN.replace("npg_Ab1", left_in))


@pytest.mark.parametrize("pasted", ["https://db.example/rest/v1", "psql -h db.example", "npg_Ab1"])
def test_anything_else_is_refused(pasted):
    with fails_with(Trouble.ADDRESS):
        read_connection_string(pasted)


@pytest.mark.parametrize(
    "answer", ['password authentication failed for user "owner"', "SASL authentication failed"]
)
def test_a_wrong_password_is_told_from_a_database_that_is_down(answer):
    refusal = psycopg.OperationalError(f"connection failed: FATAL:  {answer}")
    with fails_with(Trouble.WRONG_PASSWORD), in_plain_words():
        raise exc.OperationalError(None, None, refusal)

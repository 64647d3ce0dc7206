"""No data of ours is taken for a table. The tour in test_access.py checks every other page."""

from tests.browser.solver import solve
from tests.support import shipped_catalogue


def test_the_card_table_does_not_make_the_server_load_pandas(visit, server):
    page = visit("puzzles", {"id": "breaking-the-ice"})
    solve(page, shipped_catalogue().posed("breaking-the-ice").home)
    server.assert_no_pandas()

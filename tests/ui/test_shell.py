import pytest

from tests.support.tab import Tab
from trainer.rulebooks import shipped

pytestmark = pytest.mark.slow


def test_the_chooser_offers_the_player_counts_of_the_chosen_rulebook():
    app = Tab("more?show=table", {}).app
    for book in shipped().values():
        app.radio(key="rulebooks-chooser").set_value(book.id).run()
        players = app.radio(key="players-chooser")
        assert players.options == [str(number) for number in book.players]
        assert players.value == book.usual_players

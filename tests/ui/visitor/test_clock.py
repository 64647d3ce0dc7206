from datetime import timedelta, timezone

import pytest

from tests.browser.saved_games import EARLIER, save
from tests.engine.game.tables import rules
from trainer.engine.game import Game
from trainer.store import games, learners
from trainer.store.games import finished_deals, pads
from trainer.ui.visitor import clock
from trainer.ui.visitor.learner import store

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("club_folder")]


def test_games_are_dated_by_the_browsers_clock_and_not_the_servers(visit, token, monkeypatch):
    learner = learners.find_or_start(store(), token)
    save(store(), learner, Game.start(rules(), "1"), EARLIER[:1])
    visit("score").press("Start the game")
    (game,) = games.of_learner(store(), learner.id, 1)
    (deal,) = finished_deals.of_learner(store(), learner.id)
    (pad,) = pads.of_learner(store(), learner.id, 1)
    dated = [
        ("play", game.changed_at, "%B"),
        ("progress", deal.at, "%b"),
        ("score?game=another", pad.started_at, "%B"),
    ]
    # These two never share a date, so one of them differs from the server.
    for hours in (-12, 14):
        zone = timezone(timedelta(hours=hours))
        monkeypatch.setattr(clock, "browser_zone", lambda zone=zone: zone)
        for link, moment, month in dated:
            there = moment.astimezone(zone)
            assert f"{there.day} {there:{month} %Y}" in visit(link).text

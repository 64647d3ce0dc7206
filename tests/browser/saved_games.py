"""A learner with a finished deal in a server's store."""

import uuid
from random import Random

from tests.browser.visits import with_cookies
from trainer.engine.game import Claim, Draw, Game, GameStage, random_action, refusal
from trainer.formats.actions import write_actions
from trainer.paths import DATABASE_FILE
from trainer.store import Store, games, learners
from trainer.store.games.finished_deals import FinishedDeal
from trainer.ui.game.setup import Setup

# Deals that the learner finished before, in a game that they won.
EARLIER = [
    FinishedDeal(
        "earlier", 1, "classic", "Classic", 4, "club", 900, 1400, None, 62, 14, {"pile-left": 300}
    ),
    FinishedDeal(
        "earlier", 2, "classic", "Classic", 4, "club", 4300, 700, True, 81, 12, {"pile-left": 90}
    ),
]


def careless_deal(rules, seed):
    """Random play, except that nobody ever takes the pile."""
    game, random = Game.start(rules, seed), Random(seed)
    while game.deal.stage is not GameStage.OVER:
        view = game.deal.view(game.deal.to_act)
        action = random_action(view, random)
        game = game.act(
            Draw() if isinstance(action, Claim) and not refusal(view, Draw()) else action
        )
    return game


def save(store, learner, game, ended=()):
    setup = Setup.of(game.rules, "beginner", one_deal=False).model_dump(mode="json")
    record = games.Record(uuid.uuid4().hex, setup, str(game.seed), write_actions(game.actions))
    games.save(store, learner.id, record, ended)
    return record.id


def learner_of(server):
    """Their store, their record, and the options for a visit from their browser."""
    store, token = Store(server.data / DATABASE_FILE), learners.new_token()
    return store, learners.find_or_start(store, token), with_cookies(browser=token)

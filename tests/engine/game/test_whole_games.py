import json
from collections import Counter
from itertools import islice
from random import Random

import pytest

from benchmarks.random_play import finished_deals
from tests.engine.game.tables import TABLES, rules
from trainer.engine.game import (
    Draw,
    Game,
    NextDeal,
    Refusal,
    act,
    random_action,
    redeal,
    replay,
)
from trainer.engine.possible import impossibilities
from trainer.formats.actions import read_actions, write_actions
from trainer.wording.events import describe_event


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_random_play_loses_no_card_meets_no_dead_end_and_replays(name):
    *_, game = islice(finished_deals(TABLES[name]), 2)
    stored = json.dumps(write_actions(game.actions))
    assert replay(game.rules, game.seed, read_actions(json.loads(stored))) == game
    names = ["You", "Left", "Across", "Right", "Fifth", "Sixth"]
    for event in game.deal.view(0).events:
        assert describe_event(event, game.rules, names)[-1] in ".”"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic-3", "american-4", "samba-4", "special-hands", "talons"])
def test_a_view_is_the_same_however_the_unseen_cards_lie(name):
    random = Random(name)
    deal = Game.start(TABLES[name], 5).deal
    differed = 0
    while deal.stage != "over":
        for seat in {deal.to_act, random.randrange(deal.table.rules.seats)}:
            view = deal.view(seat)
            other = redeal(view, random)
            assert other.view(seat) == view
            assert Counter(other.cards) == Counter(deal.cards)
            assert not impossibilities(view.position)
            differed += other.hands != deal.hands
            for hand, known in zip(deal.hands, deal.table.known, strict=True):
                assert not Counter(known) - Counter(hand)
        action = random_action(deal.view(deal.to_act), random)
        assert not isinstance(act(redeal(deal.view(deal.to_act), random), action), Refusal)
        deal = act(deal, action)
    assert differed > 20
    assert redeal(deal.view(0), random).view(0) == deal.view(0)


def test_a_redeal_puts_no_three_in_a_hand_that_has_had_its_turn():
    random = Random(0)
    deal = Game.start(TABLES["american-4"], 0).deal
    while any(deal.table.unsorted):
        deal = act(deal, random_action(deal.view(deal.to_act), random))
    hands = (hand for _ in range(20) for hand in redeal(deal.view(0), random).hands)
    assert not any(card.is_three for hand in hands for card in hand)


def test_a_game_goes_on_from_deal_to_deal_until_it_is_won():
    game = next(g for g in finished_deals(rules(target=2500)) if g.winner is not None)
    deals = (*game.earlier, game.deal)
    assert len(deals) > 1
    assert game.standings.deals == tuple(tuple(s.total for s in deal.scores) for deal in deals)
    assert game.deal.table.totals == game.standings.running[-2]
    assert game.standings.totals[game.winner] >= 2500
    assert game.act(NextDeal()).why == "game-over"


def test_actions_taken_together_stand_or_fall_together():
    game = Game.start(rules(), 0)
    assert game.act(Draw(), Draw()).why == "already-drawn"
    assert game.act(NextDeal()).why == "deal-not-over"
    assert game.act(Draw()).actions == (Draw(),)

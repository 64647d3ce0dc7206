import json
from collections import Counter
from itertools import islice
from random import Random

import pytest

from benchmarks.random_play import finished_deals
from tests.engine.game.tables import HOUSES, TABLES, rules
from trainer.bots import Level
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
from trainer.engine.impossibilities import impossibilities
from trainer.formats.actions import read_actions, write_actions
from trainer.ui.game.setup import Setup
from trainer.wording.events import describe_event

# Every rulebook and every way of seating. benchmarks/random_play.py has all their pairings.
SPREAD = (
    "classic-2 laws-1950-5 three-pack-6 jaques-3 samba-4 bolivia-4 club-6 parlour-3 american-4 "
    "league-4 hand-and-foot-3 whitnack-4"
)
PLAYED = {name: TABLES[name] for name in (*SPREAD.split(), *HOUSES)}


@pytest.mark.slow
@pytest.mark.parametrize("name", PLAYED)
def test_random_play_loses_no_card_meets_no_dead_end_and_reopens(name):
    *_, game = islice(finished_deals(PLAYED[name]), 2)
    setup = Setup.of(game.rules, Level.CLUB).model_dump(mode="json")
    setup, actions = json.loads(json.dumps([setup, write_actions(game.actions)]))
    # As it would be after its rulebook had gone.
    copied = Setup.model_validate(setup).rules({})
    reopened = replay(copied, game.seed, read_actions(actions))
    assert copied.options == game.rules.options
    assert reopened.deal.events == game.deal.events
    assert reopened.standings.deals == game.standings.deals
    names = ["You", "Left", "Across", "Right", "Fifth", "Sixth"]
    for event in game.deal.view(0).events:
        assert describe_event(event, game.rules, names)[-1] in ".”"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic-3", "league-4", "whitnack-2", "talons"])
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

"""Whole games under house rules, with any seat trying anything at any time."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import event, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.examples import examples
from tests.support.strategies import house_rules, tried_plays
from trainer.bots import Level, choose
from trainer.engine.cards import full_pack
from trainer.engine.game import (
    Action,
    Answer,
    Claim,
    Discard,
    End,
    Game,
    GameStage,
    Happened,
    Lay,
    NextDeal,
    Refusal,
    Why,
    actions_of,
    offered,
    play_of,
    random_action,
    redeal,
    refusal,
    replay,
)
from trainer.engine.impossibilities import impossibilities
from trainer.engine.play import Play
from trainer.engine.scoring import side_impossibilities
from trainer.formats.actions import read_actions, write_actions
from trainer.rulebooks import shipped
from trainer.wording.events import describe_event, explain_refusal

WITH_CARDS = (Claim, Lay, Discard)
WITHOUT_CARDS = [
    *(kind() for kind in get_args(Action) if kind not in (*WITH_CARDS, Answer)),
    Answer(yes=True),
    Answer(yes=False),
]
FACE_DOWN = (Happened.DEALT, Happened.DREW, Happened.REPLACED, Happened.TALON, Happened.TOOK_FOOT)
NAMES = ["You", "Left", "Across", "Right", "Fifth", "Sixth"]
# Far more than any deal takes.
MOST_ACTIONS = 3_000

# The engine's shuffle and the computer players take a seed themselves.
seeds = st.integers(0, 99)
# Counted on from the seat to act.
seats = st.sampled_from([0, 0, 0, 0, 1, 2, 3, 4, 5])
while_playing = precondition(lambda self: self.game.winner is None)


class WholeGame(RuleBasedStateMachine):
    def __init__(self, tables, reached):
        super().__init__()
        self.tables, self.reached = tables, reached

    @initialize(data=st.data(), seed=seeds)
    def start(self, data, seed):
        self.game = Game.start(data.draw(self.tables), seed)
        self.count("games")

    def count(self, what):
        event(what)
        self.reached[what] += 1

    def view(self, onward=0):
        deal = self.game.deal
        return deal.view((deal.to_act + onward) % self.game.rules.seats)

    def take(self, action):
        after = self.game.act(action)
        assert isinstance(after, Game), (action, after)
        assert after.actions == (*self.game.actions, action)
        self.game = after
        assert Counter(after.deal.cards) == Counter(full_pack(after.rules.packs))
        self.reached["actions"] += 1
        if ending := after.deal.table.ending:
            self.count(ending.how)
            if any(after.deal.table.played_from_foot):
                self.count("foot")
        if after.winner is not None:
            self.count("won")

    def attempt(self, view, action):
        """The seat's own view foretells what the game does with an action."""
        game, foretold = self.game, refusal(view, action)
        if not foretold:
            assert type(action) in offered(view)
        if view.seat != game.deal.to_act and view.stage is not GameStage.OVER:
            assert foretold.why is Why.NOT_YOUR_TURN
        elif game.winner is not None:
            assert game.act(action) == Refusal(Why.GAME_OVER)
        elif foretold:
            before = deepcopy(game, {id(game.rules): game.rules})
            assert game.act(action) == foretold
            assert game == before
            assert explain_refusal(foretold)
            self.count("refused")
        else:
            self.take(action)

    @rule(onward=seats, action=st.sampled_from(WITHOUT_CARDS))
    def try_an_action(self, onward, action):
        self.attempt(self.view(onward), action)

    @rule(onward=seats, data=st.data())
    def try_a_play(self, onward, data):
        view = self.view(onward)
        play = data.draw(tried_plays(view.position))
        assert (play_of(actions_of(play)) or Play()) == play
        for action in actions_of(play):
            self.attempt(self.game.deal.view(view.seat), action)

    @rule(onward=seats, data=st.data())
    def try_to_discard_any_card(self, onward, data):
        view = self.view(onward)
        self.attempt(view, Discard(data.draw(st.sampled_from(view.hand + full_pack(1)[::5]))))

    @while_playing
    @rule(level=st.sampled_from([None, *Level]), count=st.integers(1, 12), seed=seeds)
    def play_on(self, level, count, seed):
        """As a computer player of that level, or with any legal actions."""
        random = Random(seed)
        for _ in range(count):
            if self.game.winner is None:
                view = self.view()
                self.take(choose(view, level, random) if level else random_action(view, random))
                self.positions_are_possible()

    @while_playing
    @rule(seed=seeds, short_by=st.sampled_from([0, 0, 0, 1, 2, 3, 6]))
    def play_out_the_deal(self, seed, short_by):
        """Or stop just short, so that the other rules meet its last turns."""
        random, ahead, actions = Random(seed), self.game, []
        if ahead.deal.stage is GameStage.OVER:
            self.take(NextDeal())
            ahead = self.game
        while ahead.deal.stage is not GameStage.OVER:
            assert len(actions) < MOST_ACTIONS
            actions.append(random_action(ahead.deal.view(ahead.deal.to_act, history=False), random))
            ahead = ahead.act(actions[-1])
            assert isinstance(ahead, Game), (actions[-1], ahead)
        for action in actions[: max(0, len(actions) - short_by)]:
            self.take(action)

    def teardown(self):
        if hasattr(self, "game"):
            self.save_and_replay()

    def save_and_replay(self):
        game = self.game
        stored = json.dumps(write_actions(game.actions))
        assert replay(game.rules, game.seed, read_actions(json.loads(stored))) == game
        for happened in self.view().events:
            assert describe_event(happened, game.rules, NAMES)[-1] in ".”"

    @invariant()
    def positions_are_possible(self):
        deal = self.game.deal
        if deal.stage is GameStage.OVER:
            assert not any(map(side_impossibilities, deal.sides))
            return
        # Others have no turn to begin while black threes wait for the last discard.
        going_out = deal.stage is GameStage.DISCARD and len(deal.hands[deal.to_act]) == 1
        for seat in [deal.to_act] if going_out else range(self.game.rules.seats):
            assert not impossibilities(deal.view(seat, history=False).position)

    @invariant()
    def the_seat_to_act_is_offered_just_what_the_referee_allows(self):
        view = self.view()
        kinds = set(offered(view))
        assert kinds
        tries = [*WITHOUT_CARDS, *map(Discard, set(view.hand))]
        assert kinds - {Claim, Lay} == {type(one) for one in tries if not refusal(view, one)}
        action = random_action(view, Random(len(self.game.actions)))
        assert type(action) in kinds
        assert not refusal(view, action)
        if view.stage is not GameStage.OVER:
            assert not any(offered(self.view(n)) for n in range(1, self.game.rules.seats))

    @invariant()
    def a_view_shows_no_hidden_card(self):
        deal = self.game.deal
        for seat, hand in enumerate(deal.hands):
            shown = Counter(
                card
                for one in deal.events
                if one.seat == seat and one.kind in (Happened.PICKED_UP, Happened.SHOWED_HAND)
                for card in one.cards
            )
            assert Counter(deal.table.known[seat]) <= Counter(hand) & shown
        view = self.view(len(self.game.actions))
        assert not any(e.cards for e in view.events if e.kind in FACE_DOWN and e.seat != view.seat)
        assert not any(e.cards for e in deal.public_view().events if e.kind in FACE_DOWN)
        other = replace(redeal(view, Random(0)), events=deal.events)
        assert other.view(view.seat) == view
        assert Counter(other.cards) == Counter(deal.cards)

    @invariant()
    def totals_are_the_sum_of_the_deals(self):
        game = self.game
        totals = (0,) * game.rules.sides
        for deal in (*game.earlier, game.deal):
            assert deal.table.totals == totals
            if deal.stage is GameStage.OVER:
                totals = tuple(t + s.total for t, s in zip(totals, deal.scores, strict=True))
        assert game.standings.totals == totals
        if game.winner is not None and not game.standings.won_outright:
            assert totals[game.winner] == max(totals)


def play_games(tables, how_many):
    reached = Counter()
    steps = settings(examples(how_many), stateful_step_count=20)
    run_state_machine_as_test(lambda: WholeGame(tables, reached), settings=steps)
    return reached


@pytest.mark.slow
def test_whole_games():
    reached = play_games(house_rules(target=500) | house_rules(target=2000), 25)
    for wanted in (End.WENT_OUT, End.STOCK, "won", "refused"):
        assert reached[wanted] >= 3, reached


@pytest.mark.slow
def test_whole_games_with_a_foot():
    books = (shipped()[book] for book in ("hand-and-foot", "whitnack"))
    tables = [book.rules(players).changed(packs=3) for book in books for players in (2, 4)]
    reached = play_games(st.sampled_from(tables), 6)
    assert reached["foot"] >= 3, reached

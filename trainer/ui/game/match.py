"""A game with the learner in one seat: whose turn it is, what was decided, and undo."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from trainer.bots import Level, choose
from trainer.coach.review.history import turns_gone
from trainer.engine.cached import cached_property
from trainer.engine.game import (
    Action,
    Deal,
    Game,
    GameStage,
    NextDeal,
    Refusal,
    View,
    Why,
    seed_from,
)
from trainer.engine.rulebook import Rules
from trainer.ui.game.setup import Setup
from trainer.wording.seats import side_names


@dataclass(frozen=True)
class Match:
    setup: Setup
    game: Game
    # The game as it stood before each of the learner's decisions in this deal.
    decisions: tuple[Game, ...] = ()
    # The place, among the deal's events, of the first that its latest step brought.
    news_from: int = 0
    # The deal, from 1, and the turn of each suggestion. An undo does not take one back.
    suggested: frozenset[tuple[int, int]] = frozenset()
    # The code of the deal of the week that this is a go at. The first go has no undo and no help.
    class_deal: str = ""
    first_go: bool = False

    @classmethod
    def start(cls, setup: Setup, rules: Rules, seed: str) -> "Match":
        return cls(setup, Game.start(rules, seed))

    @classmethod
    def new(cls, rules: Rules, level: Level, *, one_deal: bool = True) -> "Match":
        """With cards that nobody can foresee."""
        return cls.start(Setup.of(rules, level, one_deal=one_deal), rules, secrets.token_hex(16))

    def seat_in(self, deal: Deal) -> int | None:
        """The learner's seat, or None in a deal that they sit out."""
        players = deal.table.players
        return players.index(self.setup.player) if self.setup.player in players else None

    @property
    def seat(self) -> int | None:
        return self.seat_in(self.game.deal)

    @property
    def side(self) -> int:
        return self.setup.player % self.game.rules.sides

    @property
    def sides(self) -> list[int]:
        """The learner's, and then the others clockwise."""
        return [*range(self.side, self.game.rules.sides), *range(self.side)]

    @property
    def side_names(self) -> list[str]:
        return side_names(self.game.rules, self.side)

    @property
    def deals(self) -> tuple[Deal, ...]:
        return (*self.game.earlier, self.game.deal)

    @cached_property
    def view(self) -> View:
        """All that the page may show. One who sits out watches their side, and holds no cards."""
        if self.seat is not None:
            return self.game.deal.view(self.seat)
        seen = self.game.deal.public_view()
        return View(seen.table, seen.counts, seen.stock, seen.events, self.side, ())

    @property
    def deal_over(self) -> bool:
        return self.game.deal.stage is GameStage.OVER

    @property
    def finished(self) -> bool:
        return self.deal_over and (self.setup.one_deal or self.game.winner is not None)

    @property
    def my_turn(self) -> bool:
        return not self.deal_over and self.game.deal.to_act == self.seat

    @property
    def their_turn(self) -> bool:
        return not self.deal_over and not self.my_turn

    def play(self, *actions: Action) -> "Match | Refusal":
        """The learner's actions: all of them, or none."""
        match = self
        for action in actions:
            if match.their_turn:
                return Refusal(Why.NOT_YOUR_TURN)
            after = match.replay([action])
            if isinstance(after, Refusal):
                return after
            match = after
        if NextDeal() in actions:
            return match
        return replace(match, news_from=len(self.game.deal.events))

    def after_suggestion(self) -> "Match":
        """This turn no longer counts towards the learner's accuracy."""
        turn = len(self.deals), turns_gone(self.view)
        return self if turn in self.suggested else replace(self, suggested=self.suggested | {turn})

    def step(self) -> "Match":
        """The computer's next step. One that nobody sees, such as keeping a three, is not a step.

        After an undo, the same play gets the same reply.
        """
        match, events = self, self.game.deal.events
        while match.their_turn and match.game.deal.events == events:
            after = match.replay([match._their_action()])
            assert isinstance(after, Match), "a computer player's action is always legal"
            match = after
        return match

    def _their_action(self) -> Action:
        game = self.game
        view = game.deal.view(game.deal.to_act)
        # Classmates who reach the same cards in more steps or fewer must get the same reply.
        moment = f"{turns_gone(view)} {view.stage}" if self.class_deal else len(game.actions)
        return choose(view, self.setup.level, Random(f"{game.seed}/players/{moment}"))

    def _after(self, action: Action) -> Game | Refusal:
        return self.game.act(action)

    def replay(self, actions: Iterable[Action]) -> "Match | Refusal":
        """Each action by whichever seat is then to act."""
        match = self
        for action in actions:
            game = Refusal(Why.GAME_OVER) if match.finished else match._after(action)
            if isinstance(game, Refusal):
                return game
            news_from = 0 if isinstance(action, NextDeal) else len(match.game.deal.events)
            match = replace(
                match, game=game, decisions=match._decisions_after(action), news_from=news_from
            )
        return match

    def _decisions_after(self, action: Action) -> tuple[Game, ...]:
        if isinstance(action, NextDeal):
            return ()
        # A lay-down and the discard that follows it are made together, and undone together.
        same = self.game.deal.stage is GameStage.DISCARD
        return (*self.decisions, self.game) if self.my_turn and not same else self.decisions

    @property
    def may_undo(self) -> bool:
        return bool(self.decisions) and not self.first_go

    def undo(self) -> "tuple[Match, Action | None]":
        """Back to the learner's last decision in this deal, and what they did then."""
        if not self.may_undo:
            return self, None
        *earlier, last = self.decisions
        match = replace(self, game=last, decisions=tuple(earlier), news_from=len(last.deal.events))
        return match, self.game.actions[len(last.actions)]

    def shared(self) -> tuple[Setup, str]:
        """The setup and the seed with which somebody else gets the learner's cards in this deal."""
        seat = self.side if self.seat is None else self.seat
        setup = self.setup.model_copy(update={"one_deal": True, "player": seat})
        return setup, seed_from(self.game.seed, len(self.game.earlier))

"""What each press of a button does to the game. Nothing here draws anything."""

from dataclasses import dataclass, replace

from trainer.coach import caution, suggest
from trainer.engine.game import (
    Action,
    Ask,
    GameStage,
    Lay,
    NextDeal,
    Refusal,
    Why,
    actions_of,
    play_of,
)
from trainer.engine.play import Play
from trainer.ui.game import verdicts
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.game.scene import ACTIONS, NEXT, SCORE, SKIP, scene_of
from trainer.ui.table import UNDO, Feedback, Scene, TableMove, Tone
from trainer.ui.table.buttons import SUGGEST

# Skipping shows the table now and then, so that a long wait never looks like a stop.
_STEPS_IN_A_SKIP = 6


@dataclass
class Controls:
    game: OpenGame
    score_shown: bool = False
    skipping: bool = False
    # What the coach has spoken about, until the learner goes on or thinks again.
    held: tuple[Action, ...] = ()
    # They chose to think again about this, and may now do it without another word.
    cautioned_before: tuple[Action, ...] = ()

    @property
    def match(self) -> Match:
        return self.game.match

    def scene(self, wait: float | None = None) -> Scene:
        view = self.match.view
        # The same after a restart, and different after an undo and another play.
        moment = f"{self.game.id} {len(view.events)} {view.events[-1:]} {view.stage} {view.hand}"
        return scene_of(self.match, moment, 0 if self.skipping else wait)

    def respond(self, move: TableMove, *, coached: bool = False) -> Feedback | None:
        held, self.held = self.held, ()
        if move.button in (NEXT, SKIP):
            self._watch(skip=self.skipping or move.button == SKIP)
        elif move.button == SCORE:
            self.score_shown = True
        elif move.button == UNDO:
            return self._undo()
        elif move.button == SUGGEST:
            return self._suggest()
        elif move.button == verdicts.THINK_AGAIN:
            self.cautioned_before = held
        elif move.button == verdicts.GO_ON:
            return self._try(held, move.play, coached=False)
        elif move.button in ACTIONS:
            return self._try((ACTIONS[move.button],), Play(), coached=coached)
        else:
            return self._try(actions_of(move.play), move.play, coached=coached)
        return None

    def next_deal(self) -> None:
        if self.match.deal_over and isinstance(after := self.match.play(NextDeal()), Match):
            self.game.match = after
        self.reset()

    def reset(self) -> None:
        """For a game that has moved on by some other means than the table."""
        self.score_shown, self.skipping = self.match.deal_over, False
        self.held = self.cautioned_before = ()

    def _watch(self, *, skip: bool) -> None:
        for _ in range(_STEPS_IN_A_SKIP if skip else 1):
            self.game.match = self.match.step()
        self.skipping = skip and self.match.their_turn

    def _suggest(self) -> Feedback | None:
        if self.match.first_go:
            return None
        self.game.match = self.match.after_suggestion()
        return verdicts.suggested(suggest(self.match.view))

    def _undo(self) -> Feedback | None:
        self.game.match, undone = self.match.undo()
        self.reset()
        if undone is None:
            return None
        return Feedback(
            Tone.NOTE,
            ["Your last move has been undone.", self.scene().prompt],
            show=play_of([undone]) if isinstance(undone, Lay) else None,
            passing=True,
        )

    def _try(self, actions: tuple[Action, ...], play: Play, *, coached: bool) -> Feedback | None:
        match = self.match
        if actions and isinstance(actions[0], Lay):
            laid = match.play(actions[0])
            if isinstance(laid, Match):
                into_foot = laid.view.table.feet != match.view.table.feet
                if laid.deal_over or into_foot or laid.view.stock != match.view.stock:
                    # It brought new cards, which the learner should see before discarding.
                    actions = actions[:1]
                elif len(actions) == 1:
                    # A turn has one lay-down, so it stays open to change until the discard.
                    return verdicts.allowed(match.view, play)
        after = match.play(*actions) if actions else Refusal(Why.NO_CARDS)
        if isinstance(after, Refusal):
            return verdicts.refused(match.view, after, play, with_fix=not match.first_go)
        speaks = coached and not match.first_go and actions != self.cautioned_before
        if speaks and (word := caution(match.view, actions)):
            self.held = actions
            return verdicts.cautioned(word)
        # Partner answers at once, so that the cards which the learner has set out stay there.
        asking = after.their_turn and after.view.stage is GameStage.ANSWER
        self.game.match = replace(after.step(), news_from=after.news_from) if asking else after
        self.cautioned_before = ()
        if Ask() in actions and self.match.my_turn:
            return Feedback(
                Tone.NOTE,
                [self.scene().news, verdicts.what_the_answer_means(self.match.view)],
                passing=True,
            )
        return None

"""A game's controls, with the director behind the table and the guide in place of the coach."""

from dataclasses import dataclass, replace

from trainer.bots import Level
from trainer.coach.facts import to_do
from trainer.content.deals import director
from trainer.content.deals.other_seats import their_action
from trainer.content.deals.plan import plan
from trainer.content.deals.script import Script
from trainer.content.deals.story import Story
from trainer.engine.game import Action, Game, Refusal, View
from trainer.engine.plays import Plays
from trainer.engine.rulebook import Rules
from trainer.ui.game import verdicts
from trainer.ui.game.controls import Controls
from trainer.ui.game.match import Match
from trainer.ui.game.scene import ASK, NEXT
from trainer.ui.game.setup import Setup
from trainer.ui.guided import guide
from trainer.ui.guided.vocabulary import in_known_words
from trainer.ui.table import Allow, Feedback, Scene, TableMove, Tone
from trainer.ui.table.buttons import SUGGEST
from trainer.ui.table.labels import Met
from trainer.wording.cards import sentence

FINISH = "Finish"


@dataclass(frozen=True, kw_only=True)
class GuidedMatch(Match):
    story: Story

    @classmethod
    def of(cls, script: Script, rules: Rules) -> "GuidedMatch":
        game = director.start(script.deal, rules)
        setup, story = Setup.of(rules, Level.BEGINNER), Story.of(script.deal)
        return cls(setup, game, news_from=len(game.deal.events), story=story)

    def _their_action(self) -> Action:
        return their_action(self.story, self.game.deal)

    def _after(self, action: Action) -> Game | Refusal:
        return director.act(self.story, self.game, action)


@dataclass(kw_only=True)
class GuidedControls(Controls):
    script: Script
    # The glossary's terms that the learner came with.
    known: Met = None

    @property
    def story(self) -> Story:
        return Story.of(self.script.deal)

    def scene(self, wait: float | None = None) -> Scene:
        scene = self._with_the_guide(wait)
        if self.known is None:
            return scene
        return in_known_words(scene, self.script, self.match.view, self.known)

    def _with_the_guide(self, wait: float | None) -> Scene:
        scene, match = super().scene(wait), self.match
        if match.deal_over:
            return replace(scene, guide=guide.at_the_end(self.script, self.story, match.view))
        if self.story.is_over(match.view):
            said = guide.at_the_end(self.script, self.story, match.view)
            return replace(
                scene,
                allow=Allow.NOTHING,
                guide=said,
                choices=[FINISH],
                extras=[],
                main=FINISH,
                wait=None,
                leaving=True,
            )
        if match.their_turn:
            said, stop = guide.while_watching(self.script, match.view, match.news_from)
            scene = replace(scene, guide=said, choices=[NEXT])
            return replace(scene, news="", earlier="", wait=None) if stop else scene
        planned = plan(self.story, match.view)
        said = guide.in_turn(self.script, match.view, planned, begun=bool(match.decisions))
        scene = replace(scene, guide=said)
        return _pared_down(scene, match.view) if self.script.deal.pointing and said else scene

    def respond(self, move: TableMove, *, coached: bool = False) -> Feedback | None:
        said = super().respond(move, coached=coached)
        # The guide says what partner's answer means, and what to do about it.
        return None if said and move.button == ASK and said.tone is Tone.NOTE else said

    def _suggest(self) -> Feedback:
        view = self.match.view
        actions = plan(self.story, view).actions
        words = sentence(", then ".join(to_do(action, view.position) for action in actions))
        words += "" if words.endswith("”") else "."
        return verdicts.set_out(actions, [words])


def _pared_down(scene: Scene, view: View) -> Scene:
    """A newcomer is offered no pile that can't be taken, and no question that needn't be asked."""
    asking = (view.needs_consent and Allow.LAY in scene.allow) or scene.guide[0].place == ASK
    extras = [label for label in scene.extras if label != SUGGEST and (label != ASK or asking)]
    barred = Allow.DRAW in scene.allow and not Plays(view.playable)
    return replace(scene, extras=extras, allow=Allow.DRAW if barred else scene.allow)

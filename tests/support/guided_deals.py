"""The shipped guided deals, and a learner who plays one."""

from tests.support import shipped_catalogue
from tests.ui.game.support import press
from trainer.content.deals import director
from trainer.content.deals.other_seats import their_action
from trainer.content.deals.plan import plan
from trainer.content.deals.story import LEARNER, Story
from trainer.engine.game import Game
from trainer.rulebooks import shipped
from trainer.ui.game.saved import OpenGame
from trainer.ui.game.scene import ACTIONS, NEXT, SCORE
from trainer.ui.guided.controls import FINISH, GuidedControls, GuidedMatch
from trainer.ui.table import CHECK

LABELS = {action: label for label, action in ACTIONS.items()}
STACKED = ("first-deal", "melds-deal", "pile-deal", "going-out-deal")
TABLES = [book.rules(players) for book in shipped().values() for players in book.players]


def script_of(lesson_id, rules):
    return shipped_catalogue().course(rules).reading(lesson_id).screens[-1].deal


def played(deal, rules, learner=lambda view: None):
    """Each state of the game. The learner does as the guide says, unless they give an action."""
    story, game = Story.of(deal), director.start(deal, rules)
    yield game
    while not story.is_over(view := game.deal.view(LEARNER)):
        if game.deal.to_act != LEARNER:
            actions = [their_action(story, game.deal)]
        else:
            actions = [own] if (own := learner(view)) else plan(story, view).actions
        for action in actions:
            game = director.act(story, game, action)
            assert isinstance(game, Game), (action, game)
            yield game


def sit(script, rules, known=None):
    game = OpenGame("guided", GuidedMatch.of(script, rules))
    return GuidedControls(game, script=script, known=known)


def scenes(controls):
    """Does as the guide says, with only the buttons on the table."""
    while True:
        yield (scene := controls.scene(wait=1))
        if scene.main in (FINISH, SCORE):
            return
        if controls.match.their_turn:
            press(controls, NEXT)
            continue
        actions = plan(controls.story, controls.match.view).actions
        press(controls, LABELS.get(actions[0], CHECK), *actions)

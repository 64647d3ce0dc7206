"""Runs a guided deal. Every action goes through the engine, once the cards are in place for it."""

from dataclasses import replace

from trainer.content.deals.first_hand import first_deal
from trainer.content.deals.hidden_cards import hidden, in_foot, on_top
from trainer.content.deals.layout import Layout
from trainer.content.deals.lucky_cards import lucky_cards, lucky_draw, lucky_foot
from trainer.content.deals.other_seats import supplied, their_action
from trainer.content.deals.plan import plan
from trainer.content.deals.script import GuidedDeal
from trainer.content.deals.story import LEARNER, Story, has_run_too_long
from trainer.engine.cards import without
from trainer.engine.game import Action, Deal, Discard, Draw, Game, GameStage, Refusal
from trainer.engine.game.referee import check
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Standings

_DRAWS_TO_COME = 2


def start(guided: GuidedDeal, rules: Rules) -> Game:
    """At the learner's first turn, after whatever is `played` for them."""
    story = Story.of(guided)
    prelude = replace(story, aims=guided.played)
    game = begun = Game("guided", first_deal(story, rules), Standings(rules))
    while not _is_ready(story, prelude, game.deal):
        view = game.deal.view(LEARNER)
        if story.is_over(view) or has_run_too_long(view):
            return begun
        mine = game.deal.to_act == LEARNER
        steps = plan(prelude, view).actions if mine else ()
        game = follow(story, game, steps or (their_action(story, game.deal),))
    return replace(game, actions=())


def _is_ready(story: Story, prelude: Story, deal: Deal) -> bool:
    if deal.to_act != LEARNER or deal.stage is not GameStage.DRAW:
        return False
    rules, view = deal.table.rules, deal.view(LEARNER)
    # Whoever must make many canastas alone sits down once the cards for them are nearly in.
    gathering = prelude.aims and story.reaches_the_foot(rules)
    if gathering and Layout.of(story, view.position).short > _DRAWS_TO_COME * rules.draw:
        return False
    return not prelude.pending(view)


def act(story: Story, game: Game, action: Action) -> Game | Refusal:
    return replace(game, deal=_stacked(story, game.deal, action)).act(action)


def follow(story: Story, game: Game, planned: tuple[Action, ...]) -> Game:
    for action in planned:
        after = act(story, game, action)
        assert isinstance(after, Game), "a planned action is always legal"
        game = after
    return game


def _stacked(story: Story, deal: Deal, action: Action) -> Deal:
    view = deal.view(LEARNER)
    if has_run_too_long(view):
        return deal
    if deal.to_act != LEARNER:
        return supplied(deal, action)
    verdict = check(view, action)
    if isinstance(verdict, Refusal):
        return deal
    if verdict and not verdict.after.hand and deal.feet[LEARNER]:
        after = replace(verdict.after, foot=len(deal.feet[LEARNER]))
        return in_foot(deal, lucky_foot(story, after, hidden(deal)))
    if isinstance(action, Draw):
        return on_top(deal, lucky_draw(story, view, hidden(deal)))
    if isinstance(action, Discard) and deal.table.turn.opened:
        hand, talon = without(view.hand, [action.card]), sum(deal.table.rules.talons[:1])
        return on_top(deal, lucky_cards(story, view, hand, hidden(deal), talon))
    return deal

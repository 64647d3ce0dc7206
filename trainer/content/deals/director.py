"""Runs a guided deal. Every action goes through the engine, once the cards are in place for it."""

from dataclasses import replace

from trainer.content.deals.first_hand import first_deal
from trainer.content.deals.hidden import hidden, on_top
from trainer.content.deals.luck import lucky_cards, lucky_draw
from trainer.content.deals.others import supplied, their_action
from trainer.content.deals.plan import plan
from trainer.content.deals.script import GuidedDeal
from trainer.content.deals.story import LEARNER, Story, has_run_too_long
from trainer.engine.cards import without
from trainer.engine.game import Action, Deal, Discard, Draw, Game, GameStage, Refusal, refusal
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Standings


def start(guided: GuidedDeal, rules: Rules) -> Game:
    """At the learner's first turn, after whatever is `played` for them."""
    story = Story.of(guided)
    game = begun = Game("guided", first_deal(story, rules), Standings(rules))
    while not _is_ready(guided, game.deal):
        view = game.deal.view(LEARNER)
        if story.is_over(view) or has_run_too_long(view):
            return begun
        mine = game.deal.to_act == LEARNER
        steps = plan(replace(story, aims=guided.played), view).actions if mine else ()
        for action in steps or (their_action(story, game.deal),):
            after = act(story, game, action)
            assert isinstance(after, Game), "a planned action is always legal"
            game = after
    return replace(game, actions=())


def _is_ready(guided: GuidedDeal, deal: Deal) -> bool:
    played = replace(Story.of(guided), aims=guided.played)
    waiting = deal.to_act == LEARNER and deal.stage is GameStage.DRAW
    return waiting and not played.pending(deal.view(LEARNER))


def act(story: Story, game: Game, action: Action) -> Game | Refusal:
    return replace(game, deal=_stacked(story, game.deal, action)).act(action)


def _stacked(story: Story, deal: Deal, action: Action) -> Deal:
    view = deal.view(LEARNER)
    if has_run_too_long(view):
        return deal
    if deal.to_act != LEARNER:
        return supplied(deal, action)
    if refusal(view, action):
        return deal
    if isinstance(action, Draw):
        return on_top(deal, lucky_draw(story, view, hidden(deal)))
    if isinstance(action, Discard) and deal.table.turn.opened:
        hand, talon = without(view.hand, [action.card]), sum(deal.table.rules.talons[:1])
        return on_top(deal, lucky_cards(story, view, hand, hidden(deal), talon))
    return deal

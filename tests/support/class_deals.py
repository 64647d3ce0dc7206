"""A class with deals of the week, and pupils who play them as a computer player would."""

from dataclasses import dataclass, replace
from random import Random

from trainer.bots import Level, choose
from trainer.rulebooks import shipped
from trainer.store import Store, classes, learners
from trainer.store.classes import class_deals, deal_entries, pupils, weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.game.setup import Setup


def first_go(rules, seed):
    match = Match.start(Setup.of(rules, Level.CLUB), rules, seed)
    return replace(match, class_deal="code", first_go=True)


def played_on(match, level, until=lambda match: False):
    while not match.deal_over and not until(match):
        mine = match.my_turn and choose(match.view, level, Random(0))
        match = match.play(mine) if mine else match.step()
    return match


@dataclass
class DealClass:
    store: Store
    key: DeskPass
    the_class: ClubClass
    codes: list[str]

    @classmethod
    def of(cls, store, key, *seeds, rulebook="classic", players=None, opens=None):
        """A week for each seed."""
        setup = Setup.of(shipped()[rulebook].rules(players), Level.CLUB).model_dump(mode="json")
        items = [class_deals.add(store, key, setup, seed) for seed in seeds]
        held = [weeks.new("Taking the pile", item, opens=opens) for item in items]
        made = classes.create(store, key, f"Class {weeks.new_id()}", rulebook, players, held)
        return cls(store, key, made, list(map(class_deals.code_in, items)))

    def join(self, name, *, on_table=True, token=None):
        learner = learners.find_or_start(self.store, token or learners.new_token())
        learners.rename(self.store, learner.id, name)
        pupils.join(self.store, self.the_class.id, learner.id, pupils.Consent(on_table=on_table))
        return learner.id

    def begin(self, learner_id, week=0):
        game_id = deal_entries.begin(self.store, learner_id, self.codes[week], "")
        return OpenGame.load(self.store, learner_id, game_id, shipped())

    def play(self, learner_id, level=Level.CLUB, week=0, **how_far):
        game = self.begin(learner_id, week)
        game.match = played_on(game.match, level, **how_far)
        game.sync(self.store, learner_id, shipped())
        return game

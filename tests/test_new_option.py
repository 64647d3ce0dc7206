"""The manual's example of a new option is the whole change that it says it is."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.coach.positions import after_drawing, before_drawing
from tests.support import play
from trainer.analysis.compare.differences import differences
from trainer.analysis.discards import analyse_discards
from trainer.bots import Level, choose, weigh
from trainer.coach import suggest
from trainer.content.exercise import Goal
from trainer.content.kinds.goals import GoalSearch
from trainer.engine.game import Claim, Draw, Game, GameStage
from trainer.engine.judge import judge
from trainer.engine.plays import Plays
from trainer.rulebooks import shipped
from trainer.rulebooks.house import House
from trainer.wording import discards
from trainer.wording.faults import explain
from trainer.wording.summary import summary

ROOT = Path(__file__).parents[1]
WORDS = "Nobody may take the pile until it holds four cards."
CLASSIC = shipped()["classic"].rules()
HOUSE = CLASSIC.changed(smallest_pile=4)


def test_the_example_is_in_the_source_and_nothing_that_plays_names_it():
    manual = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    (diff,) = re.findall(r"```diff\n(.*?)```", manual, re.DOTALL)
    changes = dict(re.findall(r"--- (\S+)\n((?:\+.*\n)+)", diff))
    assert len(changes) == 4
    for name, added in changes.items():
        assert re.sub(r"(?m)^\+", "", added) in (ROOT / name).read_text(encoding="utf-8"), name
    folders = ("engine", "analysis/discards", "bots", "coach")
    files = (path for folder in folders for path in (ROOT / "trainer" / folder).rglob("*.py"))
    naming = {path for path in files if "smallest_pile" in path.read_text(encoding="utf-8")}
    assert naming == {ROOT / name for name in changes if name.startswith("trainer/engine")}


def drawing(pile, smallest=4):
    options = {"smallest_pile": smallest}
    return before_drawing("Q Q 9 6 5 4", options=options, pile=pile, ours=["Q Q Q Q"])


def test_it_reaches_the_judge_and_the_search():
    position = drawing("K K Q").position
    (fault,) = judge(position, play(claim=["Q"])).faults
    assert explain(fault, position) == WORDS
    assert Plays(position).count == 0 < Plays(replace(position, rules=CLASSIC)).count
    assert GoalSearch(drawing("K K K Q").position, Goal.MOST_POINTS, whole_turn=True).best.verdict


def test_it_reaches_the_risks():
    for pile, chance in (("K K", 0), ("K K K", 1)):
        options = {"smallest_pile": 4}
        view = after_drawing("J 9 6", options=options, pile=pile, theirs=["J J J"])
        jack = analyse_discards(view.position)[0]
        (feared,) = (one.risk for one in weigh(view, Random(0)) if one.action.card.rank == "J")
        assert jack.risk == feared == chance
        assert (discards.why(jack, view.position) == WORDS) == (not chance)


@pytest.mark.slow
def test_it_reaches_the_players_and_the_coach():
    assert isinstance(suggest(drawing("K K Q", smallest=1)).actions[0], Claim)
    advice = suggest(drawing("K K Q"))
    assert advice.actions == (Draw(),) and WORDS in " ".join(advice.facts)
    piles = []
    for seed in range(3):
        game, random = Game.start(HOUSE, seed), Random(seed)
        while game.deal.stage is not GameStage.OVER:
            view = game.deal.view(game.deal.to_act)
            game = game.act(action := choose(view, Level.CLUB, random))
            piles += [len(view.table.pile)] * isinstance(action, Claim)
    assert min(piles) == 4


def test_it_reaches_the_rulebook_and_its_pages():
    text = "id: ours\nname: Ours\nextends: classic\noptions: {smallest_pile: 4}\n"
    assert "smallest_pile: 4" in House.read(text, shipped()).text()
    assert WORDS in [line.text for part in summary(HOUSE).sections for line in part.lines]
    (found,) = differences(CLASSIC, HOUSE)
    assert [verdict.legal for verdict in found.example.verdicts] == [True, False]

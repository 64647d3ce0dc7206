"""All that a learner may read in a lesson's step, besides what its author wrote."""

import re
from itertools import combinations
from unittest.mock import patch

from tests.support.guided_deals import scenes, sit
from tests.support.labels import label_texts
from trainer.content.deals.script import Cue
from trainer.content.kinds import (
    ChoiceTask,
    DiscardTask,
    DrawTask,
    FindAllTask,
    GoalTask,
    LegalTask,
    PickTask,
    ScoreTask,
    TryTask,
)
from trainer.engine.judge import judge
from trainer.engine.play import Group, Play
from trainer.engine.position import Stage
from trainer.ui.exercise.scene import next_seat
from trainer.ui.game import game_log
from trainer.ui.pad.sums import Sum
from trainer.ui.table.display import TableDisplay


def in_an_exercise(task, met):
    """By kind of text. The table's labels are for a learner who has met these terms."""
    scene = task.scene
    table = label_texts(TableDisplay(scene, met=met), next_seat(scene)) if scene else []
    answers = [task.solution(), *_tries(task)]
    verdicts = [text for grade in answers for text in _texts(grade)]
    if isinstance(task, PickTask):
        # "Leave out a red three" only points at a card, by what anyone can see of it.
        verdicts = [re.sub("(red|black) three", "three", text) for text in verdicts]
    return {
        "table": table,
        "buttons": [button.label for button in task.buttons],
        "hints": [text for grade in task.hints() for text in _texts(grade)],
        "verdicts": verdicts,
    }


def _texts(grade):
    return [grade.title or "", *(remark.text for remark in grade.remarks)]


def _tries(task):
    """The right answer, and the wrong ones that the step invites."""
    if isinstance(task, ChoiceTask):
        return map(task.grade, task.choices)
    if isinstance(task, LegalTask):
        return map(task.grade, task.buttons)
    if isinstance(task, PickTask):
        return map(task.grade, (task.wanted, task.exercise.cards))
    if isinstance(task, ScoreTask):
        total = task.score.total
        return map(task.grade, (total, *(total - item.points for item in task.score.items)))
    if isinstance(task, TryTask):
        return [task.grade(task.verdict.play)]
    if isinstance(task, DrawTask):
        return [task.grade(None)]
    if isinstance(task, GoalTask):
        right = task.solution().show
        return map(task.grade, (right, *_slips(task.position, right)))
    assert isinstance(task, DiscardTask | FindAllTask), task
    return []


def _slips(position, right):
    """The answer with a meld or a card too few, and any other discard. One for each way to fail."""
    key = "claim" if position.stage is Stage.DRAW else "lay"
    groups = getattr(right, key)
    fewer = list(combinations(groups, len(groups) - 1)) if len(groups) > 1 else []
    fewer += [
        (*groups[:at], Group(group.cards[:-1], group.on), *groups[at + 1 :])
        for at, group in enumerate(groups)
        if len(group.cards) > 1
    ]
    plays = [Play(**{key: part}) for part in fewer]
    if right.discard:
        plays += [Play(right.claim, right.lay, card) for card in position.hand]
    failures = {}
    for play in plays:
        faults = tuple((fault.rule, fault.how) for fault in judge(position, play).faults)
        failures.setdefault(faults, play)
    return failures.values()


def in_a_deal(script, rules, known):
    """For a learner who does as they are told: the guide's words in order, each with the rest."""
    controls = sit(script, rules, known)
    for scene in scenes(controls):
        first, *later = [f"{step.say} {step.then}" for step in scene.guide] or [scene.prompt]
        buttons = [label for label in scene.buttons if script.deal.pointing]
        log = [scene.news, scene.earlier]
        with patch("trainer.ui.widgets.words.page_rules", lambda: None):  # There is no page.
            labels = label_texts(scene.display, scene.seats, scene.opponents)
        yield first, {"table": labels, "log": log, "buttons": buttons}
        yield from ((said, {}) for said in later)
    match = controls.match
    if match.deal_over:
        lines = [words for one in match.game.deal.scores for words, _ in Sum.of(rules, one).lines]
        ending = game_log.sentences(match, match.view.events[-1:])
        yield script.says.get(Cue.SCORE, ""), {"score": lines + ending}

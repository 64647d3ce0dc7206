"""The game's words that the guide has used so far, which are all that the table may add to those
that the learner came with."""

import re
from collections.abc import Set
from dataclasses import replace

from trainer.content.deals.script import Cue, Script
from trainer.content.deals.story import LEARNER, learners_events
from trainer.engine.game import Happened, View
from trainer.ui.table import Scene
from trainer.ui.table.labels import Labels
from trainer.wording.glossary import mentions

# What has been said by the time that the learner has done each thing. It is worked out from the
# deal, and not remembered, so that a reload changes nothing.
_SAID_BY = {
    Happened.DEALT: (Cue.START,),
    Happened.LAID: (Cue.OPEN, Cue.OPENED),
    Happened.CLAIMED: (Cue.TAKE_PILE,),
    Happened.CANASTA: (Cue.CANASTA, Cue.CANASTA_MADE),
    Happened.TOOK_FOOT: (Cue.FOOT,),
}


def in_known_words(scene: Scene, script: Script, view: View, known: Set[str]) -> Scene:
    """News that needs another word is left out: the cards and the guide still tell it."""
    rules = view.table.rules
    cues = {cue for event in learners_events(view) for cue in _SAID_BY.get(event.kind, ())}
    if any(event.kind is Happened.DISCARDED and event.seat != LEARNER for event in view.events):
        cues.add(Cue.WATCH)
    said = [*(script.says.get(cue, "") for cue in cues), *(step.say for step in scene.guide[:1])]
    met = frozenset(known) | {found.name for text in said for found in mentions(text, rules)}
    labels = Labels(rules, met)

    def readable(news: str) -> str:
        return "".join(filter(labels.can_read, re.findall(r".+?(?:\. |$)", news))).strip()

    return replace(scene, met=met, news=readable(scene.news), earlier=readable(scene.earlier))

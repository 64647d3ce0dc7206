"""What the table shows of an exercise's position."""

import random
from dataclasses import replace

from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.content.kinds import ChoiceTask, DiscardTask, LegalTask, Task
from trainer.engine.cards import Cards
from trainer.engine.position import Position, Stage
from trainer.engine.suits import Dresser, dress
from trainer.notation.cards import write_cards


def counts_buried(task: Task) -> bool:
    """Whether its answer may rest on cards under the top of the pile, which can't be picked up."""
    if isinstance(task, LegalTask):
        play = task.verdict.play
        return bool(play.claim and (play.lay or play.discard))
    return isinstance(task, DiscardTask | ChoiceTask)


def after_drawing(position: Position) -> tuple[Position, Cards]:
    """With the cards drawn: unseen ones, the same every time, and plain where there are any."""
    shown = dress(position)
    unseen = list(HiddenHand.of_next_player(shown).pool)
    random.Random(write_cards(position.hand)).shuffle(unseen)
    count = position.rules.draw if shown.stock is None else min(position.rules.draw, shown.stock)
    plain = sorted(unseen, key=lambda card: not card.is_natural)[:count]
    drawn = Dresser(position.rules.packs, shown.seen).cards(tuple(plain))
    stock = shown.stock and shown.stock - len(drawn)
    return replace(shown, hand=shown.hand + drawn, stage=Stage.MELD, stock=stock), drawn

"""What the table shows of an exercise's position."""

import random
from dataclasses import replace

from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.content.decisions.seats import NEXT, PARTNER, PREVIOUS
from trainer.content.kinds import ChoiceTask, DecisionTask, DiscardTask, LegalTask, PlanTask, Task
from trainer.engine.cards import Cards, Rank, in_order
from trainer.engine.position import Position, Stage
from trainer.engine.suits import SuitChooser, add_suits
from trainer.notation.cards import write_cards
from trainer.ui.table import Allow, CardRow, Seat, card_table, show_cards
from trainer.wording.cards import spoken

_SEAT_NAMES = {NEXT: "Next player", PARTNER: "Partner", PREVIOUS: "On your right"}
_IN_BRIEF = {Rank.JOKER: "joker", Rank.BLACK_THREE: "black\xa03", Rank.RED_THREE: "red\xa03"}


def show_scene(task: Task, key: str, *, show_buried: bool) -> None:
    """Its position and its loose cards, if it has any, only to be looked at."""
    if scene := task.scene:
        seats = known_seats(task)
        card_table(scene, key=key, allow=Allow.NOTHING, show_buried=show_buried, seats=seats)
    if task.exercise.cards:
        show_cards([CardRow([task.exercise.cards])])


def known_seats(task: Task) -> list[Seat]:
    """The other players, where the exercise says something about their hands."""
    position = task.position
    if not isinstance(task, DecisionTask):
        return next_seat(position)
    seats = []
    for one in task.others:
        # Three players' cards in words would crowd the melds off a phone.
        ranks = (_IN_BRIEF.get(card.rank, card.rank.value) for card in in_order(one.holds))
        holds = spoken(one.holds, suits=True) if position.rules.sequences else " ".join(ranks)
        alone = one.key == PARTNER and position.opened and not position.has_melded
        notes = ["laid all our melds"] * alone + [f"known to hold {holds}"] * bool(one.holds)
        seats.append(Seat(_SEAT_NAMES[one.key], one.cards, note=", ".join(notes), foot=one.foot))
    return seats


def next_seat(position: Position) -> list[Seat]:
    """The next player, where the position says something about their hand."""
    foot = position.next_foot if position.rules.foot_size else None
    if position.next_cards is None and foot is None and not position.next_holds:
        return []
    cards = position.rules.hand_size if position.next_cards is None else position.next_cards
    holds = spoken(add_suits(position).next_holds, suits=position.rules.sequences)
    note = f"known to hold {holds}" if holds else ""
    return [Seat("The next player", cards, note=note, foot=foot)]


def counts_buried(task: Task) -> bool:
    """Whether its answer may rest on cards under the top of the pile, which can't be picked up."""
    if isinstance(task, LegalTask):
        play = task.verdict.play
        return bool(play.claim and (play.lay or play.discard))
    return isinstance(task, DiscardTask | ChoiceTask | PlanTask)


def after_drawing(position: Position) -> tuple[Position, Cards]:
    """With the cards drawn: unseen ones, the same every time, and plain where there are any."""
    shown = add_suits(position)
    unseen = list(HiddenHand.of_next_player(shown).pool)
    random.Random(write_cards(position.hand)).shuffle(unseen)
    count = position.rules.draw if shown.stock is None else min(position.rules.draw, shown.stock)
    plain = sorted(unseen, key=lambda card: not card.is_natural)[:count]
    drawn = SuitChooser(position.rules.packs, shown.seen).cards(tuple(plain))
    stock = shown.stock and shown.stock - len(drawn)
    return replace(shown, hand=shown.hand + drawn, stage=Stage.MELD, stock=stock), drawn

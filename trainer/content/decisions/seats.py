"""The other players in a decision, as everyone at the table sees them."""

from collections.abc import Iterator
from dataclasses import dataclass

from trainer.content.exercise import Exercise
from trainer.engine.cards import Cards, full_pack
from trainer.engine.impossibilities import beyond_the_packs
from trainer.engine.position import Position
from trainer.files.problems import Problem
from trainer.wording.cards import counted
from trainer.wording.positions import explain_impossible

NEXT, PARTNER, PREVIOUS = "position", "partner", "previous"


@dataclass(frozen=True, slots=True)
class OtherPlayer:
    # The exercise's key that tells of them.
    key: str
    cards: int
    holds: Cards
    # Cards waiting: 0 once it is taken up, and None in a game without one.
    foot: int | None


def other_players(exercise: Exercise, position: Position) -> list[OtherPlayer]:
    """Clockwise from the learner, leaving out any of whom nothing is said."""
    rules = position.rules

    def player(key: str, cards: int | None, holds: Cards, foot: int | None) -> OtherPlayer:
        waiting = rules.foot_size if foot is None else foot
        held = rules.hand_size if cards is None else cards
        return OtherPlayer(key, held, holds, waiting if rules.foot_size else None)

    told = position.next_cards, position.next_holds, position.next_foot
    players = [player(NEXT, *told)] if told != (None, (), None) else []
    for key, seat in ((PARTNER, exercise.partner), (PREVIOUS, exercise.previous)):
        if seat:
            players.append(player(key, seat.cards, seat.holds, seat.foot))
    return players


def seat_flaws(exercise: Exercise, position: Position) -> Iterator[Problem]:
    """The position has been checked on its own already."""
    rules, problem = position.rules, exercise.problem
    players = other_players(exercise, position)
    added = [one for one in players if one.key != NEXT]
    for one in added:
        if rules.seats != 4:
            yield problem(f'"{one.key}" is only for a table of four.', one.key)
        elif len(one.holds) > one.cards:
            held = counted(one.cards, "card")
            yield problem(f"This player holds {held}, but more are named.", one.key, "holds")
        elif (one.foot or 0) > rules.foot_size:
            yield problem(f"A foot has at most {rules.foot_size} cards.", one.key, "foot")
    places = {NEXT: position.seen, **{one.key: one.holds for one in added}}
    for found in beyond_the_packs(rules, places):
        yield problem(explain_impossible(found, position), found.key, "holds")
    hidden = sum(one.cards + (one.foot or 0) for one in players) - len(position.next_holds)
    needed = len(position.seen) + position.foot_waiting + hidden + (position.stock or 0)
    if added and needed > (most := len(full_pack(rules.packs))):
        message = (
            f"The hands, the table and the stock come to {needed} cards, but there are {most}."
        )
        yield problem(message, added[-1].key)

"""Turns what was entered into tallies, for the engine to score and to check."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from trainer.engine.rulebook import Rules
from trainer.engine.scoring import (
    Entry,
    Score,
    Standings,
    Tally,
    entries,
    score_deal,
    tally_impossibilities,
)
from trainer.engine.scoring.items import wins_game
from trainer.engine.scoring.totals import possible_totals
from trainer.files.problems import InputError, quoted
from trainer.files.scalars import read_number
from trainer.ui.pad.game import PadDeal, PadGame, SideEntries
from trainer.wording.cards import figure
from trainer.wording.scores import (
    describe_item,
    explain_impossible_score,
    explain_impossible_total,
    label,
)

CARD_VALUES = (Entry.MELDED_POINTS, Entry.HELD_POINTS)


@dataclass(frozen=True, slots=True)
class Sum:
    total: int
    # What the points are for, and how many. None of these where only a total was given.
    lines: tuple[tuple[str, int], ...] = ()
    wins_game: bool = False

    @classmethod
    def of(cls, rules: Rules, score: Score) -> "Sum":
        lines = tuple((describe_item(item), item.points) for item in score.items)
        return cls(score.total, lines, wins_game(rules, score))


def add_up(rules: Rules, deal: PadDeal) -> tuple[Sum, ...]:
    """A figure that can't be read counts as nothing: `problems` reports it."""
    scores = score_deal(rules, [_tally(rules, side) for side in deal.sides])
    return tuple(
        Sum(_total(side)) if side.as_total else Sum.of(rules, score)
        for side, score in zip(deal.sides, scores, strict=True)
    )


def standings(game: PadGame) -> Standings:
    rules = game.rules
    so_far = Standings(rules)
    for deal in game.deals:
        sums = add_up(rules, deal)
        outright = next((side for side, each in enumerate(sums) if each.wins_game), None)
        so_far = so_far.after(tuple(each.total for each in sums), outright)
    return so_far


def problems(rules: Rules, deal: PadDeal, names: Sequence[str]) -> list[str]:
    """Why this deal can't go on the sheet yet."""
    found = [
        f"{name}: {problem}"
        for name, side in zip(names, deal.sides, strict=True)
        for problem in _side_problems(rules, side)
    ]
    return (
        found
        or _impossible(rules, [_tally(rules, side) for side in deal.sides])
        or _impossible_totals(rules, deal, names)
    )


def _impossible_totals(rules: Rules, deal: PadDeal, names: Sequence[str]) -> list[str]:
    possible = possible_totals(rules)
    return [
        f"{name}: {explain_impossible_total(side.total, possible)}"
        for name, side in zip(names, add_up(rules, deal), strict=True)
        if side.total not in possible
    ]


def _side_problems(rules: Rules, side: SideEntries) -> list[str]:
    typed = {"The score": side.total} if side.as_total else {}
    if not (side.as_total or side.special_hand):
        typed = {label(entry, rules): written for entry, written in side.figures.items()}
    unread = [_unread(what, written) for what, written in typed.items() if _number(written) is None]
    tally = _tally(rules, side)
    if not unread and tally == Tally() and not (side.as_total and side.total.strip()):
        return ["Nothing has been entered yet. For no score, choose “Just the total” and type 0."]
    return unread or _impossible(rules, [tally])


def _unread(what: str, written: str) -> str:
    if re.fullmatch(r"-?[1-9][0-9]+", written.strip()):
        return f"{what} can’t be as much as {figure(int(written))}."
    return f"{what} must be a whole number, not {quoted(written)}."


def _impossible(rules: Rules, tallies: Sequence[Tally]) -> list[str]:
    return [explain_impossible_score(each, rules) for each in tally_impossibilities(rules, tallies)]


def _tally(rules: Rules, side: SideEntries) -> Tally:
    """Only what the form is showing counts."""
    if side.as_total:
        return Tally()
    if side.special_hand:
        return Tally(special_hand=side.special_hand)
    fields: dict[str, Any] = {
        # Some scorers write the cards left in hand with their minus sign.
        entry: abs(_number(side.figures.get(entry, "")) or 0)
        if entry in CARD_VALUES
        else side.counts.get(entry, 0)
        for entry in entries(rules)
        if entry is not Entry.SPECIAL_HAND
    }
    return Tally(**fields)


def _total(side: SideEntries) -> int:
    total = _number(side.total) or 0
    return -abs(total) if side.minus else total


def _number(typed: str) -> int | None:
    try:
        return read_number(typed) if typed.strip() else 0
    except InputError:
        return None

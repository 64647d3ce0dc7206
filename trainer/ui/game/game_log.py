"""A match in words, from what the learner's seat has seen."""

from collections.abc import Iterable

from trainer.engine.game import Event, Happened
from trainer.store.classes import class_deals
from trainer.ui.game.match import Match
from trainer.ui.game.setup import Setup
from trainer.wording.cards import figure, listed, number, shown
from trainer.wording.events import describe_event
from trainer.wording.seats import seat_names

_ANSWERS = (Happened.SAID_YES, Happened.SAID_NO, Happened.HAD_TO_SAY_NO)
_IN_BRIEF = {
    Happened.DREW: "drew",
    Happened.CLAIMED: "took the pile",
    Happened.LAID: "melded",
    Happened.TOOK_FOOT: "took the foot",
    Happened.ASKED: "asked",
    Happened.WENT_OUT: "went out",
    Happened.WENT_OUT_CONCEALED: "went out",
    Happened.SHOWED_HAND: "showed a hand",
}


def table_of(setup: Setup) -> str:
    return f"{setup.name}, {number(setup.players)} players, {setup.level.label.lower()} level"


def title(match: Match) -> str:
    if match.class_deal:
        return class_deals.TITLE if match.first_go else "Practice at the week’s deal"
    if match.setup.one_deal:
        return "One deal"
    rules, deal = match.game.rules, len(match.deals)
    if not rules.deals:
        return f"Deal {deal} of a game to {figure(rules.target)}"
    which = f"Deal {deal} of {rules.deals}" if deal <= rules.deals else "A deciding deal"
    minimum = rules.minimum(0, deal)
    return f"{which}, minimum {minimum}" if minimum else which


def summary(match: Match) -> str:
    """For a list of games."""
    standings = match.game.standings
    scores = to_each_side(match, standings.totals)
    return f"{title(match)}: {table_of(match.setup)}." + (f" {scores}." if standings.deals else "")


def to_each_side(match: Match, scores: Iterable[int]) -> str:
    named = zip(scores, match.side_names, strict=True)
    return listed([f"{figure(score)} to {name}" for score, name in named])


def sentences(match: Match, events: Iterable[Event], player: str = "") -> list[str]:
    """With a `player`'s name in place of "You"."""
    rules = match.game.rules
    names = seat_names(rules, match.seat)
    if player and match.seat is not None:
        names[match.seat] = player
    # The seats show what each was dealt.
    return [describe_event(e, rules, names) for e in events if e.kind is not Happened.DEALT]


def log(match: Match) -> list[str]:
    """A paragraph for each turn, the latest first."""
    turns: list[list[Event]] = []
    for event in match.view.events:
        within = event.kind in _ANSWERS or event.kind is Happened.DEALT
        if not turns or not (within or event.seat == turns[-1][0].seat):
            turns.append([])
        turns[-1].append(event)
    return [" ".join(sentences(match, turn)) for turn in reversed(turns)]


def last_turn(match: Match, seat: int) -> tuple[str, ...]:
    """A seat's latest turn, in a word or two for each step."""
    steps: list[str] = []
    for event in match.view.events:
        if event.seat != seat:
            continue
        if event.kind in (Happened.DREW, Happened.CLAIMED):
            steps = []
        if event.kind in _IN_BRIEF:
            steps.append(_IN_BRIEF[event.kind])
        elif event.kind is Happened.DISCARDED and event.cards:
            steps.append(f"threw {shown(event.cards)}")
    return tuple(steps)

"""The editor's words for kinds, goals and keys."""

from collections.abc import Iterable

from trainer.content.authoring.manuscript import KeyPath
from trainer.content.exercise import Goal, Kind, Pick
from trainer.content.kinds.goals import TASKS
from trainer.files.lines import key_of
from trainer.wording.cards import listed

KINDS = {
    Kind.FIND_ALL: ("Find every play", "Every opening or lay-down, or every way to take the pile."),
    Kind.LEGAL: ("Allowed or not?", "You make a play. They say whether it is allowed, and why."),
    Kind.PLAY: ("Meet a goal", "One play, such as going out. Any that meets the goal is right."),
    Kind.TURN: ("Play a whole turn", "They meet a goal, and finish the turn with a discard."),
    Kind.DISCARD: (
        "Choose a discard",
        "They look for the card least likely to give the pile away.",
    ),
    Kind.SCORE: ("Count the score", "They add up one side’s score at the end of a deal."),
    Kind.JUDGEMENT: ("Use judgement", "They choose among your answers. Yours is shown as advice."),
    Kind.DECISION: ("Make a decision", "They choose among plays, each of which is checked."),
    Kind.QUESTION: ("Answer a question", "They choose among your answers to a question of fact."),
    Kind.PICK: ("Pick out cards", "They tap the right cards in a row."),
}
GOALS = TASKS | {Goal.LAY: "Lay any cards", Goal.TRY: "Try my play, and see the verdict"}
PICKS = {
    Pick.WILDS: "The wild cards",
    Pick.NATURALS: "The natural cards",
    Pick.LAID_OUT: "The threes that are laid out",
    Pick.WORTH_5: "Those worth 5",
    Pick.WORTH_10: "Those worth 10",
    Pick.WORTH_20: "Those worth 20",
    Pick.WORTH_50: "Those worth 50",
}
_PARTS = {
    "rules": "rulebook",
    "players": "number of players",
    "options": "house rules",
    "leanson": "rules relied on",
    "position": "cards",
    "side": "cards",
    "ours": "side’s melds",
    "theirs": "other side’s melds",
    "others": "third side’s melds",
    "stage": "point in the turn",
    "choices": "answers",
    "partner": "partner’s cards",
    "previous": "cards of the player on the right",
    "holds": "known cards",
    "estimate": "computer’s estimate",
    "hint": "hints",
    "expect": "expected answer",
    "tellcount": "telling of the count",
    "advicefrom": "source of the advice",
    "kind": "kind of puzzle",
    "anyhandsize": "allowance for a hand of any size",
    "pick": "cards to pick",
    "answer": "cards to pick",
    "melded": "answer to “Have you melded?”",
    "partnersays": "partner’s answer",
    "theirscore": "other side’s score",
    "nextcards": "size of the next player’s hand",
    "nextholds": "next player’s known cards",
    "ourthrees": "side’s threes",
    "theirthrees": "other side’s threes",
    "openedthisturn": "answer to “Did your side open just now?”",
    "maydiscard": "right to discard",
    "nextfoot": "next player’s foot",
    "partnerinfoot": "answer to “Has partner played from the foot?”",
    "theirpartnerinfoot": "foot of the next player’s partner",
    "talondue": "talon to follow",
    "feet": "cards left in a foot",
    "hands": "cards left in hand",
    "wentout": "tick for going out",
    "concealed": "tick for a concealed hand",
    "excusedthrees": "threes of a player who had no turn",
}


def parts(paths: Iterable[KeyPath]) -> str:
    """As in "the title and the hand"."""
    keys = (path[-1] if path else "text" for path in paths)
    names = dict.fromkeys(f"the {_PARTS.get(key_of(k), k.replace('_', ' '))}" for k in keys)
    return listed(list(names))

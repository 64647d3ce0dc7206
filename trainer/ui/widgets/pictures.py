"""The cards that stand for a puzzle or a theme."""

from trainer.content.kinds import ScoreTask, Task
from trainer.content.themes import Theme
from trainer.engine.cards import Cards, in_order
from trainer.engine.scoring import Side
from trainer.engine.suits import add_suits
from trainer.notation.cards import read_cards

# More than this would be too small to read.
_MOST_CARDS, _MOST_MELDED = 24, 16

_OF_THEME = {
    Theme.MELDS: "Ks Kh Kc",
    Theme.WILD_CARDS: "2h Jk 2s",
    Theme.OPENING: "Qs Qh Qd 10c 10h 10s",
    Theme.TAKING_THE_PILE: "4c 9d 6s Jh 8s",
    Theme.FROZEN_PILE: "6d 2c 9h",
    Theme.CANASTAS: "Jh Js Jd Jc Jh Js Jd",
    Theme.THREES: "3h 3d 3s 3c",
    Theme.FOOT: "8h 8c 8d Qs 6h Ac",
    Theme.GOING_OUT: "9s 9h 9c 5d",
    Theme.DISCARDS: "Ks 10h 7c 4d",
    Theme.SCORING: "Jk As Kh 5c",
    Theme.SEVENS_AND_ACES: "7h 7s Ad Ac",
    Theme.WILD_MELDS: "2s 2h 2c Jk Jk",
    Theme.SPECIAL_HANDS: "Ks Kh 10d 10c 8s 8h 5d 5c",
    Theme.SEQUENCES: "5h 6h 7h 8h 9h",
    Theme.TACTICS: "Ks Qh 2d",
    Theme.AT_THE_TABLE: "As Kh Qc Jd",
}


def theme_picture(theme: Theme) -> Cards:
    return read_cards(_OF_THEME[theme])


def cards_of(task: Task) -> Cards:
    """What the learner starts with, if anything. A hand is sorted, since the order in which its
    author wrote it may give the answer away.
    """
    if isinstance(task, ScoreTask):
        return _to_count(task.side)
    hand = in_order(add_suits(task.scene).hand) if task.scene else ()
    return (hand or task.exercise.cards)[:_MOST_CARDS]


def _to_count(side: Side) -> Cards:
    shown: Cards = ()
    for cards in (side.threes, *(meld.cards for meld in side.ours), *side.hands):
        if len(shown + cards) <= _MOST_MELDED:
            shown += cards
    return shown

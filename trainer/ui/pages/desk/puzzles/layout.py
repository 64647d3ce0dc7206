"""A puzzle's cards at a glance, since the picker shows only one place at a time."""

from trainer.content.kinds import ScoreTask, Task
from trainer.engine.cards import Cards
from trainer.engine.melds import Melds
from trainer.engine.position import Position
from trainer.ui.table import CardRow, show_cards


def show_position(position: Position) -> None:
    _show(
        _of_cards("Hand", position.hand),
        _of_cards("Pile", position.pile),
        _of_melds("Ours", position.ours),
        _of_melds("Theirs", position.theirs),
        _of_melds("The third side’s", position.others),
        _of_cards("Our threes", position.our_threes),
        _of_cards("Their threes", position.their_threes),
        _of_cards("The next player holds", position.next_holds),
    )


def show_side(task: ScoreTask) -> None:
    side = task.side
    held = CardRow([hand for hand in side.hands if hand], "Left in hand")
    feet = CardRow([foot for foot in side.feet if foot], "Left in a foot")
    _show(_of_melds("Melds", side.ours), _of_cards("Threes", side.threes), held, feet)


def show_given(task: Task) -> None:
    """What the learner is given, less a side to score, which is shown with its score."""
    if task.scene:
        show_position(task.scene)
    _show(_of_cards("The row", task.exercise.cards))


def _of_cards(caption: str, cards: Cards) -> CardRow:
    return CardRow([cards] if cards else [], caption)


def _of_melds(caption: str, melds: Melds) -> CardRow:
    return CardRow([meld.cards for meld in melds], caption)


def _show(*rows: CardRow) -> None:
    if filled := [row for row in rows if row.groups]:
        show_cards(filled, small=True)

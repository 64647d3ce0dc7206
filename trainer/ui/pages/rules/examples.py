"""The cards of an example."""

from trainer.analysis.compare.differences import Example, PlayExample
from trainer.analysis.compare.examples.deals import DealExample, PadExample
from trainer.engine.play import Group, Groups, Play, cards_of
from trainer.engine.rules.melds import meld_to_join
from trainer.engine.scoring import Side
from trainer.ui.table import CardGroup, CardRow, play_groups, show_cards
from trainer.ui.widgets import text
from trainer.wording.differences import ending, noted, setting

_SHORT_HAND = 2


def show_example(example: Example | DealExample | PadExample) -> None:
    if isinstance(example, PlayExample):
        said, rows = setting(example), _play_rows(example)
    elif isinstance(example, DealExample):
        first = example.draws[0]
        said = "You play first, and draw from the stock."
        rows = [CardRow([CardGroup(first.dealt, "your hand"), CardGroup(first.drawn, "drawn")])]
    elif isinstance(example, PadExample):
        said, rows = noted(example), [_side_row(example.side)]
    else:
        said, rows = ending(example), [_side_row(example.sides[0])]
    text.paragraph(said)
    show_cards(rows, small=True)


def _play_rows(example: PlayExample) -> list[CardRow]:
    position, play = example.positions[0], example.play
    after = next(verdict.after for verdict in example.verdicts if verdict.legal)
    short = len(after.hand) <= _SHORT_HAND
    # Of the melds that the play leaves alone, only those that could decide it are shown.
    added_to = {card.rank for group in play.groups for card in group.on}
    laid = {card.rank for card in cards_of(play.groups)}
    whole = short or len(position.hand) == 1
    ours = [m for m in position.ours if whole or m.rank in (None, *laid)]
    table = [
        *(CardGroup(m.cards, "your side's") for m in ours if m.rank not in added_to),
        *(CardGroup(m.cards, "your opponents'") for m in position.theirs if m.rank in laid),
        *([CardGroup(position.pile, "the pile")] if play.claim else []),
    ]
    played = play_groups(_with_melds_shown(example))
    kept = [CardGroup(after.hand, "left in your hand")] if short and after.hand else []
    rows = [CardRow(table, "On the table"), CardRow([*played, *kept], "Your play")]
    return [row for row in rows if row.groups]


def _with_melds_shown(example: PlayExample) -> Play:
    """A play names the meld that it adds to by one card. Here the whole meld is to be seen."""
    position = example.positions[0]

    def whole(groups: Groups) -> Groups:
        return tuple(
            Group(group.cards, meld.cards)
            if group.on and (meld := meld_to_join(position.rules, position.ours, group.on[0].rank))
            else group
            for group in groups
        )

    return Play(whole(example.play.claim), whole(example.play.lay), example.play.discard)


def _side_row(side: Side) -> CardRow:
    groups = [
        *(CardGroup(meld.cards, "melded") for meld in side.ours),
        CardGroup(side.threes, "laid out"),
        *(CardGroup(hand, "left in your hand") for hand in side.hands),
    ]
    return CardRow([group for group in groups if group.cards])

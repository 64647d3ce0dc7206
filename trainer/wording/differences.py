"""The example behind a difference between two tables, in words."""

from collections.abc import Sequence

from trainer.analysis.compare.differences import (
    CHEAPEST_MELD,
    Difference,
    PlayExample,
    ScoreExample,
)
from trainer.wording.cards import figure
from trainer.wording.faults import explain
from trainer.wording.plays import describe
from trainer.wording.scores import describe_item


def note(difference: Difference, names: Sequence[str]) -> str:
    """What a reader should know about the example, or why there can't be one."""
    if difference.in_name_only:
        return f"This makes no difference in play: even the cheapest meld is worth {CHEAPEST_MELD}."
    if difference.played_at is None:
        return ""
    return (
        "Other rules get in the way of a hand that fits both, so this example keeps to "
        f"{names[difference.played_at]} and changes just this one rule."
    )


def table_names(difference: Difference, names: Sequence[str]) -> list[str]:
    """The two tables at which the example was checked."""
    at = difference.played_at
    return [
        name if at in (None, side) else f"{names[at or 0]}, with this rule as in {name}"
        for side, name in enumerate(names)
    ]


def setting(example: PlayExample) -> str:
    """What the cards alone don't show, and the play."""
    position = example.positions[0]
    said = []
    if not position.opened:
        said.append(f"Your side has {figure(position.score)} points, and has not opened yet.")
    if not position.pile:
        said.append("The pile is empty.")
    if position.stock == 0:
        said.append("The stock is gone.")
    if len(position.hand) == 1:
        said.append("You hold just one card.")
    if position.partner_says is not None:
        answer = "yes" if position.partner_says else "no"
        said.append(f"You ask “May I go out?” and partner says {answer}.")
    said.append(describe(example.play))
    if any(verdict.legal and not verdict.after.hand for verdict in example.verdicts):
        said.append("That empties your hand.")
    return " ".join(said)


def ending(example: ScoreExample) -> str:
    side = example.sides[0]
    if any(side.special_hand for side in example.sides):
        return "The deal ends with these cards in your hand, before your side has opened."
    if side.went_out:
        return f"You go out{' concealed' if side.concealed else ''}, and your side has these cards."
    return f"The deal ends, and your side has these cards{'' if side.ours else ' and no melds'}."


def outcomes(example: PlayExample | ScoreExample) -> list[str]:
    """What happens at each of the two tables."""
    if isinstance(example, ScoreExample):
        return [
            f"You score {figure(score.total)}. "
            + " ".join(f"{describe_item(item)}: {figure(item.points)}." for item in score.items)
            for score in example.scores
        ]
    return [
        "Allowed."
        if verdict.legal
        else " ".join(["Not allowed.", *(explain(fault, position) for fault in verdict.faults)])
        for position, verdict in zip(example.positions, example.verdicts, strict=True)
    ]

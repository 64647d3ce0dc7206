"""The example behind a difference between two tables, in words."""

from collections.abc import Sequence

from trainer.analysis.compare.differences import (
    CHEAPEST_MELD,
    Difference,
    PlayExample,
    ScoreExample,
)
from trainer.analysis.compare.examples.deals import DealExample, FirstDraw, PadExample
from trainer.engine.cards import full_pack
from trainer.engine.judge import Verdict
from trainer.engine.scoring import Entry
from trainer.wording.cards import counted, figure, number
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
    tables = [each.rules for each in example.positions]
    if not position.opened:
        if any(rules.deals for rules in tables):
            said.append(f"It is deal {number(position.deal)} of the game.")
        said.append(f"Your side has {figure(position.score)} points, and has not opened yet.")
    emptied = any(verdict.legal and not verdict.after.hand for verdict in example.verdicts)
    if emptied and any(rules.foot_size for rules in tables):
        where = "You" if all(rules.foot_size for rules in tables) else "If you have a foot, you"
        foot = "are playing from" if position.foot == 0 else "have not yet reached"
        said.append(f"{where} {foot} {'your foot' if where == 'You' else 'it'}.")
    if not position.partner_in_foot:
        said.append("Partner has not reached the foot.")
    if not position.pile:
        said.append("The pile is empty.")
    if position.stock == 0:
        said.append("The stock is gone.")
    elif position.stock:
        said.append(f"The stock is down to {counted(position.stock, 'card')}.")
    if len(position.hand) == 1:
        said.append("You hold just one card.")
    if position.partner_says != example.positions[1].partner_says:
        said.append("You ask “May I go out?” for the first time, and partner would like you to.")
    elif position.partner_says is not None:
        answer = "yes" if position.partner_says else "no"
        said.append(f"You ask “May I go out?” and partner says {answer}.")
    said.append(describe(example.play))
    if emptied:
        said.append("That empties your hand.")
    return " ".join(said)


def ending(example: ScoreExample) -> str:
    side = example.sides[0]
    if any(side.special_hand for side in example.sides):
        if side.ours:
            return "Partner has just opened. The deal ends in your next turn, with these cards."
        return "The deal ends with these cards in your hand, before your side has opened."
    if side.went_out:
        return f"You go out{' concealed' if side.concealed else ''}, and your side has these cards."
    return f"The deal ends, and your side has these cards{'' if side.ours else ' and no melds'}."


def noted(example: PadExample) -> str:
    if example.noted is Entry.EXACT_CUT:
        return "You cut just the right number of cards to deal, and your side ends with these."
    return "You draw one card too many during the deal, and your side ends with these."


def outcomes(example: PlayExample | ScoreExample | DealExample | PadExample) -> list[str]:
    """What happens at each of the two tables."""
    if isinstance(example, DealExample):
        return list(map(_first_draw, example.draws))
    if isinstance(example, ScoreExample | PadExample):
        return [
            f"You score {figure(score.total)}. "
            + " ".join(f"{describe_item(item)}: {figure(item.points)}." for item in score.items)
            for score in example.scores
        ]
    if example.allowed_at_both:
        return [f"Allowed. {_result(example, verdict)}" for verdict in example.verdicts]
    return [
        "Allowed."
        if verdict.legal
        else " ".join(["Not allowed.", *(explain(fault, position) for fault in verdict.faults)])
        for position, verdict in zip(example.positions, example.verdicts, strict=True)
    ]


def _first_draw(draw: FirstDraw) -> str:
    foot = f" and a foot of {draw.foot}" if draw.foot else ""
    return (
        f"You are dealt {len(draw.dealt)} cards{foot}, and draw {number(len(draw.drawn))}. "
        f"Of all {len(full_pack(draw.rules.packs))} cards, {draw.stock} are left in the stock."
    )


def _result(example: PlayExample, verdict: Verdict) -> str:
    before, after = example.positions[0], verdict.after
    if not example.play.claim:
        fresh = len(after.ours) > len(before.ours)
        return "They start a new meld." if fresh else "They join your canasta."
    if not after.pile:
        return f"You take the whole pile, all {counted(len(before.pile), 'card')}."
    taken = counted(len(before.pile) - len(after.pile), "card")
    return f"You take {taken}, and leave {number(len(after.pile))} in the pile."

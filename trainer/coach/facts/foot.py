"""What the coach says of the foot, and of the books of each kind that going out takes."""

from trainer.bots.estimates.books import minds_kinds
from trainer.coach import outlook
from trainer.engine.game import View
from trainer.engine.position import Position
from trainer.engine.rules.going_out import canastas_lacking, waits_for_partner
from trainer.wording.cards import counted, listed, number, sentence

WHY_HURRY = "You can't go out until you are in your foot, and it brings fresh cards for your melds."


def reached(later: Position) -> str:
    """For a hand that is left with one card or none."""
    if later.hand:
        return "That leaves one card. Discard it, and you take up your foot."
    return "That empties your hand, so you take up your foot and play on."


def feet(view: View) -> tuple[str, ...]:
    """Whose would be caught if the deal ended now, besides the seat's own."""
    said = []
    for who, seats in (("opponent", outlook.opponents(view)), ("partner", outlook.partners(view))):
        cards = [view.table.feet[seat] for seat in seats if view.table.feet[seat]]
        if not cards:
            continue
        whose = f"{number(len(cards))} of your {who}s" if len(seats) > 1 else f"your {who}"
        has = "has not reached the foot" if len(cards) == 1 else "have not reached their feet"
        against = "your side" if who == "partner" else "them"
        said.append(
            f"{sentence(whose)} {has}: {sum(cards)} cards that would count against {against}."
        )
    return tuple(said)


def books_needed(position: Position) -> tuple[str, ...]:
    """Only where going out takes some of each kind."""
    rules = position.rules
    lacking = canastas_lacking(rules, position.ours)
    if not minds_kinds(rules) or lacking.sambas:
        return ()
    kinds = {"natural": lacking.natural, "mixed": lacking.mixed, "wild": lacking.wild}
    names = [counted(count, f"{kind} canasta") for kind, count in kinds.items() if count]
    if (more := lacking.total - sum(kinds.values())) > 0:
        names.append(f"{counted(more, 'canasta')} of any kind")
    if names:
        return (f"To go out, your side would still need {listed(names)}.",)
    if waits_for_partner(rules) and not position.partner_in_foot:
        return ("Your side would have its canastas, but every partner must reach the foot.",)
    return ("Your side would have all the canastas that it needs to go out.",)
